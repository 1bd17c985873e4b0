import TextScanning

/// Escapes what opens a line as a list's marker does, and is wording: a sign, a date, or the asterisk of a note.
enum FalseMarkers {
    /// How many lines are searched for another item of the same list.
    private static let reach = 40

    /// A quick test of the start of a line, which turns most away.
    static func mayOpen(_ text: Bytes) -> Bool {
        text.at(0).isDigit
            ? isDate(text)
            : text.has("+ ") || (text.at(0).isOne(of: "-*") && text.at(1) == .space && isAmount(text.part(from: 2)))
    }

    /// `firstNoteMark` is the offset in the source of the first asterisk that may call for a note.
    static func escape(_ lines: inout LineEditor, firstNoteMark: Int?) {
        var verbatim = VerbatimBlock()
        for number in 0..<lines.count {
            let line = lines[number]
            guard !verbatim.holds(line), !verbatim.open(line), line.indent < 4, let length = line.listMarkerLength
            else { continue }
            let isAfterMark = firstNoteMark.map { $0 < lines.sourceStart(of: number) } == true
            guard length == 1 ? isSign(number, in: lines, isAfterMark: isAfterMark) : isDate(line.content) else {
                continue
            }
            lines.replace(number..<number + 1) { output in
                output.put(bytes: line.quoteMarks)
                output.putSpaces(line.indent)
                output.put(bytes: line.content.part(0..<length - 1))
                output.put("\\")
                output.put(bytes: line.content.part(from: length - 1))
            }
        }
    }

    private static func isSign(_ number: Int, in lines: LineEditor, isAfterMark: Bool) -> Bool {
        let text = lines[number].content
        let wording = text.part(from: 2).trimmed
        guard !wording.isEmpty, !wording.has("\u{F8F0}") else { return false }
        if text[0] == "+", wording.count(where: \.isDigit) >= 7,
            wording.allSatisfy({ $0.isDigit || $0.isOne(of: " ()-/") })
        {
            return true
        }
        guard !hasSibling(number, in: lines, step: -1), !hasSibling(number, in: lines, step: 1) else { return false }
        let above = lines[number - 1]
        let last = above.content.trimmed.last ?? 0
        if text[0] == "*", isAfterMark, lines[number].indent == 0 {
            return (above.isBlank ? lines[number - 2].content.trimmed.last : last) != UInt8(ascii: ":")
        }
        let isMidSentence =
            !above.isHeading && above.quoteDepth == lines[number].quoteDepth
            && (last.isWordByte || last.isOne(of: ")%"))
        // A short line above is more likely a caption, and an item above it the parent of a list.
        guard isMidSentence, above.content.hasWords(6),
            above.listMarkerLength == nil || text[0] == "+" && isAmount(wording)
        else { return false }
        return isAmount(wording) || text[0] == "+"
    }

    /// Whether an item with the same bullet stands above or below, with only its own lines between.
    private static func hasSibling(_ number: Int, in lines: LineEditor, step: Int) -> Bool {
        let own = lines[number]
        for other in stride(from: number + step, through: number + step * reach, by: step) {
            let line = lines[other]
            if line.listMarkerLength == 1, line.content[0] == own.content[0], abs(line.indent - own.indent) < 2 {
                return true
            }
            if line.isHeading || (!line.isBlank && line.indent <= own.indent && lines[other - 1].isBlank) { break }
        }
        return false
    }

    private static func isAmount(_ text: Bytes) -> Bool {
        text.at(0).isDigit || text.at(0) == "$" || text.has("€") || text.has("£")
    }

    /// Such as `03. 04. 2025`.
    private static func isDate(_ text: Bytes) -> Bool {
        var index = 0
        for most in [31, 12] {
            let end = text.skip(from: index, while: \.isDigit)
            guard end - index <= 2, text.has(". ", at: end), let number = Int(text.part(index..<end).string),
                (1...most).contains(number)
            else { return false }
            index = end + 2
        }
        return (text.has("19", at: index) || text.has("20", at: index))
            && text.skip(from: index, while: \.isDigit) == index + 4
    }
}
