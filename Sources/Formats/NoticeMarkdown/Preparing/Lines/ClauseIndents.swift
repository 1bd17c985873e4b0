import NoticeText
import TextScanning

/// Indents sub-clauses as CommonMark needs them, so that they nest as their author indented them.
///
/// It reads one passage at a time, which is a series of clauses up to the next unindented paragraph or heading. A passage
/// that CommonMark reads as it was meant is left alone. In any other, each label gets a bullet before it.
struct ClauseIndents {
    private struct Clause {
        var marker: ClauseMarker
        /// The column at which its content will start.
        var newMargin: Int
    }

    private struct Move {
        var line: Int
        var indent: Int
        var marker: ClauseMarker?
    }

    private static let mostLevels = 12
    /// How many lines are searched for the second clause of a series.
    private static let reach = 60

    private var open: [Clause] = []
    private var moves: [Move] = []
    private var isMisread = false
    private var lastWordingColumn: Int?
    private var quoteDepth = 0
    private var verbatim = VerbatimBlock()
    /// The least indent of the lines of an open block of indented code.
    private var codeIndent: Int?
    /// How far the lines of the open block of code or HTML move.
    private var blockShift = 0
    private var isInParagraph = false
    private var labelLengths: [Int: Int] = [:]

    /// Returns the length of each label that got a bullet, by the offset of its line in the source.
    ///
    /// The length is 0 for a label that cannot be taken off its text as it stands.
    static func rewrite(_ lines: inout LineEditor) -> [Int: Int] {
        var indents = ClauseIndents()
        for number in 0..<lines.count { indents.read(number, of: &lines) }
        indents.endPassage(&lines)
        return indents.labelLengths
    }

    private mutating func read(_ number: Int, of lines: inout LineEditor) {
        let line = lines[number]
        let isCode = codeIndent.map { line.isBlank || line.indent >= $0 } ?? false
        if isCode || verbatim.holds(line) {
            guard blockShift != 0, !line.isBlank, line.quoteDepth == quoteDepth else { return }
            return moves.append(Move(line: number, indent: line.indent + blockShift))
        }
        codeIndent = nil
        blockShift = 0
        if line.quoteDepth != quoteDepth {
            endPassage(&lines)
            isInParagraph = isInParagraph && line.quoteDepth < quoteDepth
            quoteDepth = line.quoteDepth
        }
        guard !line.isBlank else {
            isInParagraph = false
            return
        }
        let marker = ClauseMarker(line)
        if !isInParagraph, marker?.isLabel != true { closeUnindentedLabels(before: line) }
        if let marker, isClause(marker, line: number, of: lines) {
            add(marker, line: number)
            isInParagraph = !verbatim.open(line)
        } else {
            readText(line, number: number, of: &lines)
        }
    }

    /// Labels that merely run on from an item's paragraph end with it, and what is indented below them is the item's.
    private mutating func closeUnindentedLabels(before line: TypedLine) {
        guard let item = open.lastIndex(where: { !$0.marker.isLabel }), item + 1 < open.count,
            open[item + 1].marker.isAligned(with: open[item].marker), line.indent < open[item].marker.wordingColumn + 4
        else { return }
        open.removeSubrange((item + 1)...)
    }

    private mutating func readText(_ line: TypedLine, number: Int, of lines: inout LineEditor) {
        let margin = commonMarkMargin(at: line.indent)
        let owner = open.lastIndex { line.indent >= $0.marker.indent + 2 }
        let newMargin = owner.map { open[$0].newMargin } ?? 0
        if !isInParagraph, line.indent >= margin + 4, !isWording(line, below: lines[number - 2], owner: owner) {
            open.removeLast(open.count - 1 - (owner ?? -1))
            codeIndent = margin + 4
            blockShift = newMargin - margin
            return moves.append(Move(line: number, indent: line.indent + blockShift))
        }
        let isBlock = verbatim.open(line) || line.isHeading || line.isRule
        let continuesParagraph = isInParagraph && !isBlock && line.content[0] != ">"
        isInParagraph = !isBlock
        if !continuesParagraph {
            open.removeLast(open.count - 1 - (owner ?? -1))
            if line.indent < 2 { return endPassage(&lines) }
            if line.indent >= margin + 4 { isMisread = isMisread || !isBlock && line.content[0] != ">" }
        }
        // A line that only looks like an item must stay where it cannot become one.
        guard lastWordingColumn != nil, !(continuesParagraph && (owner == nil || line.listMarkerLength != nil)) else {
            return
        }
        blockShift = newMargin - line.indent
        moves.append(Move(line: number, indent: newMargin))
    }

    /// Whether a line that CommonMark takes for code is a further paragraph of a clause.
    private func isWording(_ line: TypedLine, below previous: TypedLine, owner: Int?) -> Bool {
        guard let lastWordingColumn, line.indent < lastWordingColumn + 4, !line.content.looksLikeCode else {
            return false
        }
        let isUnderLabel = owner.map { open[$0].marker.isLabel } ?? false
        return isMisread || (isUnderLabel && line.content.hasWords(8) && previous.content.last != UInt8(ascii: ":"))
    }

    /// Where the content starts of the innermost item that CommonMark sees around a line with this indent.
    private func commonMarkMargin(at indent: Int) -> Int {
        open.last { !$0.marker.isLabel && $0.marker.wordingColumn <= indent }?.marker.wordingColumn ?? 0
    }

    private func sibling(of marker: ClauseMarker) -> Int? {
        open.lastIndex { $0.marker.kind == marker.kind && marker.isAligned(with: $0.marker) }
    }

