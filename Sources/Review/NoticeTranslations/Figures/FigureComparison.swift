import NoticeDiff
import NoticeText
import TextScanning

/// Finds the numbers, dates, addresses and cited clauses that only one side of a pair has.
///
/// It compares sets, since a figure that is said twice may be translated once.
struct FigureComparison {
    /// One side of a pair, as the other side's figures look for themselves in it.
    private struct Side {
        let figures: [Figure]
        private let passages: ArraySlice<Edition.Passage>
        let numerals: Numerals
        private var readings: Set<String> = []
        private var parts: Set<String> = []
        private var months: Set<String> = []

        init(_ passages: ArraySlice<Edition.Passage>, numerals: Numerals) {
            (self.passages, self.numerals) = (passages, numerals)
            figures = passages.flatMap(\.figures)
            for figure in figures {
                if figure.kind == .month {
                    months.formUnion(figure.readings)
                } else {
                    readings.formUnion(figure.readings)
                }
                parts.formUnion(figure.parts)
            }
            // One side may type a clause's number where the other has a list.
            for citation in passages.compactMap(\.citation) {
                readings.formUnion([citation] + citation.split { !$0.isNumber }.map(String.init))
            }
        }

        /// The figures of `other` that this side does not have in any form.
        func lacking(from other: Side) -> [Figure] {
            var seen: Set<String> = []
            let absent = other.figures.filter {
                !($0.kind == .spelt && $0.isLabel) && seen.insert($0.text + $0.labels.joined()).inserted && !has($0)
            }
            guard !absent.isEmpty else { return [] }
            let text = passages.map { $0.text + " " + $0.links.map(\.written).joined(separator: " ") }.joined()
                .lowercased()
            return text.withBytes { text in absent.filter { !has($0, inWordsOf: text) } }
        }

        /// A figure that both sides have, each time with a unit, and never with the same.
        func inAnotherUnit(than other: Side) -> (own: Figure, other: Figure)? {
            for figure in figures.prefix(200) where figure.unit != nil && !figure.isScaled {
                let (own, others) = (
                    figures.filter { $0.readings[0] == figure.readings[0] },
                    other.figures.filter { $0.readings[0] == figure.readings[0] }
                )
                let units = (own: Set(own.map(\.unit?.kind)), others: Set(others.map(\.unit?.kind)))
                guard let first = others.first, !units.own.union(units.others).contains(nil),
                    units.own.isDisjoint(with: units.others)
                else { continue }
                return (figure, first)
            }
            return nil
        }

        private func has(_ figure: Figure) -> Bool {
            switch figure.kind {
            case .month: return months.contains(figure.readings[0]) || (months.isEmpty && hasNumber(figure.readings[0]))
            case .email, .host:
                // In Korean and Finnish, an ending joins the address.
                return figures.contains { $0.kind == figure.kind && figure.readings[0].hasPrefix($0.readings[0]) }
            case .number, .spelt: break
            }
            if figure.readings.contains(where: readings.contains) { return !citesAnotherClause(than: figure) }
            if figure.parts.isEmpty
                ? hasNumber(figure.readings[0]) : figure.parts.allSatisfy({ hasPart($0, of: figure) })
            {
                return true
            }
            return figures.prefix(200).contains { own in
                if own.kind == .number, own.mayEqual(scaled: figure) { return true }
                if own.unit != nil, figure.unit != nil,
                    own.conversion == figure.readings[0] || figure.conversion == own.readings[0]
                {
                    return true
                }
                guard let first = own.chain?.drop(while: { $0 == "0" }),
                    let second = figure.chain?.drop(while: { $0 == "0" })
                else { return false }
                return first.hasSuffix(second) || second.hasSuffix(first)
            }
        }

        private func hasNumber(_ digits: String) -> Bool {
            digits == "0" || readings.contains(digits) || parts.contains(digits) || months.contains(digits)
        }

        /// The parts of a date may stand in any order, but 1.2 is not 2.1.
        private func hasPart(_ digits: String, of figure: Figure) -> Bool {
            let isDate = figure.parts.count == 3 && figure.parts.contains { $0.utf8.count == 4 }
            return isDate ? hasNumber(digits) : readings.contains(digits)
        }

        /// Whether this side cites the same section with other letters, as 6(b) for 6(c).
        private func citesAnotherClause(than figure: Figure) -> Bool {
            func isLatin(_ labels: [String]) -> Bool {
                !labels.isEmpty && labels.allSatisfy { $0.utf8.allSatisfy(\.isAlphanumeric) }
            }
            guard isLatin(figure.labels) else { return false }
            let same = figures.filter { $0.readings[0] == figure.readings[0] }.map(\.labels)
            return !same.isEmpty && same.allSatisfy { isLatin($0) && !zip($0, figure.labels).allSatisfy(==) }
        }

