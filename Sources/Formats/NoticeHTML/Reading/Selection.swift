import HTMLParser
import NoticeBuilding
import NoticeText

/// The elements that the `select` and `remove` selectors match.
struct Selection {
    private var selected: Set<NodeID> = []
    private var removed: Set<NodeID> = []

    init(options: ReadingOptions, matcher: inout SelectorMatcher, findings: inout Findings) {
        selected = Self.elements(matching: options.select, key: "select", matcher: &matcher, findings: &findings)
        removed = Self.elements(matching: options.remove, key: "remove", matcher: &matcher, findings: &findings)
    }

    func selects(_ node: NodeID) -> Bool { !selected.isEmpty && selected.contains(node) }
    func removes(_ node: NodeID) -> Bool { !removed.isEmpty && removed.contains(node) }

    /// Whether anything inside `node` is selected.
    func selects(within node: NodeID, of tree: SourceTree) -> Bool {
        var isFound = false
        tree.walk(from: node) { inner in
            isFound = isFound || (selects(inner) && !removes(inner))
            return !isFound && !removes(inner)
        }
        return isFound
    }

    private static func elements(
        matching lists: [String], key: String, matcher: inout SelectorMatcher, findings: inout Findings
    ) -> Set<NodeID> {
        var found: Set<NodeID> = []
        let tree = matcher.tree
        for list in lists {
            if let problem = ReadingOptions.problem(inSelector: list) {
                findings.add(.selectorUnmatched, .error, at: 0, problem)
                continue
            }
            let selectors = list.withBytes { SelectorParser.parse(list: $0) }.compactMap { $0 }
            var isMatched = false
            tree.walk { node in
                if tree[node].kind == .element, selectors.contains(where: { matcher.matches($0, node) }) {
                    found.insert(node)
                    isMatched = true
                }
                return true
            }
            guard !isMatched else { continue }
            findings.add(
                .selectorUnmatched, .error, at: 0,
                "the '\(key)' selector \(list.quoted()) matches nothing in this file; correct it or take it out")
        }
        return found
    }
}

extension ReadingOptions {
    /// Why a `select` or `remove` selector cannot be used, or `nil` if it can.
    package static func problem(inSelector list: String) -> String? {
        let selectors = list.withBytes { SelectorParser.parse(list: $0) }
        guard selectors.isEmpty || selectors.contains(where: { $0 == nil || $0?.pseudoElement != nil }) else {
            return nil
        }
        return
            "\(list.quoted()) is not a selector that can be used here; write one such as 'main', '#terms' or 'div.legal > p'"
    }
}
