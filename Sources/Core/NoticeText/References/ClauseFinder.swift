import TextScanning

/// Looks for the clause that a reference names, from where the reference stands.
final class ClauseFinder {
    /// What a number may mean, with the likeliest first.
    struct Match {
        var clauses: [Int] = []
        /// Whether the number names a point that runs on in the text of these clauses, or a section that they imply.
        var isApproximate = false
    }

    /// Of many clauses with one number, as in a notice full of short lists, only so many are weighed.
    private static let mostCandidates = 16
    /// How far a point that runs on in the text is looked for.
    private static let mostLinesSearched = 60

    let outline: ClauseOutline
    /// The places of all references in each line, which are not to be taken for the points that they name.
    let mentionRanges: [Int: [Range<Int>]]
    private var entries: [ClauseOutline.Entry] { outline.entries }

    init(outline: ClauseOutline, mentionRanges: [Int: [Range<Int>]]) {
        self.outline = outline
        self.mentionRanges = mentionRanges
    }

    func find(_ mention: Mention, from line: Int) -> Match? {
        let around = outline.chain(from: outline.clause(atLine: line))
        var parts: [Int?] = around.filter { entries[$0].unit.map { $0.rank <= .division } == true } + [nil]
        if let part = mention.part {
            let named = candidates(part, near: line).sorted { entries[$0].lines.count > entries[$1].lines.count }
            // "Annex I.A" and "Appendix 1A" may be parts of Annex I and Appendix 1 that have no such label.
            if named.isEmpty, let whole = Self.wholePart(of: part), let found = outline.byKey[whole] {
                return Match(clauses: Array(found.prefix(1)), isApproximate: true)
            }
            if mention.citation.counters.isEmpty || named.isEmpty { return named.isEmpty ? nil : Match(clauses: named) }
            parts = named
        } else if mention.home == .thisPart, parts.count > 1 {
            parts.removeLast()
        } else if parts.count > 1, mention.unit?.name == "clause", !mention.isThis {
            // Contracts that have clauses call those of their schedules paragraphs.
            parts.reverse()
        }
        let counters = mention.citation.counters
        let isLocal =
            mention.part == nil
            && (counters[0].isBracketed || mention.home == .thisClause || mention.unit?.rank == .paragraph)
        if isLocal, var match = relative(counters, around: around, line: line) {
            if !counters[0].isBracketed, !match.isApproximate {
                match.clauses +=
                    absolute(counters, in: parts, near: line).flatMap { $0.isApproximate ? nil : $0.clauses } ?? []
            }
            return match
        }
        if let match = absolute(counters, in: parts, near: line),
            !counters[0].isBracketed || around.count <= 1 || mention.part != nil
        {
            return match
        }
        guard mention.part == nil else { return nil }
        if counters[0].isBracketed { return nearby(counters, around: around, line: line) }
        // "Section 2" of an article, or of a lettered section, is cited without it. Among numbers that would be a guess.
        let lettered = around.filter {
            entries[$0].unit?.rank == .article || entries[$0].ownKey.utf8.first?.isDigit == false
        }
        if let match = relative(counters, around: lettered, line: line) { return match }
        let key = mention.citation.key
        let labelled = outline.byOwnKey[key, default: []].prefix(Self.mostCandidates).filter {
            entries[$0].unit?.name == mention.unit?.name || isUnderLetter($0)
        }
        if !labelled.isEmpty { return Match(clauses: labelled) }
        // A page that has lost its list's style shows the (d) of 3(d) as the fourth item, and readers still find it.
        let digits = counters.enumerated().map { index, counter in
            guard index > 0, let style = counter.likelyStyle, style != .decimal, let value = counter.value(in: style)
            else { return counter }
            return Counter(text: String(value))
        }
        if digits != counters, let items = absolute(digits, in: parts, near: line)?.clauses, let item = items.first,
            entries[item].ownKey == digits.last?.key
        {
            return Match(clauses: [item], isApproximate: true)
        }
        // "10e" is also a way to write 10(e).
        guard let last = counters.last, last.isInserted else { return nil }
        let split = [
            Counter(text: String(last.text.dropLast())), Counter(text: String(last.text.suffix(1)), isBracketed: true),
        ]
        return absolute(counters.dropLast() + split, in: parts, near: line)
    }