    private func isClause(_ marker: ClauseMarker, line number: Int, of lines: LineEditor) -> Bool {
        let isCode = marker.indent >= commonMarkMargin(at: marker.indent) + 4
        guard marker.isLabel else {
            if sibling(of: marker) != nil { return true }
            guard isCode else {
                return marker.isFirst || !isInParagraph || marker.indent < open.last?.marker.wordingColumn ?? 0
            }
            guard marker.isFirst, number > 0, !marker.wording.looksLikeCode else { return false }
            // A hyphen also opens the lines of YAML and of a patch.
            let isSentence = marker.wording.hasWords(4) && marker.wording.last?.isOne(of: ".;,") == true
            return marker.kind != .bullet || isSentence
                || open.last.map { isInParagraph || isMisread || $0.marker.isLabel } == true
        }
        let above = lines[number - 1].content
        let below = lines[number + 1]
        if (isInParagraph && above.endsWithReference) || (below.isRule && below.indent <= marker.indent) {
            return false
        }
        if sibling(of: marker) != nil { return true }
        if isCode, marker.wording.looksLikeCode || Self.isVersionOrAddress(lines[number].content) { return false }
        if isInParagraph {
            let runsOn = ["(b)", "(ii)", "(2)"].contains { (next: StaticString) in marker.wording.index(of: next) != nil
            }
            return marker.isFirst && (above.endsClause && !runsOn || hasSecond(marker, below: number, in: lines))
        }
        // "4.2 million" is an amount, and "(c) 2024" a copyright line.
        let first = marker.wording[0]
        let isDoubtful =
            first.isDigit || marker.wording.has("copyright")
            || (marker.isDecimal && first.isLetter && first == first.lowercased)
        return marker.isFirst || (!isDoubtful && (!isCode || !open.isEmpty || marker.wording.hasWords(4)))
            || hasSecond(marker, below: number, in: lines)
    }

    /// Whether the line opens with numbers such as `1.0.1` or `192.168.1.1`.
    private static func isVersionOrAddress(_ text: Bytes) -> Bool {
        let parts = text.prefix { $0.isDigit || $0 == "." }.split(separator: .fullStop)
        return parts.contains { $0.count > 2 || $0.first == UInt8(ascii: "0") }
    }

    private func hasSecond(_ marker: ClauseMarker, below number: Int, in lines: LineEditor) -> Bool {
        for line in (number + 1...number + Self.reach).lazy.map({ lines[$0] }) where !line.isBlank {
            if let other = ClauseMarker(line), other.kind == marker.kind, other.isAligned(with: marker) { return true }
            if line.indent < marker.indent - 1 { break }
        }
        return false
    }

    private mutating func add(_ marker: ClauseMarker, line number: Int) {
        let isCode = marker.indent >= commonMarkMargin(at: marker.indent) + 4
        if let sibling = sibling(of: marker) {
            open.removeSubrange(sibling...)
        } else {
            while let last = open.last, !holds(last.marker, marker) || open.count == Self.mostLevels {
                open.removeLast()
            }
            let isTooShallow = open.last.map { !$0.marker.isLabel && marker.indent < $0.marker.wordingColumn } ?? false
            let isUnderLabel = open.last.map { $0.marker.isLabel && marker.indent >= $0.marker.indent + 2 } ?? false
            if marker.isLabel ? marker.indent >= 2 : marker.isFirst && (isTooShallow || isUnderLabel || isCode) {
                isMisread = true
            }
        }
        let indent = open.last?.newMargin ?? 0
        open.append(Clause(marker: marker, newMargin: indent + (marker.isLabel ? 2 : marker.length + 1)))
        moves.append(Move(line: number, indent: indent, marker: marker))
        lastWordingColumn = marker.wordingColumn
        blockShift = open[open.count - 1].newMargin - marker.wordingColumn
    }

    /// Whether `inner`, which has no open sibling, starts a level inside `outer`.
    private func holds(_ outer: ClauseMarker, _ inner: ClauseMarker) -> Bool {
        if inner.indent >= outer.indent + 2 {
            // `2.` two spaces in from `1.` is a slip of the hand, and no sub-clause.
            return inner.isFirst || inner.isLabel || outer.isLabel || inner.indent >= outer.wordingColumn
        }
        // Contracts often set 4.1 and its (a) at the same margin.
        guard inner.isAligned(with: outer), inner.isFirst else { return false }
        guard outer.isLabel else { return inner.isLabel && isInParagraph }
        if inner.isLabel { return outer.isDecimal || !inner.isDecimal }
        let isIntroduced = isInParagraph || outer.wording.suffix(4).contains(UInt8(ascii: ":"))
        return isIntroduced && (inner.kind == .bullet || !outer.isDecimal)
    }

    private mutating func endPassage(_ lines: inout LineEditor) {
        guard !moves.isEmpty else { return }
        if isMisread {
            for move in moves { make(move, &lines) }
        }
        open.removeAll(keepingCapacity: true)
        moves.removeAll(keepingCapacity: true)
        isMisread = false
        lastWordingColumn = nil
        blockShift = 0
    }

    private mutating func make(_ move: Move, _ lines: inout LineEditor) {
        let line = lines[move.line]
        if let marker = move.marker, marker.isLabel {
            // A backslash that broke the line above would show at the end of its paragraph.
            lines.dropBackslash(above: move.line)
            labelLengths[lines.sourceStart(of: move.line)] = marker.isPlainWord ? marker.length : 0
        }
        lines.replace(move.line..<move.line + 1) { output in
            output.put(bytes: line.quoteMarks)
            if output.last == UInt8(ascii: ">") { output.append(.space) }
            output.putSpaces(move.indent)
            guard let marker = move.marker, !marker.isLabel else {
                if move.marker != nil { output.put("+ ") }
                return output.put(bytes: line.content)
            }
            output.put(bytes: line.content.part(0..<marker.length))
            output.append(.space)
            output.put(bytes: marker.wording)
        }
    }
}
