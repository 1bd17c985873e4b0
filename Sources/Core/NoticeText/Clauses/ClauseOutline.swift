import TextScanning

/// A numbered part of a notice.
public struct Clause: Sendable, Hashable {
    /// Its number in full, such as `4.2(a)`, `D.3` or `Schedule 1, 4`.
    public let citation: String
    /// Its heading, or its emphasised or quoted lead-in.
    public let title: String?
    /// The name of the place where it starts: the one that the notice gives it, or else one such as `clause-4-2-a`.
    public let anchor: String
    /// How many clauses it stands in.
    public let depth: Int

    package init(citation: String, title: String?, anchor: String, depth: Int = 0) {
        self.citation = citation
        self.title = title
        self.anchor = anchor
        self.depth = depth
    }
}

/// The numbered clauses of a notice, whether a list, a heading or a stylesheet numbers them or their author typed
/// the numbers.
///
///     for clause in ClauseOutline(document).clauses { print(clause.citation, clause.title ?? "") }
public struct ClauseOutline: Sendable {
    /// What is known of a clause beyond what the public is told.
    struct Entry: Sendable {
        var citation: String
        /// The keys under which references find it. Article IV has both `iv` and `4`.
        var keys: [String]
        /// The key of its own label alone.
        var ownKey: String
        var unit: LegalWords.Unit?
        var parent: Int?
        /// The schedule or chapter that it stands in.
        var part: Int?
        /// Counts the times that the numbers have started again.
        var series = 0
        /// From its first line to the next clause that is not inside it.
        var lines: Range<Int>
        /// Where its list item ends, or a heading ends it. Prose after that may or may not belong to it.
        var sureEnd = Int.max
        var textStart = 0
        var title: ClauseTitle?
        var isHeading = false
        /// Whether the document lacks its anchor.
        var needsAnchor = true
    }

    /// The clauses, in reading order.
    public private(set) var clauses: [Clause] = []
    /// What is wrong with the number of a clause, by its index.
    package private(set) var sequenceProblems: [Int: String] = [:]
    package let notice: NoticeLines
    private(set) var entries: [Entry] = []
    private(set) var byKey: [String: [Int]] = [:]
    /// The clauses whose citation is longer than their label, by the key of that label.
    private(set) var byOwnKey: [String: [Int]] = [:]
    /// The last of the outermost clauses outside any schedule, and the last schedule.
    private(set) var lastSection: Int?
    private(set) var lastPart: Int?

    /// Finds the clauses of a document.
    public init(_ document: Document) {
        self.init(NoticeLines(document))
    }

    package init(_ notice: NoticeLines, reservedAnchors: Set<String> = []) {
        self.notice = notice
        let openings = ClauseStart.all(in: notice)
        guard !openings.isEmpty else { return }
        let builder = OutlineBuilder(openings, in: notice)
        entries = builder.entries
        sequenceProblems = builder.problems
        byKey.reserveCapacity(entries.count)
        for index in entries.indices {
            for key in entries[index].keys { byKey[key, default: []].append(index) }
            let parent = entries[index].parent
            if entries[index].unit?.rank == .attachment {
                lastPart = index
            } else if parent != entries[index].part {
                byOwnKey[entries[index].ownKey, default: []].append(index)
            } else if parent.map({ entries[$0].unit?.rank == .division && entries[$0].part == nil }) ?? true {
                // A list of steps after the last heading is not a section.
                if entries[index].isHeading || lastSection.map({ entries[$0].isHeading }) != true {
                    lastSection = index
                }
            }
        }
        nameClauses(avoiding: reservedAnchors)
    }

    /// The first clause with a citation, however that is punctuated: `4.2(a)` and `4.2.a` are the same.
    public subscript(citation: String) -> Clause? {
        let key = citation.withBytes { text in
            Citation.read(in: text, at: 0).flatMap { $0.end == text.count ? $0.citation.key : nil }
        }
        return clauses.first { $0.citation == citation } ?? key.flatMap { byKey[$0]?.first }.map { clauses[$0] }
    }

    /// The index of the innermost clause that a line stands in.
    package func clause(atLine line: Int) -> Int? {
        let later = entries.partitioningIndex { $0.lines.lowerBound > line }
        return later == 0 ? nil : later - 1
    }