        private func has(_ figure: Figure, inWordsOf text: Bytes) -> Bool {
            switch figure.kind {
            case .month: false
            case .email, .host:
                figure.readings[0].withBytes { text.index(of: $0) }.map { !text.at($0 - 1).isAlphanumeric } == true
            case .number, .spelt:
                !figure.readings.contains(where: readings.contains)
                    && (figure.value.map { numerals.spells($0, in: text) } == true
                        || (figure.isScaled && figure.value == 1))
            }
        }
    }

    private let comparison: Comparison
    /// For each pair, what only the original has and what only the translation has.
    private var strays: [(lost: [Figure], added: [Figure])] = []
    /// By pair, a figure that the translation gives in another unit.
    private var otherUnits: [Int: (own: Figure, other: Figure)] = [:]
    private let numerals: (original: Numerals, translation: Numerals)

    init(_ comparison: Comparison) {
        self.comparison = comparison
        numerals = (Numerals(comparison.original.language), Numerals(comparison.translation.language))
        for (index, span) in comparison.spans.enumerated() {
            let old = Side(comparison.original.passages[span.old], numerals: numerals.original)
            let new = Side(comparison.translation.passages[span.new], numerals: numerals.translation)
            strays.append((new.lacking(from: old), old.lacking(from: new)))
            otherUnits[index] = new.inAnotherUnit(than: old)
        }
    }

    var findings: [Comparison.Finding] {
        comparison.spans.indices.compactMap { index in
            let span = comparison.spans[index]
            guard !span.old.isEmpty, !span.new.isEmpty else { return nil }
            // A figure that the other side has nearby, and has no counterpart for, was only moved.
            let near = strays[
                max(0, index - Comparison.reachOfMoves)..<min(strays.count, index + Comparison.reachOfMoves + 1)]
            func stays(_ figure: Figure, _ others: KeyPath<(lost: [Figure], added: [Figure]), [Figure]>) -> Bool {
                !near.contains {
                    $0[keyPath: others].contains { $0.readings[0] == figure.readings[0] && $0.labels == figure.labels }
                }
            }
            var lost = strays[index].lost.filter { stays($0, \.added) }
            var added = strays[index].added.filter { stays($0, \.lost) }
            // "example.com" may be translated like any other word.
            if let example = lost.firstIndex(where: { $0.readings == ["example.com"] }),
                let translated = added.firstIndex(where: { $0.kind == .host && !$0.text.includes("example") })
            {
                lost.remove(at: example)
                added.remove(at: translated)
            }
            if lost.isEmpty { added = added.filter { isMissed($0, in: numerals.original) && $0.readings[0] != "2" } }
            if added.isEmpty { lost = lost.filter { isMissed($0, in: numerals.translation) } }
            var name: (Figure) -> String = \.name
            if added.isEmpty, lost.isEmpty, let (own, other) = otherUnits[index] {
                (added, lost, name) = ([own], [other], { $0.name + " " + ($0.unit?.text ?? "") })
            }
            func names(_ figures: [Figure]) -> String {
                figures.prefix(4).map(name).joined(separator: ", ") + (figures.count > 4 ? " and others" : "")
            }
            guard let first = added.first ?? lost.first else { return nil }
            let place = comparison.original.place(of: span.old.lowerBound)
            let own = Self.excerpt(of: comparison.translation.text(of: span.new), around: added.first)
            let other = Self.excerpt(of: comparison.original.text(of: span.old), around: lost.first)
            let problem =
                lost.isEmpty
                ? "this has \(names(added)) in \(own), which \(place), \(other), lacks"
                : added.isEmpty
                    ? "\(place) has \(names(lost)) in \(other), which this, \(own), lacks"
                    : "this has \(names(added)) in \(own), but \(place) has \(names(lost)) in \(other)"
            return comparison.finding(
                .translationFigures, at: index, about: name(first), problem,
                remedy: "correct the translation, or accept \(name(first).quoted()) with 'allow'")
        }
    }

    /// Whether a figure that is merely absent from a text is a finding. One hides in an article, and a month in its inflection.
    private func isMissed(_ figure: Figure, in numerals: Numerals) -> Bool {
        switch figure.kind {
        case .email, .host: true
        case .month: false
        case .number, .spelt:
            numerals.hasNumbers && !figure.isLabel && figure.readings[0] != "1"
                && !(figure.readings[0] == "2" && numerals.hasDual)
        }
    }

    /// A few words on either side of a figure, or the start of the text.
    private static func excerpt(of text: String, around figure: Figure?) -> String {
        guard let figure, text.count > 60, let found = text.lowercased().firstRange(of: figure.text.lowercased()) else {
            return text.quoted(limit: figure == nil ? 40 : 60)
        }
        let offset = text.lowercased()[..<found.lowerBound].count
        var rest = text.dropFirst(max(0, offset - 24))
        if offset > 24, let space = rest.prefix(12).firstIndex(of: " ") { rest = rest[space...].dropFirst() }
        return ((offset > 24 ? "…" : "") + rest).quoted(limit: 44 + figure.text.count)
    }
}

extension Figure {
    fileprivate var name: String { text + labels.map { "(\($0))" }.joined() }
}
