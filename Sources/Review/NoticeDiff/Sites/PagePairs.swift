import NoticeText
import PublishedSite
import SystemAccess

/// Decides which page of the old site each page of the new one was.
struct PagePairs {
    private var olds: [Manifest.Page]
    private var news: [Manifest.Page]
    private var pairs: [NoticeDifference] = []

    /// Pairs notices by path, then by digest, then by resemblance, and last by file name and title.
    static func ofNotices(from old: BuiltPages, to new: BuiltPages) -> [NoticeDifference] {
        var pages = PagePairs(from: old, to: new) { $0.versionOf == nil }
        pages.settle(by: \.html)
        pages.settle(by: { $0.releaseSHA256 ?? $0.wordingSHA256 })
        pages.settle(by: \.wordingSHA256)
        if !pages.olds.isEmpty, !pages.news.isEmpty {
            let alike = Resemblance.pairs(old: samples(of: pages.olds, in: old), new: samples(of: pages.news, in: new))
            {
                $0.score >= 0.55
            }
            pages.settle(alike.map { ($0.old, $0.new) })
        }
        pages.settle(by: { [FileSystem.split($0.html).name, $0.title, $0.language ?? ""].joined(separator: "/") })
        return pages.all
    }

    /// Pairs the permanent pages of versions by path, and then by their notice and id. Versions of one notice all
    /// resemble each other, so resemblance says nothing here.
    static func ofVersions(from old: BuiltPages, to new: BuiltPages) -> [NoticeDifference] {
        var pages = PagePairs(from: old, to: new) { $0.versionOf != nil }
        pages.settle(by: \.html)
        pages.settle(by: { "\($0.release ?? "")/\($0.versionOf ?? "")" })
        pages.settle(by: { "\($0.release ?? "")/\($0.releaseSHA256 ?? "")" })
        return pages.all
    }

    private init(from old: BuiltPages, to new: BuiltPages, where isWanted: (Manifest.Page) -> Bool) {
        olds = old.manifest.pages.filter(isWanted)
        news = new.manifest.pages.filter(isWanted)
    }

    /// The pairs, and the pages that are left without a partner.
    private var all: [NoticeDifference] {
        pairs + olds.map { NoticeDifference($0, isAdded: false) } + news.map { NoticeDifference($0, isAdded: true) }
    }

    private mutating func settle(_ found: [(old: Int, new: Int)]) {
        let paired = found.map { NoticeDifference(from: olds[$0.old], to: news[$0.new]) }
        pairs += paired
        let oldTaken = Set(found.map(\.old))
        let newTaken = Set(found.map(\.new))
        olds = olds.indices.filter { !oldTaken.contains($0) }.map { olds[$0] }
        news = news.indices.filter { !newTaken.contains($0) }.map { news[$0] }
    }

    private mutating func settle(by key: (Manifest.Page) -> String) {
        var waiting = Dictionary(grouping: olds.indices.reversed()) { key(olds[$0]) }
        settle(news.indices.compactMap { index in waiting[key(news[index])]?.popLast().map { ($0, index) } })
    }

    /// The smallest hashes are a fair sample, and keep memory low when a whole site moves.
    private static func samples(of pages: [Manifest.Page], in site: BuiltPages) -> [Fingerprint] {
        Parallel.map(count: pages.count) { index in
            var tokenizer = Tokenizer()
            // A page that cannot be read resembles nothing, and is still reported as added or removed.
            let document = (try? site.notice(of: pages[index]).document) ?? Document()
            var sample = Fingerprint(
                Flattener.flatten(document, outline: ClauseOutline(Document()), with: &tokenizer).tokens[...])
            sample.features = Array(sample.features.prefix(256))
            return sample
        }
    }
}
