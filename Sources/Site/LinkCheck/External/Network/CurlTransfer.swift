import CCurl
import NoticeText
import TextScanning

/// One of libcurl's easy handles, with what its callbacks gather.
final class CurlTransfer {
    enum Route {
        /// Connects only to addresses that are not refused.
        case direct
        /// Only looks the host up, before a request through this proxy, and connects to nothing.
        case lookUp(proxy: String)
        /// Connects to the proxy, wherever that is: the user chose it.
        case proxy(String)
    }

    let handle: UnsafeMutableRawPointer
    let request: Request
    let route: Route
    private let refuses: (IPAddress) -> Bool
    private var reader: ResponseReader
    private(set) var hasRefusedAddress = false
    private var hasOpenedSocket = false

    init?(_ request: Request, route: Route, options: ExternalCheck.Options, refuses: @escaping (IPAddress) -> Bool) {
        guard let handle = smallprint_easy_init() else { return nil }
        self.handle = handle
        self.request = request
        self.route = route
        self.refuses = refuses
        reader = ResponseReader(wantsAnchors: request.wantsAnchors)
        guard (configure(options) + installCallbacks()).allSatisfy({ $0 == CURLE_OK }) else { return nil }
    }

    deinit { smallprint_easy_cleanup(handle) }

    /// Redirects stay off, as they are by default, so that each hop passes through the queue and the address rule.
    private func configure(_ options: ExternalCheck.Options) -> [CURLcode] {
        var proxy = ""
        if case .proxy(let chosen) = route { proxy = chosen }
        var codes = [
            smallprint_set_text(handle, CURLOPT_URL, request.address.request),
            smallprint_allow_only_web(handle),
            // Empty strings, unlike unset options, keep libcurl from reading the process's variables.
            smallprint_set_text(handle, CURLOPT_PROXY, proxy),
            smallprint_set_text(handle, CURLOPT_NOPROXY, ""),
            smallprint_set_number(handle, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1),
            smallprint_set_text(handle, CURLOPT_USERAGENT, options.userAgent),
            // The empty string asks for each compression that libcurl can undo.
            smallprint_set_text(handle, CURLOPT_ACCEPT_ENCODING, ""),
            smallprint_set_number(handle, CURLOPT_TIMEOUT, options.limits.timeout),
            smallprint_set_number(handle, CURLOPT_NOSIGNAL, 1),
            // A connection of its own for each request: stopping one disturbs no other, and each has its address checked.
            smallprint_set_number(handle, CURLOPT_HTTP_VERSION, Int(CURL_HTTP_VERSION_1_1)),
            smallprint_set_number(handle, CURLOPT_FORBID_REUSE, 1),
        ]
        if let file = ["CURL_CA_BUNDLE", "SSL_CERT_FILE"].compactMap(options.environment).first(where: { !$0.isEmpty })
        {
            codes += [CURLOPT_CAINFO, CURLOPT_PROXY_CAINFO].map { smallprint_set_text(handle, $0, file) }
        }
        return codes
    }

    /// A callback stops the transfer by returning less than it was given.
    private func installCallbacks() -> [CURLcode] {
        let context = Unmanaged.passUnretained(self).toOpaque()
        return [
            smallprint_on_header(handle, context) { start, _, count, context in
                CurlTransfer.owner(of: context)?.reader.read(header: Bytes(start, count)) == true ? count : 0
            },
            smallprint_on_body(handle, context) { start, _, count, context in
                CurlTransfer.owner(of: context)?.reader.read(body: Bytes(start, count)) == true ? count : 0
            },
            smallprint_on_socket(handle, context) { context, _, address in
                guard let address, CurlTransfer.owner(of: context)?.mayConnect(to: address) == true else { return -1 }
                return socket(address.pointee.family, address.pointee.socktype, address.pointee.protocol)
            },
        ]
    }

    private static func owner(of context: UnsafeMutableRawPointer?) -> CurlTransfer? {
        context.map { Unmanaged<CurlTransfer>.fromOpaque($0).takeUnretainedValue() }
    }

    /// libcurl asks for each address of the host in turn, after resolving and just before connecting.
    private func mayConnect(to peer: UnsafePointer<curl_sockaddr>) -> Bool {
        if case .proxy = route { return true }
        var bytes = [UInt8](repeating: 0, count: 16)
        let count = smallprint_copy_address(peer, &bytes)
        if count == 0 || refuses(IPAddress(bytes: Array(bytes.prefix(count)))) {
            hasRefusedAddress = true
            return false
        }
        guard case .direct = route else { return false }
        hasOpenedSocket = true
        return true
    }

    /// What the transfer came to, given the code that it ended with.
    func reply(_ code: CURLcode) -> Reply {
        if let response = reader.response(isWhole: code == CURLE_OK) { return .success(response) }
        if hasRefusedAddress, !hasOpenedSocket { return .failure(.privateAddress) }
        let isConnected = smallprint_has_connected(handle)
        if case .proxy = route {
            // A proxy tells of a host that it cannot reach with a 5xx, and of its own refusal with a 4xx.
            let tunnel = smallprint_get_number(handle, CURLINFO_HTTP_CONNECTCODE)
            if tunnel >= 300 { return .failure(tunnel >= 500 ? .unreachable : .proxy) }
            if [CURLE_COULDNT_CONNECT, CURLE_COULDNT_RESOLVE_PROXY, CURLE_UNSUPPORTED_PROTOCOL, CURLE_PROXY].contains(
                code)
                || (code == CURLE_OPERATION_TIMEDOUT && !isConnected)
            {
                return .failure(.proxy)
            }
        }
        let detail = String(cString: smallprint_easy_strerror(code))
        switch code {
        case CURLE_COULDNT_RESOLVE_HOST: return .failure(.unresolved)
        case CURLE_COULDNT_CONNECT:
            let isRefused = smallprint_get_number(handle, CURLINFO_OS_ERRNO) == Int(ECONNREFUSED)
            return .failure(isRefused ? .connectionRefused : .unreachable)
        case CURLE_OPERATION_TIMEDOUT: return .failure(isConnected ? .timedOut : .unreachable)
        case CURLE_OK, CURLE_GOT_NOTHING, CURLE_RECV_ERROR, CURLE_SEND_ERROR, CURLE_PARTIAL_FILE,
            CURLE_SSL_CONNECT_ERROR:
            return .failure(.reset)
        case CURLE_PEER_FAILED_VERIFICATION: return .failure(.certificate)
        case CURLE_WEIRD_SERVER_REPLY, CURLE_UNSUPPORTED_PROTOCOL: return .failure(.unintelligible(detail))
        default: return .failure(.local(detail))
        }
    }
}

extension Bytes {
    fileprivate init(_ start: UnsafeMutablePointer<CChar>?, _ count: Int) {
        self.init(start: UnsafeRawPointer(start)?.assumingMemoryBound(to: UInt8.self), count: count)
    }
}