    /// The place of a number that the outline did not take for a label, such as one in the middle of a paragraph.
    func unlisted(_ mention: Mention) -> Match? {
        guard mention.part == nil, mention.citation.counters.count > 1, !mention.citation.counters[1].isBracketed else {
            return nil
        }
        let line = outline.notice.lines.indices.first {
            isWritten(mention.citation.text + " ", in: $0..<$0 + 1)
                || isWritten(mention.citation.text + ". ", in: $0..<$0 + 1)
        }
        return line.map { Match(clauses: outline.clause(atLine: $0).map { [$0] } ?? [], isApproximate: true) }
    }

    private static func wholePart(of key: String) -> String? {
        if let dot = key.firstIndex(of: ".") { return String(key[..<dot]) }
        return key.last?.isLetter == true && key.dropLast().last?.isNumber == true ? String(key.dropLast()) : nil
    }

    /// The clause that a number comes nearest to: the last of those beside the one that is missing.
    func nearest(to mention: Mention, from line: Int) -> Int? {
        var shorter = mention
        while !shorter.citation.counters.isEmpty {
            shorter.citation.counters.removeLast()
            guard !shorter.citation.counters.isEmpty || shorter.part != nil else { break }
            if let parent = find(shorter, from: line)?.clauses.first { return lastChild(of: parent) ?? parent }
        }
        if mention.citation.counters.first?.isBracketed == true, let own = outline.clause(atLine: line) {
            return entries[own].parent.flatMap(lastChild) ?? own
        }
        return mention.part == nil ? outline.lastSection : outline.lastPart
    }

    private func lastChild(of parent: Int) -> Int? {
        outline.chain(from: outline.clause(atLine: entries[parent].lines.upperBound - 1)).first {
            entries[$0].parent == parent
        }
    }

    /// Whether a number runs on through lettered or Roman sections, so that it needs no letter to be found.
    private func isUnderLetter(_ clause: Int) -> Bool {
        outline.byOwnKey[entries[clause].ownKey]?.count == 1
            && entries[clause].parent.map {
                entries[$0].parent == nil && entries[$0].ownKey.utf8.first?.isDigit == false
            } == true
    }

    private func candidates(_ key: String, near line: Int) -> [Int] {
        let all = outline.byKey[key] ?? []
        guard all.count > Self.mostCandidates else { return all }
        let place = all.partitioningIndex { entries[$0].lines.lowerBound > line }
        let half = Self.mostCandidates / 2
        return Array(all[max(0, place - half)..<min(all.count, place + half)])
    }

    private func absolute(_ counters: [Counter], in parts: [Int?], near line: Int) -> Match? {
        let series = outline.clause(atLine: line).map { entries[$0].series }
        func scope(_ clause: Int) -> Int? {
            let own = outline.chain(from: entries[clause].part)
            let isInBody = own.allSatisfy { entries[$0].unit?.rank != .attachment } || outline.lastSection == nil
            return parts.firstIndex { $0.map(own.contains) ?? isInBody }
        }
        func rank(_ clause: Int) -> (Int, Int, Int, Int) {
            let entry = entries[clause]
            let weight = entry.isHeading ? 0 : entry.title?.isMarked == true || entry.lines.count > 1 ? 1 : 2
            return (scope(clause) ?? 0, weight, entry.series == series ? 0 : 1, -entry.lines.count)
        }
        for count in (1...counters.count).reversed() {
            let key = Citation(counters: Array(counters[..<count])).key
            let found = candidates(key, near: line).filter { scope($0) != nil }.sorted { rank($0) < rank($1) }
            if count == counters.count, !found.isEmpty { return Match(clauses: found) }
            // Under unnumbered headings, 4.1 is all that shows where section 4 starts.
            if count == counters.count,
                let first = candidates(key + ".1", near: line).first(where: { scope($0) != nil })
            {
                return Match(clauses: [first], isApproximate: true)
            }
            if let holder = found.first(where: { holds(counters, from: count, in: $0) }) {
                return Match(clauses: [holder], isApproximate: true)
            }
        }
        return nil
    }

