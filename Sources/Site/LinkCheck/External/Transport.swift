/// Makes requests and keeps the time. All that decides what to ask, and when, is written against this.
protocol Transport: AnyObject {
    /// Seconds from any fixed moment.
    var now: Double { get }

    func start(_ request: Request)

    /// Returns when a request has ended or `deadline` has come, and perhaps sooner.
    func wait(until deadline: Double?) -> [Exchange]
}

/// One GET, which follows no redirect.
struct Request: Hashable, Sendable {
    let address: WebAddress
    /// Whether to read the body of a page.
    let wantsAnchors: Bool

    init(_ address: WebAddress, wantsAnchors: Bool = false) {
        var bare = address
        bare.fragment = nil
        self.address = bare
        self.wantsAnchors = wantsAnchors
    }
}

typealias Exchange = (request: Request, reply: Reply)
typealias Reply = Result<Response, RequestFailure>

struct Response: Equatable, Sendable {
    var status: Int
    var location: String?
    /// The seconds that the server asks to be left alone for.
    var retryAfter: Double?
    var setsCookie = false
    var isHTML = false
    /// Nil unless the body was read.
    var anchors: PageAnchors?
    /// Whether the body was too long or broke off.
    var isCut = false

    var isSuccess: Bool { 200..<300 ~= status }
    var isRedirect: Bool { [301, 302, 303, 307, 308].contains(status) }
    var isPermanentRedirect: Bool { status == 301 || status == 308 }
}

/// Why a request had no response.
enum RequestFailure: Error, Equatable, Sendable {
    case unresolved
    /// No route, or no answer to the attempt to connect.
    case unreachable
    case connectionRefused
    case timedOut
    /// The connection broke off.
    case reset
    case certificate
    case privateAddress
    /// The proxy could not be reached or would not pass the request on.
    case proxy
    /// The host asked for more patience than there is, so this was not asked, or not again.
    case rateLimited
    /// The server does not speak HTTP, in libcurl's words.
    case unintelligible(String)
    /// Something is wrong on this side, in libcurl's words.
    case local(String)

    /// Whether this is what each request gives on a machine without a network.
    var suggestsNoNetwork: Bool { self == .unresolved || self == .unreachable || self == .proxy }
}
