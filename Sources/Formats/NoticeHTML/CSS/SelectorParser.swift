import HTMLParser
import NoticeText
import TextScanning

/// Reads selectors. What it does not know, such as `:invalid`, makes a selector `nil`.
struct SelectorParser {
    // Matching recurses once for each compound at each level of `:is()` and `:not()`.
    private static let mostCompounds = 24
    private static let deepestNesting = 3
    private static let depthOfList = 4
    private static let deepestRecursion = mostCompounds + deepestNesting * (mostCompounds + depthOfList)

    private let text: Bytes
    private let nesting: Int
    private let parent: Selector.List?
    private var index = 0
    private var selector = Selector(compounds: [], specificity: 0)

    /// One entry for each selector between commas. `parent` is that of the rule around theirs.
    static func parse(list: Bytes, inside parent: Selector.List? = nil) -> [Selector?] {
        list.cssSplit(at: ",").map { text in
            var parser = SelectorParser(text: text, nesting: 0, parent: parent)
            guard let parent, text.at(0).isOne(of: ">+~") || text.index(of: "&") == nil else { return parser.parse() }
            parser.count(parent)
            return parser.parse(after: .parent(parent))
        }
    }

    /// `start` comes before a relative selector, which may open with a combinator.
    private mutating func parse(after start: Selector.Condition? = nil) -> Selector? {
        var combinator = Selector.Combinator.descendant
        if let start {
            selector.compounds.append(Selector.Compound(conditions: [start], combinator: .descendant))
            combinator = readCombinator() ?? .descendant
        }
        while selector.compounds.count < Self.mostCompounds, selector.pseudoElement == nil {
            let start = index
            guard let conditions = compound(), index > start else { return nil }
            selector.compounds.append(Selector.Compound(conditions: conditions, combinator: combinator))
            let end = index
            index = text.cssSkipBlank(from: index)
            if index == text.count {
                selector.depth += selector.compounds.count
                return selector.depth <= Self.deepestRecursion ? selector : nil
            }
            guard let next = readCombinator() ?? (index > end ? .descendant : nil) else { return nil }
            combinator = next
        }
        return nil
    }

    private mutating func readCombinator() -> Selector.Combinator? {
        guard text.at(index).isOne(of: ">+~") else { return nil }
        defer { index = text.cssSkipBlank(from: index + 1) }
        return text[index] == ">" ? .child : text[index] == "+" ? .nextSibling : .laterSibling
    }

    /// Adds the specificity and the depth of the selectors inside `:is()`, `:not()` and the like to this one.
    private mutating func count(_ inner: Selector.List, isWeighted: Bool = true) {
        if isWeighted { selector.specificity = min(selector.specificity + inner.specificity, 1 << 40) }
        selector.depth = max(selector.depth, inner.depth + Self.depthOfList)
    }

    private mutating func compound() -> [Selector.Condition]? {
        var conditions: [Selector.Condition] = []
        let name = text.cssName(at: &index).map(\.lowercased)
        if !name.isEmpty {
            let tag = name.withBytes { Tag(name: $0) }
            conditions.append(tag == .unknown ? .name(name) : .tag(tag))
            selector.specificity += 1
        } else if text.at(index) == "*" {
            index += 1
        }
        while text.at(index).isOne(of: "#.[:&") {
            let sign = text[index]
            index += 1
            if sign == "&" {
                guard let parent else { return nil }
                conditions.append(.parent(parent))
                count(parent)
            } else if sign == ":" {
                guard let more = pseudo() else { return nil }
                conditions += more
            } else if sign == "[" {
                guard let condition = attribute(bracketed(until: "]")) else { return nil }
                conditions.append(condition)
                selector.specificity += 1 << 10
            } else {
                guard !text.at(index).isDigit, case let name = text.cssName(at: &index), !name.isEmpty else {
                    return nil
                }
                conditions.append(sign == "#" ? .id(name) : .className(name))
                selector.specificity += sign == "#" ? 1 << 20 : 1 << 10
            }
        }
        return conditions
    }