    /// A number such as "(b)", read from the innermost clause around it outward.
    private func relative(_ counters: [Counter], around: [Int], line: Int) -> Match? {
        if counters[0].isBracketed, isWritten(counters[0], in: line..<line + 1), let own = around.first {
            return Match(clauses: [own], isApproximate: true)
        }
        for parent in around {
            for count in (1...counters.count).reversed() {
                let key = entries[parent].keys[0] + "." + Citation(counters: Array(counters[..<count])).key
                let found = candidates(key, near: line).filter { outline.chain(from: $0).contains(parent) }
                if count == counters.count, !found.isEmpty { return Match(clauses: found) }
                if let holder = found.first(where: { holds(counters, from: count, in: $0) }) {
                    return Match(clauses: [holder], isApproximate: true)
                }
            }
        }
        return nil
    }

    /// A point in brackets that is not beside the reference, but in its section or in the paragraphs around it.
    private func nearby(_ counters: [Counter], around: [Int], line: Int) -> Match? {
        let section = around.last { entries[$0].unit.map { $0.rank > .division } ?? true }
        let whole = section.map { entries[$0].lines } ?? outline.notice.lines.indices
        let lines = whole.clamped(to: line - Self.mostLinesSearched / 2..<line + Self.mostLinesSearched / 2)
        for other in lines.sorted(by: { abs($0 - line) < abs($1 - line) }) {
            let clause = outline.clause(atLine: other)
            let isLabel =
                clause.map { entries[$0].lines.lowerBound == other && entries[$0].ownKey == counters[0].key } == true
            if isLabel || isWritten(counters[0], in: other..<other + 1) {
                return Match(clauses: clause.map { [$0] } ?? [], isApproximate: true)
            }
        }
        return nil
    }

    /// Whether the rest of a number names points that run on in a clause's text, or its unnumbered paragraphs.
    private func holds(_ counters: [Counter], from start: Int, in clause: Int) -> Bool {
        let lines = entries[clause].lines.prefix(Self.mostLinesSearched)
        if isWritten(Citation(counters: counters).text, in: lines) { return true }
        if counters[start].likelyStyle == .decimal, !counters[start].isBracketed, !isWritten(counters[start], in: lines)
        {
            return false
        }
        let paragraph =
            counters[start].isBracketed && start == counters.count - 1 ? counters[start].value(in: .decimal) : nil
        if let paragraph, lastChild(of: clause) == nil, (1...lines.count).contains(paragraph) { return true }
        return counters[start...].allSatisfy { isWritten($0, in: lines) }
    }

    private func isWritten(_ counter: Counter, in lines: Range<Int>) -> Bool {
        ["(\(counter.text))", "\(counter.text))", counter.likelyStyle == .decimal ? nil : "\(counter.text). "].contains
        {
            $0.map { isWritten($0, in: lines) } == true
        }
    }

    /// Whether a label stands as a word of its own in some lines, outside any reference.
    private func isWritten(_ label: String, in lines: Range<Int>) -> Bool {
        outline.notice.text.withBytes { whole in
            label.withBytes { label in
                lines.contains { line in
                    let text = whole.part(outline.notice.lines[line].range)
                    var from = 0
                    while let start = text.index(of: label, from: from) {
                        from = start + 1
                        let isWord =
                            !text.at(start - 1).isAlphanumeric && !text.at(start - 1).isOne(of: "(.")
                            && (label[label.count - 1] == ")" || label[label.count - 1] == .space
                                || !text.at(start + label.count).isDigit)
                        if isWord, mentionRanges[line]?.contains(where: { $0.contains(start) }) != true { return true }
                    }
                    return false
                }
            }
        }
    }
}
