import NoticeText
import PublishedSite
import TextScanning

/// What can be said of an address from its spelling alone. This runs on each link of each build.
struct AddressRules {
    private let ignored: [AddressPattern]
    private let sitePaths: [AddressPattern]
    private let allowedHosts: [String]
    private let deniedHosts: [String]

    init(_ manifest: Manifest) {
        let rules = manifest.rules
        ignored = rules.ignore.map(AddressPattern.init)
        sitePaths = rules.sitePaths.flatMap { entry in
            let path = entry.percentDecoded.split(separator: "/").map { "/" + $0 }.joined()
            // `/` is the home page. With all below it, it would excuse each broken link.
            return path.isEmpty ? [AddressPattern("/")] : [AddressPattern(path), AddressPattern(path + "/*")]
        }
        let ownHost = manifest.baseURL.flatMap { WebAddress($0)?.host }.map { [$0] } ?? []
        allowedHosts = rules.allowHosts.isEmpty ? [] : rules.allowHosts.compactMap(LinkRules.host) + ownHost
        deniedHosts = rules.denyHosts.compactMap(LinkRules.host)
    }

    var hasSitePaths: Bool { !sitePaths.isEmpty }

    func ignores(_ link: Manifest.Link) -> Bool {
        ignored.contains { $0.matches(link.url) || $0.matches(link.written) }
    }

    func isInSurroundingSite(_ path: String) -> Bool { sitePaths.contains { $0.matches(path) } }

    /// Passes on each problem of a web address, and says whether the address is fit to be followed.
    func judge(web link: Manifest.Link, report: (Problem) -> Void) -> Bool {
        link.url.withBytes { url in
            let parts = AddressParts(url)
            if let problem = Self.malformation(of: parts) ?? hostProblem(parts.host) {
                report(problem)
                return false
            }
            // Onion services encrypt without TLS. A bare `www.` address has its scheme from us, not from its author.
            if parts.isPlainHTTP, !parts.host.has(".onion", at: parts.host.count - 6),
                !link.written.withBytes({ $0.has("www.") })
            {
                let remedy = "write https:// if the site offers it"
                report(Problem(.insecureLink, "plain http can be read and changed on the way", remedy: remedy))
            }
            if link.text.withBytes({ LinkLabel.contradicts($0, web: parts, url: url) }) { report(.misleadingLabel) }
            return true
        }
    }

    private func hostProblem(_ host: Bytes) -> Problem? {
        if host.isWithin(anyOf: deniedHosts) {
            return Problem(
                .forbiddenHost, "'deny_hosts' forbids that host", remedy: "link to another, or remove the link")
        }
        guard !allowedHosts.isEmpty, !host.isWithin(anyOf: allowedHosts) else { return nil }
        return Problem(.forbiddenHost, "that host is not in 'allow_hosts'", remedy: "add it there, or change the link")
    }

    private static func malformation(of parts: AddressParts) -> Problem? {
        var problem = Problem(.malformedAddress, "its host is missing or malformed", remedy: "correct the address")
        if parts.host.spells("http") || parts.host.spells("https") {
            problem.reason = "it has two schemes"
            problem.suggestion = parts.host.string + ":" + parts.rest.string
        } else if parts.hasUser {
            problem.reason = "a web address should have no '@' before its host"
            problem.remedy = "write mailto: for an e-mail address, and publish no password"
        } else if parts.hasValidHost {
            // A browser reads `https:/a.com` as a path on the site that it is showing.
            guard parts.slashCount < 2 else { return nil }
            problem.reason = "its scheme needs two slashes"
            let port = parts.port.isEmpty ? "" : ":" + parts.port.string
            problem.suggestion = parts.scheme.string + "://" + parts.host.string + port + parts.rest.string
        }
        return problem
    }

    /// For a relative link that leads nowhere: the full address that it looks like, if any.
    static func missingScheme(in written: String) -> Problem? {
        written.withBytes { whole in
            let text = whole.trimmed
            let head = text.part(0..<text.skip(from: 0) { $0 != "/" && $0 != "?" && $0 != "#" })
            let suggestion: String
            if head.isEmpty {
                return nil
            } else if text.has("//", at: head.count), head.at(0).lowercased == "h" || head.spells(":") {
                suggestion = "https:" + text.part(from: head.count).string
            } else if head.count == text.count || text[head.count] == "?", ContactAddress.isMailbox(head),
                LinkLabel.isDomain(AddressParts(head).host)
            {
                suggestion = "mailto:" + text.string
            } else if LinkLabel.isDomain(AddressParts(head).host) {
                suggestion = "https://" + text.string
            } else {
                return nil
            }
            return Problem(
                .missingScheme, "without a proper scheme that is a path in this site", suggestion: suggestion)
        }
    }

    /// Why the readers refused a destination.
    static func refusal(of written: String) -> Problem {
        guard let scheme = Destination.scheme(of: written) else {
            return Problem(.linkRefused, "that is no destination, so the link is inactive", remedy: "give it one")
        }
        var problem = Problem(
            .linkRefused, "that scheme is refused, so the link is inactive", remedy: "link to a web page")
        if scheme == "file" || scheme.utf8.count == 1 {
            problem.reason = "that is a file on someone's computer, so the link is inactive"
            problem.remedy = "copy the file into the content folder and link to that"
        } else if let meant = Destination.scheme(mistypedAs: scheme) {
            problem.suggestion = meant + written.trimmed.drop { $0 != ":" }
        } else if scheme.withBytes(LinkLabel.isDomain) {
            problem.suggestion = "https://" + written.trimmed
        } else if Destination.canBeAppScheme(scheme) {
            problem.remedy = "if you mean to use '\(scheme)', add it to 'app_schemes'"
        }
        return problem
    }
}