    /// The innermost clause that a line surely stands in, as a reader would cite it.
    package func citedClause(atLine line: Int) -> Int? {
        let next = entries.partitioningIndex { $0.lines.lowerBound > line }
        let later = next < entries.count ? chain(from: entries[next].parent) : []
        return chain(from: clause(atLine: line)).first { line < entries[$0].sureEnd || later.contains($0) }
    }

    /// The number that was typed at the start of a line, such as `Article 3`, if a clause opens there.
    package func typedNumber(atLine line: Int) -> String? {
        guard let index = clause(atLine: line), entries[index].lines.lowerBound == line else { return nil }
        return String(decoding: notice.text[notice.lines[line].range].prefix(entries[index].textStart), as: UTF8.self)
    }

    /// The lines of a clause, with those of the clauses inside it.
    package func lines(ofClause index: Int) -> Range<Int> { entries[index].lines }

    /// The citation of the clause that each anchor stands in, other than the anchors that clauses have as their own.
    package var citationsByInnerAnchor: [String: String] {
        var found: [String: String] = [:]
        for (name, line) in notice.anchors {
            guard let index = clause(atLine: line), clauses[index].anchor != name else { continue }
            // An unnumbered heading has no citation, and the clause before it is not what was meant.
            if !notice.lines[line].isHeading || entries[index].lines.lowerBound == line {
                found[name] = clauses[index].citation
            }
        }
        return found
    }

    /// The anchors that the document lacks, and that anchoring its clauses adds.
    package var addedAnchors: [String] {
        entries.indices.compactMap { entries[$0].needsAnchor ? clauses[$0].anchor : nil }
    }

    /// A clause, and then each that it stands in.
    package func chain(from clause: Int?) -> [Int] {
        clause.map { Array(sequence(first: $0) { entries[$0].parent }) } ?? []
    }

    /// How a message names a clause, such as `4.2 (Fees)`.
    package func name(ofClause index: Int) -> String {
        entries[index].citation + (entries[index].title.map { " (\($0.text.shortened(to: 60)))" } ?? "")
    }

    private mutating func nameClauses(avoiding reserved: Set<String>) {
        var taken = reserved.union(notice.anchors.lazy.map(\.name).filter { $0.hasPrefix("clause-") })
        var repeats: [String: Int] = [:]
        var own = notice.anchors[...]
        clauses.reserveCapacity(entries.count)
        for index in entries.indices {
            let line = entries[index].lines.lowerBound
            own = own.drop { $0.line < line }
            // Where two clauses open on one line, the anchor there is the inner one's.
            let isInnermost = index + 1 == entries.count || entries[index + 1].lines.lowerBound > line
            let given = own.first.flatMap { isInnermost && $0.line == line && opensLine($0.name, line) ? $0.name : nil }
            entries[index].needsAnchor = given == nil
            var anchor = given ?? Self.anchor(for: entries[index].citation)
            if given == nil, !taken.insert(anchor).inserted {
                let stem = anchor
                repeat {
                    repeats[stem, default: 1] += 1
                    anchor = "\(stem)_\(repeats[stem, default: 1])"
                } while !taken.insert(anchor).inserted
            }
            let title = entries[index].title.flatMap { $0.isMarked ? $0.text : nil }
            let depth = entries[index].parent.map { clauses[$0].depth + 1 } ?? 0
            clauses.append(Clause(citation: entries[index].citation, title: title, anchor: anchor, depth: depth))
        }
    }

    /// Whether an anchor is a heading's or a paragraph's own. Word's bookmarks change with each save, so they are not.
    private func opensLine(_ name: String, _ line: Int) -> Bool {
        let line = notice.lines[line]
        if line.isHeading { return true }
        return line.offsetInBlock(0) == 0 && line.openingAnchor != nil && !name.hasPrefix("_")
    }

    private static func anchor(for citation: String) -> String {
        citation.withBytes { text in
            var name = Array("clause-".utf8)
            for byte in text where byte.isWordByte || name.last != UInt8(ascii: "-") {
                name.append(byte.isWordByte ? byte.lowercased : UInt8(ascii: "-"))
            }
            return String(utf8: name.last == UInt8(ascii: "-") ? name.dropLast() : name)
        }
    }
}

extension Array {
    /// The index of the first element that passes a test, where all that pass come after all that fail.
    @inlinable package func partitioningIndex(where passes: (Element) -> Bool) -> Int {
        var range = indices
        while !range.isEmpty {
            let middle = range.lowerBound + range.count / 2
            range = passes(self[middle]) ? range.lowerBound..<middle : middle + 1..<range.upperBound
        }
        return range.lowerBound
    }
}
