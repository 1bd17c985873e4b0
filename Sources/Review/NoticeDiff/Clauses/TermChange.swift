import NoticeChecks
import NoticeText

/// A change to a defined term. It reaches passages whose own words stayed, so the redline does not show its extent.
struct TermChange: Sendable {
    let term: String
    /// The name that it has now in some places. Without one, its definition changed.
    let newName: String?
    /// The places that use `term` in the new revision, apart from its definition.
    let places: [String]

    var phrase: String {
        let named = places.prefix(5).joined(separator: ", ") + (places.count > 5 ? " and others" : "")
        guard let newName else {
            return "The definition of “\(term)” changed, and with it \(places.count.counting("clause")) that "
                + "use\(places.count == 1 ? "s" : "") the term: \(named)."
        }
        return "“\(term)” became “\(newName)” in some places, but not in \(named)."
    }

    /// `spans` pairs the passages of the two revisions.
    static func all(in sides: Sides, from old: ClauseSummary, to new: ClauseSummary, spans: [Span]) -> [TermChange] {
        guard !old.definitions.isEmpty, !sides.old.passages.isEmpty, !sides.new.passages.isEmpty else { return [] }
        let defined = Dictionary(grouping: old.definitions) { TermKey.of($0.term) }
        var renamed: [(key: Int, name: String)] = []
        for span in spans {
            let (before, after) = (sides.old.tokenRange(of: span.old), sides.new.tokenRange(of: span.new))
            guard sides.old.tokens[before].key != sides.new.tokens[after].key else { continue }
            var counts: [Int: (gain: Int, name: String)] = [:]
            for (text, gain) in [(sides.old.words(of: before), -1), (sides.new.words(of: after), 1)] {
                for phrase in TermKey.phrases(in: text) where phrase.isWhole {
                    counts[phrase.key, default: (0, phrase.text)].gain += gain
                }
            }
            let lost = counts.filter { $0.value.gain < 0 }
            let gained = counts.filter { $0.value.gain > 0 }
            // One term gave way to one new phrase, as often as it stood there.
            guard lost.count == 1, gained.count == 1, let from = lost.first, let to = gained.first,
                from.value.gain == -to.value.gain, defined[from.key] != nil, defined[to.key] == nil
            else { continue }
            renamed.append((from.key, to.value.name))
        }
        let current = Dictionary(grouping: new.definitions) { TermKey.of($0.term) }
        var seen: Set<Int> = []
        let redefined = new.definitions.map { TermKey.of($0.term) }.filter { key in
            guard seen.insert(key).inserted, let before = defined[key], let after = current[key] else { return false }
            return before.map { sides.old.meaning(of: $0.term, in: $0.passages) }
                != after.map { sides.new.meaning(of: $0.term, in: $0.passages) }
        }
        guard !renamed.isEmpty || !redefined.isEmpty else { return [] }
        let uses = sides.new.uses(of: Set(redefined + renamed.map(\.key)), beside: Set(current.keys))
        func change(_ key: Int, to name: String?) -> TermChange? {
            var places: Set<String> = []
            let own = name == nil ? current[key]?.map(\.passages) ?? [] : []
            let others = uses[key, default: []].filter { index in !own.contains { $0.contains(index) } }
            let named = others.map { sides.new.passages[$0].place }.map {
                $0.number.isEmpty ? $0.citation(seenFrom: nil) : $0.number
            }
            .filter { places.insert($0).inserted }
            return named.isEmpty ? nil : TermChange(term: defined[key]?[0].term ?? "", newName: name, places: named)
        }
        seen = []
        return redefined.compactMap { change($0, to: nil) }
            + renamed.filter { seen.insert($0.key).inserted }.compactMap { change($0.key, to: $0.name) }
    }
}

extension FlatNotice {
    /// A hash of a definition. One in brackets is only its sentence, and one that opens a list has the items too.
    fileprivate func meaning(of term: String, in own: ClosedRange<Int>) -> Int {
        var end = own.upperBound + 1
        let depth = passages[own.lowerBound].enclosures.count
        while end < passages.count, passages[end].enclosures.count > depth { end += 1 }
        let text = (own.lowerBound..<end).map { words(of: passages[$0].body) }.joined(separator: " ")
        guard let name = text.firstRange(of: term), let bracket = text[..<name.lowerBound].lastIndex(of: "("),
            !text[bracket..<name.lowerBound].contains(")")
        else { return Tokenizer.key(of: text) }
        // The thing that is named stands between this bracket and the last one, or the start of the sentence.
        let thing = text[..<bracket].split(separator: ". ").last?.split(separator: ")").last ?? ""
        return Tokenizer.key(of: String(thing))
    }

    /// The passages that have each term by itself, and not as a part of one of the `others`.
    fileprivate func uses(of keys: Set<Int>, beside others: Set<Int>) -> [Int: [Int]] {
        var uses: [Int: [Int]] = [:]
        for index in passages.indices {
            let found = TermKey.phrases(in: words(of: passages[index].tokens))
            let longer = found.filter { others.contains($0.key) }.map(\.text)
            for phrase in found where keys.contains(phrase.key) && uses[phrase.key]?.last != index {
                guard phrase.isWhole || !longer.contains(where: { $0 != phrase.text && $0.contains(phrase.text) })
                else { continue }
                uses[phrase.key, default: []].append(index)
            }
        }
        return uses
    }
}
