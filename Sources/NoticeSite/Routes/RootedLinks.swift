import LinkCheck
import NoticeText

/// Notices taken from a larger site link from its top, as in `/help/contact`. That is one thing to configure, however
/// many links there are, so a build says it once. `smallprint check` still lists each.
struct RootedLinks {
    /// Fewer than this are easier to mend one by one.
    private static let fewestFolded = 6
    private static let mostPathsNamed = 4
    private static let deepestBase = 3

    /// A warning for each finding or group of them. Their files are relative to the content folder.
    private(set) var diagnostics: [Diagnostic] = []

    init(folding findings: [Finding], inputs: SiteInputs) {
        let rewriter = inputs.rewriter(in: "")
        let ownFolders = Set(inputs.routes.notices.map { Self.top(of: $0.name) })
        let isAtTop = (inputs.configuration.baseURL?.path ?? "/") == "/"
        var rooted: [Finding] = []
        for finding in findings {
            let path = finding.link.url.splittingAddress().path
            let isRooted =
                (finding.code == .brokenLink || finding.code == .brokenAsset) && finding.link.kind != .external
                && path.hasPrefix("/")
                && (isAtTop ? !ownFolders.contains(Self.top(of: path)) : rewriter.sitePath(of: path) == nil)
            // A level that was asked for is applied to each link.
            if isRooted,
                inputs.configuration.settings(for: finding.link.file ?? finding.source).levels[finding.code] == nil
            {
                rooted.append(finding)
            } else {
                diagnostics.append(finding.diagnostic(.warning))
            }
        }
        if inputs.configuration.baseURL == nil, let base = Self.likelyBase(of: rooted, rewriter: rewriter) {
            fold(
                rooted.filter { $0.link.url.hasPrefix(base) },
                "start with \(base.quoted(limit: 100)), as if these notices were published there; if they are, set "
                    + "'base_url' in _site.yml to that address, such as https://example.com\(base)")
            rooted.removeAll { $0.link.url.hasPrefix(base) }
        }
        foldPathsElsewhere(rooted)
    }

    private mutating func foldPathsElsewhere(_ findings: [Finding]) {
        let groups = Dictionary(grouping: findings) { Self.top(of: $0.link.url) }.mapValues(\.count)
        // A lone link that resembles a page is more likely a slip than a page elsewhere.
        func isSlip(_ finding: Finding) -> Bool {
            finding.suggestion != nil && groups[Self.top(of: finding.link.url), default: 0] < Self.fewestFolded
        }
        diagnostics += findings.filter(isSlip).map { $0.diagnostic(.warning) }
        let elsewhere = findings.filter { !isSlip($0) }
        let tops = Set(elsewhere.map { Self.top(of: $0.link.url) })
            .sorted { (groups[$1] ?? 0, $0) < (groups[$0] ?? 0, $1) }
        let named = tops.prefix(Self.mostPathsNamed).map { ("/" + $0).quoted() }.joined(separator: ", ")
        let rest = tops.count > Self.mostPathsNamed ? " and \(tops.count - Self.mostPathsNamed) more" : ""
        fold(
            elsewhere,
            "lead outside these notices, under \(named)\(rest); list the paths that the surrounding site serves as "
                + "'site_paths' under 'links' in _site.yml, or see each link with 'smallprint check'")
    }

    private mutating func fold(_ findings: [Finding], _ predicate: String) {
        guard findings.count >= Self.fewestFolded else {
            diagnostics += findings.map { $0.diagnostic(.warning) }
            return
        }
        var first = findings[0].diagnostic(.warning)
        (first.code, first.message) = (.brokenLink, "this link and \(findings.count - 1) others \(predicate)")
        diagnostics.append(first)
    }

    /// The start, such as `/legal/`, without which the most links would lead to a notice.
    private static func likelyBase(of findings: [Finding], rewriter: LinkRewriter) -> String? {
        var votes: [String: Int] = [:]
        for (path, uses) in Dictionary(grouping: findings, by: { $0.link.url.splittingAddress().path }) {
            let parts = path.split(separator: "/")
            let depth = parts.indices.dropFirst().prefix(deepestBase).first {
                rewriter.target(of: "/" + parts[$0...].joined(separator: "/")) != nil
            }
            if let depth { votes["/" + parts[..<depth].joined(separator: "/") + "/", default: 0] += uses.count }
        }
        return votes.filter { $0.value >= fewestFolded }.max { ($0.value, $1.key) < ($1.value, $0.key) }?.key
    }

    private static func top(of path: String) -> String {
        path.withBytes { bytes in
            let start = bytes.at(0) == "/" ? 1 : 0
            return bytes.part(start..<bytes.skip(from: start) { !$0.isOne(of: "/?#") }).string
        }
    }
}
