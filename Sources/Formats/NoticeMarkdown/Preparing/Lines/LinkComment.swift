import TextScanning

/// A comment in the form of a link definition that leads nowhere, such as `[//]: # (note)`.
///
/// libcmark would publish one that follows a line of text, and make the note of another the title of a link.
struct LinkComment {
    /// What to leave out.
    private(set) var range: Range<Int>
    private(set) var isClosed = true

    /// Whether the `]:` at `labelEnd` may belong to one.
    static func mayStand(in text: Bytes, labelEnd: Int) -> Bool {
        text.has("[//", at: labelEnd - 3) || endOfNowhere(in: text, labelEnd: labelEnd) != nil
    }

    init?(in text: Bytes, line: Range<Int>, followsBlankLine: Bool) {
        let near = text.part(0..<line.upperBound)
        guard let labelEnd = near.index(of: "]:", from: line.lowerBound), Self.mayStand(in: near, labelEnd: labelEnd),
            let start = text[line.lowerBound..<labelEnd].lastIndex(of: UInt8(ascii: "[")), text.at(start + 1) != "^",
            text.at(start - 1) != "\\", text[line.lowerBound..<start].count(where: { $0 == "`" }) % 2 == 0
        else { return nil }
        let label = text.part(start + 1..<labelEnd)
        let isNamedComment = label.spells("comment") || !label.contains(where: \.isWordByte)
        let opensLine = text[line.lowerBound..<start].allSatisfy { $0.isSpace || $0 == ">" }
        let nowhere = Self.endOfNowhere(in: near, labelEnd: labelEnd) ?? labelEnd + 2
        let note = near.skip(from: nowhere) { $0 == .space || $0 == .tab }
        var end = text.lineEnd(from: note)
        // Any other label may be that of a real link to the top of the page, or of a field in a form.
        guard isNamedComment || (opensLine && text.at(note).isOne(of: "(\"'")) else { return nil }
        if text.at(note).isOne(of: "(\"'") {
            let closer = text[note] == "(" ? UInt8(ascii: ")") : text[note]
            while !text.part(note + 1..<end).trimmed.reversed().starts(with: [closer]) {
                let next = text.lineEnd(from: min(text.count, end + (text.has("\r\n", at: end) ? 2 : 1)))
                guard !text.part(end..<next).trimmed.isEmpty, next - note < 10_000 else {
                    end = text.lineEnd(from: note)
                    let last = text[note + 1..<end].lastIndex(of: closer)
                    isClosed = last != nil
                    end = last.map { $0 + 1 } ?? end
                    break
                }
                end = next
            }
        }
        range = (isNamedComment || !followsBlankLine ? start : nowhere)..<end
    }

    private static func endOfNowhere(in text: Bytes, labelEnd: Int) -> Int? {
        let start = text.skip(from: labelEnd + 2) { $0 == .space || $0 == .tab }
        let end = start + (text.at(start) == "#" ? 1 : text.has("<>", at: start) ? 2 : 0)
        return end > start && (text.at(end) <= .space || text.at(end).isOne(of: "(\"'")) ? end : nil
    }
}
