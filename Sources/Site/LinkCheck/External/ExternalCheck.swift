import NoticeText
import PublishedSite

/// What other sites say of the links that lead to them.
package struct ExternalCheck: Sendable {
    package struct Options: Sendable {
        package var limits: LinkRules.External
        package var userAgent: String
        package var allowsPrivate = false
        /// Gives the variables that name proxies and trusted certificates. The process's own are never read.
        package var environment: @Sendable (String) -> String? = { _ in nil }

        package init(limits: LinkRules.External, userAgent: String) {
            self.limits = limits
            self.userAgent = userAgent
        }
    }

    /// One for each distinct address, in the order of first use.
    package private(set) var results: [ExternalResult] = []
    package private(set) var findings: [Finding] = []
    /// Set if no server could be reached, which says nothing of any link.
    package private(set) var noNetwork: Diagnostic?

    /// Asks for each address that `offline` left over. `progress` is called for each, with their number.
    package init(
        _ manifest: Manifest, after offline: OfflineCheck, options: Options, cache: inout SuccessCache,
        progress: (Int) -> Void = { _ in }
    ) throws(Diagnostic) {
        let transport = try CurlTransport(options) { !options.allowsPrivate && $0.isPrivate }
        let crawl = Crawl(options.limits, policy: RetryPolicy(retries: options.limits.retries))
        self.init(manifest, after: offline, crawl: crawl, transport: transport, cache: &cache, progress: progress)
    }

    init(
        _ manifest: Manifest, after offline: OfflineCheck, crawl fresh: Crawl, transport: some Transport,
        cache: inout SuccessCache, progress: (Int) -> Void = { _ in }
    ) {
        var crawl = fresh
        var numbers: [String: Int] = [:]
        var uses: [(place: OfflineCheck.Outgoing, result: Int)] = []
        var asked = [(result: Int, address: WebAddress)]()
        var cached = [WebAddress]()
        for place in offline.outgoing {
            guard let address = WebAddress(place.url ?? manifest.pages[place.page].links[place.link].url) else {
                continue
            }
            // A pattern can match one spelling of an address and not another.
            let key = (place.isIgnored ? " " : "") + address.whole
            if numbers[key] == nil {
                numbers[key] = results.count
                var result = ExternalResult(url: address.whole, verdict: .skipped, reason: "it matches 'ignore'")
                if !place.isIgnored, cache.contains(crawl.subject(of: address)) {
                    result.verdict = .ok
                    result.reason = "it worked recently"
                    result.isCached = true
                    cached.append(address)
                } else if !place.isIgnored {
                    asked.append((results.count, address))
                }
                results.append(result)
            }
            if let number = numbers[key] { uses.append((place, number)) }
        }

        let answers = crawl.run(asked.map(\.address), on: transport) { progress(asked.count) }
        for (entry, answer) in zip(asked, answers) {
            results[entry.result] = answer
            if answer.verdict == .ok { cache.insert(crawl.subject(of: entry.address)) }
        }
        if crawl.seemsOffline {
            // With all that works in the cache, a dead domain would look like a dead network.
            var hosts: Set<String> = []
            _ = crawl.run(Array(cached.filter { hosts.insert($0.host).inserted }.prefix(3)), on: transport) {}
        }
        if crawl.seemsOffline { excuseFailures() }

        for (place, number) in uses {
            let page = manifest.pages[place.page]
            findings += results[number].problems.map { Finding($0, link: page.links[place.link], source: page.source) }
        }
    }

    private mutating func excuseFailures() {
        let failed = results.indices.filter { results[$0].failure != nil && results[$0].verdict != .skipped }
        let cause = failed.first.map { results[$0].reason } ?? ""
        for number in failed {
            results[number] = ExternalResult(
                url: results[number].url, verdict: .unverified, reason: "there is no network")
        }
        let message =
            "no server could be reached (\(cause)), so there seems to be no network, and the links to "
            + "\(failed.count.counting("page")) went unverified; check the connection and the proxy variables"
        noNetwork = Diagnostic(.warning, .noNetwork, message)
    }
}