    private mutating func bracketed(until closer: StaticString) -> Bytes {
        let end = text.cssIndex(ofAny: closer, from: index)
        defer { index = min(end + 1, text.count) }
        return text.part(index..<end).trimmed
    }

    private func attribute(_ inner: Bytes) -> Selector.Condition? {
        var place = 0
        let name = inner.cssName(at: &place).map(\.lowercased)
        place = inner.cssSkipBlank(from: place)
        guard !name.isEmpty else { return nil }
        if place == inner.count { return .attribute(name: name, relation: 0, value: [], ignoresCase: false) }
        let relation = inner[place]
        if relation.isOne(of: "~|^$*") { place += 1 }
        guard inner.at(place) == "=", case let words = inner.part(from: place + 1).cssWords, let first = words.first
        else { return nil }
        place = 0
        let value = first.cssString.map { Array($0.utf8) } ?? first.cssName(at: &place)
        // HTML compares the values of these attributes in any letter case.
        let ignoresCase =
            words.count > 1 ? words[1].spells("i") : ["type", "dir", "lang", "align"].contains(String(utf8: name))
        return .attribute(name: name, relation: relation, value: value, ignoresCase: ignoresCase)
    }

    private mutating func pseudo() -> [Selector.Condition]? {
        if text.at(index) == ":" { index += 1 }
        let name = String(utf8: text.cssName(at: &index).map(\.lowercased))
        if let element: Selector.PseudoElement = ["before": .before, "after": .after, "marker": .marker][name] {
            selector.pseudoElement = element
            return []
        }
        if text.at(index) == "(" {
            index += 1
            return function(name, bracketed(until: ")")).map { [$0] }
        }
        selector.specificity += 1 << 10
        func edge(fromEnd: Bool) -> Selector.Condition {
            .position(step: 0, first: 1, fromEnd: fromEnd, ofType: name.hasSuffix("type"))
        }
        func having(_ attribute: String) -> Selector.Condition {
            .attribute(name: Array(attribute.utf8), relation: 0, value: [], ignoresCase: false)
        }
        switch name {
        case "first-child", "first-of-type": return [edge(fromEnd: false)]
        case "last-child", "last-of-type": return [edge(fromEnd: true)]
        case "only-child", "only-of-type": return [edge(fromEnd: false), edge(fromEnd: true)]
        case "root": return [.tag(.html)]
        case "empty": return [.empty]
        case "link", "any-link": return [.tag(.a), having("href")]
        case "checked", "disabled", "open": return [having(name)]
        case "hover", "active", "focus", "focus-within", "focus-visible", "visited", "target", "popover-open":
            return [.never]
        default: return nil
        }
    }

    private mutating func function(_ name: String, _ argument: Bytes) -> Selector.Condition? {
        if ["not", "is", "where", "has"].contains(name) {
            guard nesting < Self.deepestNesting else { return nil }
            let list = argument.cssSplit(at: ",").map { text in
                var parser = SelectorParser(text: text, nesting: nesting + 1, parent: parent)
                return parser.parse(after: name == "has" ? .anchor : nil)
            }
            let known = Selector.List(list.compactMap { $0 })
            count(known, isWeighted: name != "where")
            if name == "is" || name == "where" { return .anyOf(known.selectors) }
            guard known.selectors.count == list.count else { return nil }
            return name == "has" ? .having(known) : .noneOf(known.selectors)
        }
        selector.specificity += 1 << 10
        if name == "lang" { return .language(Array((argument.cssString ?? argument.string).lowercased().utf8)) }
        guard ["nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type"].contains(name) else { return nil }
        let typed = argument.keyword.filter { $0 != " " }
        let formula = ["odd": "2n+1", "even": "2n"][typed] ?? (typed.contains("n") ? typed : "0n" + typed)
        let parts = formula.split(separator: "n", omittingEmptySubsequences: false)
        guard parts.count == 2, let step = ["": 1, "+": 1, "-": -1][parts[0]] ?? Int32(parts[0]),
            let first = parts[1].isEmpty ? 0 : Int32(parts[1])
        else { return nil }
        return .position(
            step: Int(step), first: Int(first), fromEnd: name.hasPrefix("nth-last"), ofType: name.hasSuffix("type"))
    }
}
