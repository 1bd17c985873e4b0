import NoticeText

/// What became of one external address.
package struct ExternalResult: Sendable, Equatable {
    package enum Verdict: String, Sendable, CaseIterable {
        case ok, redirected, broken, unverified, skipped
    }

    package var url: String
    package var verdict: Verdict
    package var reason: String
    /// The last response's status, if there was one.
    package var status: Int?
    /// Where its redirects led.
    package var finalURL: String?
    package var isCached = false
    /// What to say of each link to it.
    var problems: [Problem] = []
    var failure: RequestFailure?
}

extension ExternalResult {
    /// A result with the finding that goes with its verdict.
    init(_ url: String, _ verdict: Verdict, _ reason: String) {
        self.init(url: url, verdict: verdict, reason: reason)
        switch verdict {
        case .ok, .redirected: break
        case .broken: problems = [Problem(.brokenExternal, reason)]
        case .unverified:
            problems = [
                Problem(.unverifiedLink, reason, remedy: "open it in a browser, and add it to 'ignore' if it works")
            ]
        case .skipped: problems = [Problem(.skippedLink, "it was not checked: " + reason, remedy: "")]
        }
    }

    init(_ url: String, failure: RequestFailure) {
        switch failure {
        case .unresolved: self.init(url, .broken, "the host's name does not resolve")
        case .unreachable: self.init(url, .broken, "the host cannot be reached")
        case .connectionRefused: self.init(url, .broken, "the host refuses the connection")
        case .timedOut: self.init(url, .broken, "the server does not answer in time")
        case .reset: self.init(url, .broken, "the connection breaks off")
        case .certificate: self.init(url, .broken, "the server's certificate cannot be trusted")
        case .unintelligible(let detail): self.init(url, .broken, "the answer cannot be read (\(detail))")
        case .proxy: self.init(url, .unverified, "the proxy does not pass the request on")
        case .rateLimited: self.init(url, .unverified, "the server asks for a longer wait than a check can make")
        case .local(let detail): self.init(url, .unverified, "the request could not be made (\(detail))")
        case .privateAddress:
            self.init(url, .skipped, "the address is private, loopback or link-local")
            problems = [
                Problem(.privateAddress, reason, remedy: "correct the link, or pass --allow-private to check it")
            ]
        }
        self.failure = failure
    }

    init(_ url: String, status: Int) {
        let answer = "the server answers \(status)"
        switch status {
        case 200..<300: self.init(url, .ok, answer)
        case 401, 403: self.init(url, .unverified, answer + ", as it may to any program")
        case 407: self.init(url, failure: .proxy)
        case 429: self.init(url, .unverified, answer + ", too many requests")
        // Some sites turn programs away with a status of their own, such as 999.
        case 600...: self.init(url, .unverified, answer + ", which is no standard status")
        default: self.init(url, .broken, answer)
        }
    }
}
