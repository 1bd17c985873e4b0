import NoticeText
import TextScanning

/// Accounts for every word of a source, by looking for it in the finished document.
///
/// A reader goes through its source a second time, and hands over all the text that it had no reason to leave out.
/// Text that is missing then is a fault of ours, and is reported as lost. Text that is found gets its origin.
package struct WordAudit {
    private let published: Bytes
    private var cursor = 0
    /// Text is nearly always found at the cursor. This bounds the searching for text that moved or is missing.
    private var searchBudget: Int
    /// Where the text last matched has white space between two words, but the document has none.
    private var joint: Int?
    /// The descriptions of pictures, which the source does not have as text.
    private var pictures: ArraySlice<Range<Int>>
    /// Where the text last matched starts.
    private var matchStart = 0
    private var origins: [TextOrigin] = []

    /// Lends `body` an audit of the document, and returns its lines with the origin of all that was found in them.
    @discardableResult
    package static func run(on document: Document, expectedBytes: Int = 0, _ body: (inout WordAudit) -> Void)
        -> TracedLines
    {
        let notice = NoticeLines(document, expectedBytes: expectedBytes)
        let pictures = notice.spans.compactMap { $0.kind == .picture ? $0.range : nil }
        var origins = notice.text.withBytes { text in
            var audit = WordAudit(published: text, searchBudget: 20_000_000 + 8 * text.count, pictures: pictures[...])
            audit.origins.reserveCapacity(notice.spans.count)
            body(&audit)
            return audit.origins
        }
        // A table's caption, head and foot may have moved.
        if origins.indices.dropFirst().contains(where: {
            origins[$0].range.lowerBound < origins[$0 - 1].range.lowerBound
        }) {
            origins.sort { $0.range.lowerBound < $1.range.lowerBound }
        }
        return TracedLines(notice, origins: origins)
    }

    /// Counts words, which are runs of letters and digits. Chinese and Japanese count by the character.
    package static func wordCount(_ text: Bytes) -> Int {
        var index = 0
        var count = 0
        var isInWord = false
        while index < text.count {
            let (value, length) = text.scalar(at: index)
            let isWording =
                value < 0x80 ? text[index].isAlphanumeric : Unicode.Scalar(value).map(TypedLabel.isWording) ?? false
            if isWording, !isInWord || DisplayWidth.isIdeographic(value) { count += 1 }
            isInWord = isWording || (isInWord && value > 0x20 && value != 0xA0)
            index += length
        }
        return count
    }

    /// Reports the next text of the source as lost, unless the document has it with its words still apart.
    package mutating func expect(_ text: Bytes, at offset: Int, isTyped: Bool = true, findings: inout Findings) {
        joint = nil
        while let picture = pictures.first, picture.lowerBound <= published.skip(from: cursor, while: Self.isPassedOver)
        {
            cursor = max(cursor, pictures.removeFirst().upperBound)
        }
        matchStart = .max
        let isFound = find(text)
        if matchStart < cursor {
            origins.append(TextOrigin(range: matchStart..<cursor, offset: offset, isTyped: isTyped))
        }
        if !isFound {
            guard !text.hasWording else { return findings.add(.unexplained, of: text.string, at: offset) }
            findings.add(
                .textLost, at: offset, "left out the mark \(text.trimmed.string.quoted()); write what it means in words"
            )
        } else if let joint {
            let start = (published[..<joint].lastIndex { !$0.isAlphanumeric } ?? -1) + 1
            let word = published.part(start..<published.skip(from: joint, while: \.isAlphanumeric))
            findings.add(
                .wordsJoined, at: offset,
                "two words have become \(word.string.quoted()); put an ordinary space between them, "
                    + "or delete the control character there")
        }
    }

    /// Whether there is a symbol that says something by itself. A plain tick is none, since it also serves as a bullet.
    private static func hasMeaningfulMark(_ text: Bytes) -> Bool {
        text.string.unicodeScalars.contains {
            "☑☒✗✘✖❌❎🚫%<≤≥≠±†‡".unicodeScalars.contains($0) || $0.properties.generalCategory == .currencySymbol
        }
    }

    /// Whether a byte may belong to white space or an invisible character, which the comparison ignores on both sides.
    private static func isPassedOver(_ byte: UInt8) -> Bool {
        byte <= .space
            || (byte >= 0x7F && (byte <= 0xA0 || byte == 0xC2 || byte == 0xEF || byte == 0xBB || byte == 0xBF))
    }

    private mutating func find(_ whole: Bytes) -> Bool {
        var text = whole.part(from: whole.skip(from: 0, while: Self.isPassedOver))
        guard !text.isEmpty else { return true }
        if let end = match(text, at: cursor) {
            cursor = end
            return true
        }
        // Bullets and most other lone symbols are not wording.
        guard text.hasWording || Self.hasMeaningfulMark(text) else { return true }
        // A typed bullet has become the marker of a list.
        // The first byte of `·` is also that of a no-break space, and so has been passed over.
        let opening = whole.part(from: max(0, whole.count - text.count - (text[0] & 0xC0 == 0x80 ? 1 : 0)))
        let first = opening.part(0..<min(opening.count, opening.scalar(at: 0).length))
        if TypedLabel.isTypedBullet(first) {
            text = opening.part(from: opening.skip(from: first.count, while: Self.isPassedOver))
        }
        guard !text.isEmpty else { return true }
        // A label may stand before the text, and a table's caption, head and foot may have moved.
        let near = min(published.count, cursor + 4096)
        for range in [cursor..<near, max(0, cursor - 65536)..<cursor, 0..<published.count] {
            var start = range.lowerBound
            while searchBudget > 0, let found = published.part(0..<range.upperBound).index(of: text[0], from: start) {
                searchBudget -= 1 + (found - start) >> 4
                if let end = match(text, at: found) {
                    cursor = end
                    return true
                }
                start = found + 1
            }
            searchBudget -= (range.upperBound - start) >> 4
        }
        return false
    }

    /// Where `text` ends, if the document has it at `start`.
    private mutating func match(_ text: Bytes, at start: Int) -> Int? {
        var ours = 0
        var firstJoint: Int?
        let first = published.skip(from: start, while: Self.isPassedOver)
        var theirs = first
        while ours < text.count {
            if theirs < published.count, text[ours] == published[theirs] {
                let length = text.part(from: ours).sharedLength(with: published.part(from: theirs))
                ours += length
                theirs += length
            } else if Self.isPassedOver(text[ours]) {
                // Other control characters stand inside a word, where Word or a PDF had an optional hyphen.
                let parts = text[ours].isSpace || (0x07...0x0D).contains(text[ours]) || published.at(theirs).isDigit
                if text[ours] <= .space, parts, firstJoint == nil,
                    published.at(theirs - 1).isAlphanumeric, published.at(theirs).isAlphanumeric,
                    text.at(text.skip(from: ours, while: Self.isPassedOver)).isAlphanumeric
                {
                    firstJoint = theirs
                }
                ours += 1
            } else if theirs < published.count, Self.isPassedOver(published[theirs]) {
                theirs += 1
            } else {
                searchBudget -= ours >> 2
                return nil
            }
        }
        joint = firstJoint
        // The first byte of a sign such as `§` was passed over.
        matchStart = published.cut(at: first).count
        return theirs
    }
}
