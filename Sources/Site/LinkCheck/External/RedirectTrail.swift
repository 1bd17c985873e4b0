import NoticeText

/// The way from one link's address through its redirects to a verdict.
struct RedirectTrail {
    enum Step {
        case ask(Request)
        case done(ExternalResult)
    }

    static let mostRedirects = 10

    private let start: WebAddress
    private let checksFragments: Bool
    private var current: WebAddress
    private var visited: [String] = []
    /// The end of the permanent redirects that the trail starts with.
    private var movedTo: WebAddress?
    private var isPermanent = true
    private var stepDown: WebAddress?
    private var sawCookie = false
    private var status: Int?

    init(_ address: WebAddress, checksFragments: Bool) {
        start = address
        current = address
        self.checksFragments = checksFragments
    }

    /// The anchor that the page must have.
    var anchor: String? { checksFragments ? current.fragment.flatMap(PageAnchors.name) : nil }

    /// Goes as far as the replies so far allow. They are keyed by `WebAddress.request`.
    mutating func advance(through replies: [String: Reply]) -> Step {
        while true {
            if current.isReserved { return end(.skipped, "the domain is reserved for examples") }
            let request = Request(current, wantsAnchors: anchor != nil)
            switch replies[current.request] {
            case nil: return .ask(request)
            case .failure(let failure): return end(ExternalResult(start.whole, failure: failure))
            case .success(let response):
                status = response.status
                if response.isRedirect {
                    if let last = follow(response) { return last }
                    continue
                }
                guard response.isSuccess, response.isHTML, let anchor else {
                    return end(ExternalResult(start.whole, status: response.status))
                }
                guard let anchors = response.anchors else { return .ask(request) }
                if anchors.contains(anchor) { return end(ExternalResult(start.whole, status: response.status)) }
                return response.isCut
                    ? end(.unverified, "the part of the page that could be read has no such anchor")
                    : end(.broken, "the page has no such anchor")
            }
        }
    }

    /// Moves on, or returns the end of the trail.
    private mutating func follow(_ response: Response) -> Step? {
        guard let location = response.location else { return end(.broken, "the server redirects without saying where") }
        guard let next = current.following(location) else {
            return end(.unverified, "it redirects to \(location.quoted(limit: 100)), which is no web address")
        }
        sawCookie = sawCookie || response.setsCookie
        visited.append(current.request)
        if visited.contains(next.request) {
            // A browser would send the cookie back, and so get out of the loop.
            return sawCookie
                ? end(.unverified, "it redirects in a loop unless cookies are kept")
                : end(.broken, "it redirects in a loop")
        }
        guard visited.count <= Self.mostRedirects else {
            return end(.broken, "it redirects more than \(Self.mostRedirects) times")
        }
        if current.isSecure, !next.isSecure, stepDown == nil { stepDown = next }
        isPermanent = isPermanent && response.isPermanentRedirect
        if isPermanent, stepDown == nil { movedTo = next }
        current = next
        status = nil
        return nil
    }

    private func end(_ verdict: ExternalResult.Verdict, _ reason: String) -> Step {
        end(ExternalResult(start.whole, verdict, reason))
    }

    private func end(_ last: ExternalResult) -> Step {
        var result = last
        result.status = status
        guard current.request != start.request else { return .done(result) }
        result.finalURL = current.whole
        for index in result.problems.indices {
            result.problems[index].reason += " (after a redirect to \(current.whole.quoted(limit: 200)))"
        }
        if result.verdict == .ok {
            result.verdict = .redirected
            result.reason = movedTo == nil ? "it redirects" : "it has moved for good"
            if let movedTo { result.problems.append(Problem(.movedLink, result.reason, suggestion: movedTo.whole)) }
        }
        if let stepDown, result.verdict != .broken {
            let reason = "it redirects from https down to \(stepDown.request.quoted(limit: 200))"
            result.problems.append(Problem(.insecureRedirect, reason, remedy: "link to a page that stays on https"))
        }
        return .done(result)
    }
}
