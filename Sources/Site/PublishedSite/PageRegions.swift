import HTMLParser
import NoticeText
import TextScanning

/// The stretches of a built page, as ranges of its bytes, in which its template may have put the notice.
struct PageRegions {
    /// Each run of neighbouring elements that `HTMLWriter` could have written, the longest first.
    private(set) var runsOfBlocks: [Range<Int>] = []
    /// All that the first `<main>` holds, or the body if there is none.
    private(set) var main = 0..<0
    private(set) var direction: TextDirection?

    init(_ tree: HTMLTree, length: Int) {
        var hasMain = false
        var pending = [(node: HTMLTree.root, end: length)]
        while let (parent, end) = pending.popLast() {
            var children: [(node: NodeID, end: Int)] = []
            var runStart: Int?
            var node = tree[parent].firstChild
            while node != HTMLTree.none {
                let start = Int(tree[node].offset)
                let next = tree[node].nextSibling
                if Self.isBlock(node, in: tree) {
                    runStart = runStart ?? start
                } else if let first = runStart, !Self.isBlank(node, in: tree) {
                    runsOfBlocks.append(first..<max(first, start))
                    runStart = nil
                }
                if tree[node].firstChild != HTMLTree.none {
                    children.append((node, next == HTMLTree.none ? end : Int(tree[next].offset)))
                }
                node = next
            }
            if let runStart { runsOfBlocks.append(runStart..<max(runStart, end)) }
            let tag = tree[parent].tag
            if tag == .html { direction = tree.value(.dir, of: parent).map(tree.string).flatMap(TextDirection.init) }
            if !hasMain, tag == .main || tag == .body {
                let start = Int(tree[tree[parent].firstChild].offset)
                main = start..<max(start, end)
                hasMain = tag == .main
            }
            pending += children.reversed()
        }
        runsOfBlocks.sort { $0.count > $1.count }
    }

    /// The `<main>` of the default template, found without parsing what it holds.
    init?(ofDefaultPage page: Bytes) {
        let tag: StaticString = "<main id=\"smallprint-notice\">"
        guard let start = page.index(of: tag), let length = page.part(from: start).index(of: "</main>"),
            let head = try? HTMLTreeBuilder.parse(page.part(0..<start))
        else { return nil }
        direction = PageRegions(head, length: start).direction
        main = start + tag.utf8CodeUnitCount..<start + length
    }

    /// A page without what its template has put between the notice's title and the rest of it.
    static func withoutAside(_ page: Bytes) -> [UInt8] {
        guard let start = page.index(of: "<!--not-wording-->"),
            let end = page.index(of: "<!--/not-wording-->\n", from: start)
        else { return Array(page) }
        return Array(page.part(0..<start)) + page.part(from: page.skip(from: end) { $0 != .lineFeed } + 1)
    }

    private static func isBlock(_ node: NodeID, in tree: HTMLTree) -> Bool {
        switch tree[node].tag {
        case .p, .h1, .h2, .h3, .h4, .h5, .h6, .ul, .ol, .dl, .blockquote, .pre, .hr: true
        case .div: tree.value(.class, of: node).map(tree.string) == ClassName.tableFrame
        default: false
        }
    }

    private static func isBlank(_ node: NodeID, in tree: HTMLTree) -> Bool {
        tree[node].kind == .text && tree.bytes[tree[node].text.range].allSatisfy(\.isSpace)
    }
}
