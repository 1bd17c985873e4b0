import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// CSS custom properties. Frameworks define hundreds on every element and few matter, so each is looked up on demand.
struct CustomProperties {
    private struct Definition {
        /// An index into `preludes`.
        var rule: Int
        var value: [UInt8]
        var layer: Int
    }

    private struct Key: Hashable {
        var name: String
        var node: NodeID
    }

    private static let deepestReference = 16
    private static let longestValue = 1024

    private var preludes: [(text: [UInt8], parent: Selector.List?)] = []
    private var selectors: [Int: [Selector]] = [:]
    private var definitions: [String: [Definition]] = [:]
    private var known: [Key: [UInt8]?] = [:]

    mutating func addDefinitions(in block: Bytes, prelude: Bytes, parent: Selector.List?, layer: Int) {
        let rule = Int(preludes.store((Array(prelude), parent)))
        DeclarationParser.forEach(in: block) { name, value, _ in
            guard name.has("--"), value.count <= Self.longestValue else { return }
            definitions[name.string, default: []].append(Definition(rule: rule, value: Array(value), layer: layer))
        }
    }

    /// `value` with each `var()` replaced as it would be on `node`, or `nil` if one has neither value nor fallback.
    mutating func substitute(_ value: Bytes, on node: NodeID, matcher: inout SelectorMatcher, depth: Int = 0)
        -> [UInt8]?
    {
        var result: [UInt8] = []
        var index = 0
        while let call = value.index(of: "var(", from: index) {
            matcher.steps += 16 + value.count >> 2
            guard depth < Self.deepestReference, result.count <= Self.longestValue, !matcher.isOverBudget else {
                return nil
            }
            let close = value.cssIndex(ofAny: ")", from: call + 4)
            let comma = value.part(0..<close).cssIndex(ofAny: ",", from: call + 4)
            var found = self.value(
                of: value.part(call + 4..<comma).trimmed.string, on: node, matcher: &matcher, depth: depth)
            if found == nil, comma < close {
                found = substitute(value.part(comma + 1..<close).trimmed, on: node, matcher: &matcher, depth: depth + 1)
            }
            guard let found else { return nil }
            result += Array(value[index..<call]) + found
            index = min(close + 1, value.count)
        }
        return result + value[index...]
    }

    private mutating func value(of name: String, on node: NodeID, matcher: inout SelectorMatcher, depth: Int)
        -> [UInt8]?
    {
        var passed: [NodeID] = []
        var found: [UInt8]?
        for element in sequence(first: node, next: matcher.tree.parentElement) where !matcher.isOverBudget {
            matcher.steps += 32
            if let cached = known[Key(name: name, node: element)] {
                found = cached
                break
            }
            passed.append(element)
            guard let own = definition(of: name, on: element, matcher: &matcher), !own.elementsEqual("inherit".utf8)
            else { continue }
            // A property that refers to itself has no value.
            known[Key(name: name, node: element)] = .some(nil)
            found = own.withBytes {
                $0.spells("initial") ? nil : substitute($0, on: element, matcher: &matcher, depth: depth + 1)
            }
            break
        }
        for element in passed { known[Key(name: name, node: element)] = .some(found) }
        return found
    }

    /// The value that the cascade gives `name` on the element itself.
    private mutating func definition(of name: String, on node: NodeID, matcher: inout SelectorMatcher) -> [UInt8]? {
        var best: (rank: (Int, Int), value: [UInt8])?
        if let inline = matcher.tree.value(.style, of: node) {
            matcher.steps += inline.count >> 2
            DeclarationParser.forEach(in: inline) { key, value, _ in
                if key.elementsEqual(name.utf8), value.count <= Self.longestValue {
                    best = ((.max, .max), Array(value))
                }
            }
        }
        guard best == nil else { return best?.value }
        for definition in definitions[name] ?? [] {
            matcher.steps += 2
            if selectors[definition.rule] == nil {
                let (text, parent) = preludes[definition.rule]
                let list = text.withBytes { SelectorParser.parse(list: $0, inside: parent) }
                selectors[definition.rule] = list.compactMap { $0?.pseudoElement == nil ? $0 : nil }
            }
            for selector in selectors[definition.rule] ?? [] where matcher.matches(selector, node) {
                let rank = (definition.layer, selector.specificity)
                if best.map({ rank >= $0.rank }) ?? true { best = (rank, definition.value) }
            }
        }
        return best?.value
    }
}
