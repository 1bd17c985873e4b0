import HTMLParser
import NoticeText
import TextScanning

/// Tests selectors against one tree, and counts its work so that the caller can bound it.
struct SelectorMatcher {
    private enum Outcome {
        case match, mismatch
        /// No ancestor matched, so trying again from higher up is pointless. This keeps matching polynomial.
        case exhausted
    }

    private struct Question: Hashable {
        let list: Selector.List
        let node: NodeID
    }

    let tree: SourceTree
    var steps = 0
    /// The element that `:has()` is being asked of, and the answers so far.
    private var anchor = HTMLTree.none
    private var answers: [Question: Bool] = [:]
    /// For each way of counting siblings, each element's number. Filled one family at a time, on demand.
    private var positions: [[Int32]] = [[], [], [], []]

    init(tree: SourceTree) {
        self.tree = tree
    }

    var isOverBudget: Bool { steps > Limits.styleSteps }

    mutating func matches(_ selector: Selector, _ node: NodeID) -> Bool {
        match(selector.compounds, upTo: selector.compounds.count - 1, node) == .match
    }

    private mutating func match(_ compounds: [Selector.Compound], upTo last: Int, _ node: NodeID) -> Outcome {
        steps += 1
        if isOverBudget { return .exhausted }
        for condition in compounds[last].conditions where !holds(condition, node) { return .mismatch }
        if last == 0 { return .match }
        let combinator = compounds[last].combinator
        let goesUp = combinator == .descendant || combinator == .child
        var current = node
        while let next = goesUp ? tree.parentElement(of: current) : element(before: current) {
            let outcome = match(compounds, upTo: last - 1, next)
            if outcome != .mismatch || combinator == .child || combinator == .nextSibling { return outcome }
            current = next
        }
        return goesUp ? .exhausted : .mismatch
    }

    private mutating func element(before node: NodeID) -> NodeID? {
        var sibling = tree[node].previousSibling
        while sibling != HTMLTree.none, tree[sibling].kind != .element {
            steps += 1
            sibling = tree[sibling].previousSibling
        }
        return sibling == HTMLTree.none ? nil : sibling
    }

    private mutating func holds(_ condition: Selector.Condition, _ node: NodeID) -> Bool {
        steps += 1 + tree[node].attributes.count >> 3
        let tree = tree
        switch condition {
        case .tag(let tag):
            return tree[node].tag == tag
        case .name(let name):
            return Self.same(tree.name(of: node), name, ignoringCase: true)
        case .id(let id):
            return tree.value(.id, of: node).map { Self.same($0, id, ignoringCase: tree.isQuirks) } ?? false
        case .className(let name):
            guard let classes = tree.value(.class, of: node) else { return false }
            steps += classes.count >> 3
            return classes.firstWord { Self.same($0, name, ignoringCase: tree.isQuirks) } != nil
        case .attribute(let name, let relation, let wanted, let ignoresCase):
            let found = tree.attributes(of: node).first { Self.same(tree[$0.name], name, ignoringCase: true) }
            guard let value = found.map({ tree[$0.value] }) else { return false }
            steps += relation.isOne(of: "~*") ? value.count * (1 + wanted.count >> 4) >> 2 : wanted.count >> 3
            return !isOverBudget && Self.relates(value, relation, wanted, ignoringCase: ignoresCase)
        case .position(let step, let first, let fromEnd, let ofType):
            let distance = position(of: node, fromEnd: fromEnd, ofType: ofType) - first
            return step == 0 ? distance == 0 : distance % step == 0 && distance / step >= 0
        case .anyOf(let selectors):
            return selectors.contains { matches($0, node) }
        case .noneOf(let selectors):
            return !selectors.contains { matches($0, node) }
        case .parent(let list):
            return list.selectors.contains { !isOverBudget && matches($0, node) }
        case .having(let list):
            return has(list, node)
        case .anchor:
            return node == anchor
        case .language(let wanted):
            for element in sequence(first: node, next: tree.parentElement) {
                steps += 1
                guard let language = tree.value(.lang, of: element) else { continue }
                return Self.relates(language, UInt8(ascii: "|"), wanted, ignoringCase: true)
            }
            return false
        case .empty:
            return tree[node].firstChild == HTMLTree.none
        case .never:
            return false
        }
    }

    private mutating func has(_ list: Selector.List, _ node: NodeID) -> Bool {
        steps += 8
        if let known = answers[Question(list: list, node: node)] { return known }
        steps += 24
        let outer = anchor
        anchor = node
        let answer = list.selectors.contains { hasRelative(matching: $0) }
        anchor = outer
        answers[Question(list: list, node: node)] = answer
        return answer
    }

    /// Tries the elements in the anchor or after it, as far as the selector's combinators can reach.
    private mutating func hasRelative(matching selector: Selector) -> Bool {
        let tree = tree
        let first = selector.compounds[1].combinator
        let goesDeep = first == .descendant || selector.compounds.count > 2
        var next = first == .descendant || first == .child ? tree[anchor].firstChild : tree[anchor].nextSibling
        var isFound = false
        while next != HTMLTree.none, !isFound, !isOverBudget {
            tree.walk(from: next) { node in
                steps += 1
                if !isFound, tree[node].kind == .element { isFound = matches(selector, node) }
                return goesDeep && !isFound && !isOverBudget
            }
            if first == .nextSibling, !goesDeep, tree[next].kind == .element { break }
            next = tree[next].nextSibling
        }
        return isFound
    }

    private mutating func position(of node: NodeID, fromEnd: Bool, ofType: Bool) -> Int {
        let way = (fromEnd ? 1 : 0) + (ofType ? 2 : 0)
        if positions[way].isEmpty { positions[way] = [Int32](repeating: 0, count: tree.nodeCount) }
        if positions[way][Int(node)] == 0 {
            var counts: [Tag: Int32] = [:]
            var sibling = fromEnd ? tree[tree[node].parent].lastChild : tree[tree[node].parent].firstChild
            while sibling != HTMLTree.none {
                if tree[sibling].kind == .element {
                    let kind = ofType ? tree[sibling].tag : .unknown
                    counts[kind, default: 0] += 1
                    positions[way][Int(sibling)] = counts[kind, default: 0]
                }
                sibling = fromEnd ? tree[sibling].previousSibling : tree[sibling].nextSibling
            }
        }
        return Int(positions[way][Int(node)])
    }

    private static func relates(_ value: Bytes, _ relation: UInt8, _ wanted: [UInt8], ignoringCase: Bool) -> Bool {
        func stands(at start: Int) -> Bool {
            start >= 0 && start + wanted.count <= value.count && !wanted.isEmpty
                && same(value.part(start..<start + wanted.count), wanted, ignoringCase: ignoringCase)
        }
        switch relation {
        case "=": return same(value, wanted, ignoringCase: ignoringCase)
        case "~": return value.firstWord { same($0, wanted, ignoringCase: ignoringCase) } != nil
        case "|": return stands(at: 0) && (value.count == wanted.count || value[wanted.count] == "-")
        case "^": return stands(at: 0)
        case "$": return stands(at: value.count - wanted.count)
        case "*": return value.indices.contains(where: stands)
        default: return true
        }
    }

    private static func same(_ left: Bytes, _ right: [UInt8], ignoringCase: Bool) -> Bool {
        left.count == right.count
            && left.elementsEqual(right) { $0 == $1 || (ignoringCase && $0.lowercased == $1.lowercased) }
    }
}
