import NoticeText
import PublishedSite
import TextScanning

/// Chooses a proxy from the variables that curl reads.
///
/// libcurl would do this itself, but the rule on private addresses has to know whose address it is shown.
struct ProxySettings {
    private let http: String?
    private let https: String?
    private let exceptions: [String]

    init(_ environment: (String) -> String?) {
        func first(of names: String...) -> String? { names.compactMap(environment).first { !$0.isEmpty } }
        // Like curl, this leaves out HTTP_PROXY, which a request's header can set in a CGI program.
        http = first(of: "http_proxy", "all_proxy", "ALL_PROXY")
        https = first(of: "https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY")
        exceptions = first(of: "no_proxy", "NO_PROXY")?.split { $0 == "," || $0 == " " }.map(String.init) ?? []
    }

    func proxy(for address: WebAddress) -> String? {
        let number = IPAddress(address.host)
        let isExcepted = exceptions.contains { entry in
            if entry == "*" || entry == address.server { return true }
            if let number { return number.isWithin(entry) }
            return LinkRules.host(in: entry).map { domain in address.host.withBytes { $0.isWithin(anyOf: [domain]) } }
                == true
        }
        return isExcepted ? nil : address.isSecure ? https : http
    }
}
