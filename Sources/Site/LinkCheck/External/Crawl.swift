import PublishedSite

/// Follows many addresses at once. Each is asked for once, however many links and redirects lead to it.
struct Crawl {
    private let checksFragments: Bool
    private var queue: RequestQueue
    private var replies: [String: Reply] = [:]

    init(_ limits: LinkRules.External, policy: RetryPolicy) {
        checksFragments = limits.fragments
        queue = RequestQueue(perHost: limits.perHost, policy: policy)
    }

    /// As much of an address as a verdict vouches for.
    func subject(of address: WebAddress) -> String { checksFragments ? address.whole : address.request }

    /// Whether requests were made, and none showed any sign of a network.
    var seemsOffline: Bool {
        var hosts = Set<String>()
        var isOnlySilence = true
        for (url, reply) in replies where reply != .failure(.privateAddress) {
            guard case .failure(let failure) = reply else { return false }
            if !failure.suggestsNoNetwork {
                guard failure == .connectionRefused else { return false }
                isOnlySilence = false
            }
            hosts.insert(WebAddress(url)?.host ?? url)
        }
        // One host that refuses is down. Several, and nothing else, are a firewall.
        return hosts.count >= (isOnlySilence ? 1 : 3)
    }

    /// A result for each address, in their order.
    mutating func run(_ addresses: [WebAddress], on transport: some Transport, onResult: () -> Void) -> [ExternalResult]
    {
        var trails = addresses.map { RedirectTrail($0, checksFragments: checksFragments) }
        var results = [ExternalResult?](repeating: nil, count: trails.count)
        var waiting: [String: [Int]] = [:]
        // Those that need a body go first, so that the same request serves the others.
        var movable =
            trails.indices.filter { trails[$0].anchor != nil } + trails.indices.filter { trails[$0].anchor == nil }
        while !movable.isEmpty {
            for number in movable {
                switch trails[number].advance(through: replies) {
                case .done(let result):
                    results[number] = result
                    onResult()
                case .ask(let request):
                    if waiting[request.address.request] == nil { queue.add(request) }
                    waiting[request.address.request, default: []].append(number)
                }
            }
            movable = []
            for (request, reply) in queue.nextReplies(from: transport) {
                replies[request.address.request] = reply
                movable += waiting.removeValue(forKey: request.address.request) ?? []
            }
        }
        return results.compactMap { $0 }
    }
}
