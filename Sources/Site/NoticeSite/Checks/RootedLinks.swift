import LinkCheck
import NoticeText
import SiteContent
import SiteSettings
import TextScanning

/// Notices taken from a larger site link from its top, as in `/help/contact`. That is one thing to configure, however
/// many links there are, so a build says it once. `smallprint check` still lists each.
package struct RootedLinks {
    /// A finding by its number, since saved pages have thousands, and each is slow to copy.
    private struct Rooted {
        let number: Int
        let path: String
        let top: String
    }

    /// Fewer than this are easier to mend one by one.
    private static let fewestFolded = 6
    private static let mostPathsNamed = 4
    private static let deepestBase = 3
    /// So many links under one name are folded, or else are too many to read.
    private static let mostSuggestions = 100

    /// A warning for each finding or group of them. Their files are relative to the content folder.
    package private(set) var diagnostics: [Diagnostic] = []
    private let findings: [Finding]

    package init(folding findings: [Finding], plan: SitePlan) {
        let rewriter = plan.rewriter(on: "")
        let ownFolders = Set(plan.routes.notices.map { Self.top(of: $0.path) })
        let isAtTop = (plan.configuration.baseURL?.path ?? "/") == "/"
        self.findings = findings
        var rooted: [Rooted] = []
        var latest: (file: String, settings: FileSettings)?
        for number in findings.indices {
            let path = findings[number].link.url.splittingAddress().path
            let code = findings[number].code
            let file = findings[number].link.file ?? findings[number].source
            if latest?.file != file { latest = (file, plan.configuration.settings(for: file)) }
            let top = Self.top(of: path)
            let isRooted =
                (code == .brokenLink || code == .brokenAsset) && findings[number].link.kind != .external
                && path.utf8.first == UInt8(ascii: "/")
                && (isAtTop ? !ownFolders.contains(top) : rewriter.sitePath(of: path) == nil)
            // A level that was asked for is applied to each link, and so is an entry of `allow`.
            if isRooted, !findings[number].isFrozen, latest?.settings.levels[code] == nil,
                latest?.settings.allowances.contains(where: { $0.accepts(code, about: findings[number].link.written) })
                    != true
            {
                rooted.append(Rooted(number: number, path: path, top: top))
            } else {
                diagnostics.append(findings[number].diagnostic(.warning))
            }
        }
        if plan.configuration.baseURL == nil, let base = Self.likelyBase(of: rooted.map(\.path), rewriter: rewriter) {
            fold(
                rooted.filter { $0.path.utf8.starts(with: base.utf8) }.map(\.number),
                "start with \(base.quoted(limit: 100)), as if these notices were published there; if they are, set "
                    + "'base_url' in _site.yml to that address, such as https://example.com\(base)")
            rooted.removeAll { $0.path.utf8.starts(with: base.utf8) }
        }
        foldPathsElsewhere(rooted)
    }

    /// Whether a broken link is still worth a suggestion, given how many there have been under each name at the top.
    static func deservesSuggestion(_ address: String, counts: inout [String: Int]) -> Bool {
        guard address.utf8.first == UInt8(ascii: "/") else { return true }
        let top = top(of: address)
        counts[top, default: 0] += 1
        return counts[top, default: 0] <= mostSuggestions
    }

    private mutating func foldPathsElsewhere(_ links: [Rooted]) {
        let groups = Dictionary(grouping: links.indices) { links[$0].top }
        var isSlip = [Bool](repeating: false, count: links.count)
        // A lone link that resembles a page is more likely a slip than a page elsewhere.
        for group in groups.values where group.count < Self.fewestFolded {
            for index in group { isSlip[index] = findings[links[index].number].suggestion != nil }
        }
        report(links.indices.filter { isSlip[$0] }.map { links[$0].number })
        let elsewhere = links.indices.filter { !isSlip[$0] }.map { links[$0].number }
        let tops = groups.filter { !$1.allSatisfy { isSlip[$0] } }
            .sorted { ($1.value.count, $0.key) < ($0.value.count, $1.key) }.map(\.key)
        let named = tops.prefix(Self.mostPathsNamed).map { ("/" + $0).quoted() }.joined(separator: ", ")
        let rest = tops.count > Self.mostPathsNamed ? " and \(tops.count - Self.mostPathsNamed) more" : ""
        fold(
            elsewhere,
            "lead outside these notices, under \(named)\(rest); list the paths that the surrounding site serves as "
                + "'site_paths' under 'links' in _site.yml, or see each link with 'smallprint check'")
    }

    private mutating func report(_ numbers: [Int]) {
        for number in numbers { diagnostics.append(findings[number].diagnostic(.warning)) }
    }

    private mutating func fold(_ numbers: [Int], _ predicate: String) {
        guard numbers.count >= Self.fewestFolded else { return report(numbers) }
        var first = findings[numbers[0]].diagnostic(.warning)
        first.code = .brokenLink
        first.message = "this link and \(numbers.count - 1) others \(predicate)"
        diagnostics.append(first)
    }

    /// The start, such as `/legal/`, without which the most links would lead to a notice.
    static func likelyBase(of paths: [String], rewriter: LinkRewriter) -> String? {
        var votes: [String: Int] = [:]
        for (path, uses) in Dictionary(paths.lazy.map { ($0, 1) }, uniquingKeysWith: +) {
            let parts = path.utf8.split(separator: UInt8(ascii: "/")).map(Substring.init)
            let depth = parts.indices.dropFirst().prefix(deepestBase).first {
                rewriter.target(of: "/" + parts[$0...].joined(separator: "/")) != nil
            }
            if let depth { votes["/" + parts[..<depth].joined(separator: "/") + "/", default: 0] += uses }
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
