import NoticeText
import TextScanning

/// What makes a line an item of a list: one of CommonMark's markers, or a label that it does not know.
struct ClauseMarker {
    enum Kind: Equatable {
        case bullet
        case number(delimiter: UInt8)
        case label(ClauseOpening.Shape)
    }

    let kind: Kind
    /// Whether a series can start with this marker.
    let isFirst: Bool
    let indent: Int
    /// In bytes, with any marks of emphasis before a label.
    let length: Int
    /// The column at which the wording starts.
    let wordingColumn: Int
    /// Whether a label is a word of its own, with no emphasis.
    let isPlainWord: Bool
    /// The wording on the marker's line.
    let wording: Bytes

    var isLabel: Bool {
        if case .label = kind { true } else { false }
    }

    /// Whether this is a label such as `4.2`.
    var isDecimal: Bool {
        if case .label(let shape) = kind { shape.joinedNumbers > 0 } else { false }
    }

    init?(_ line: TypedLine) {
        let text = line.content
        if let end = line.listMarkerLength {
            kind = end == 1 ? .bullet : .number(delimiter: text[end - 1])
            isFirst = end == 1 || (end == 2 && text[0] == "1")
            length = end
        } else if let opening = ClauseOpening(text) {
            kind = .label(opening.shape)
            isFirst = opening.isFirst
            length = opening.range.upperBound
        } else {
            return nil
        }
        indent = line.indent
        isPlainWord = !text[0].isOne(of: "*_") && text.at(length).isSpace
        wording = text.part(from: text.skip(from: length, while: \.isSpace))
        guard !wording.isEmpty else { return nil }
        var column = indent + length
        for byte in text.part(length..<text.count - wording.count) { column += byte == .tab ? 4 - column % 4 : 1 }
        wordingColumn = column > indent + length + 4 ? indent + length + 1 : column
    }

    /// Whether the two are in line at the left, give or take a space, or at the right as `viii.` and `ix.` may be.
    func isAligned(with other: ClauseMarker) -> Bool {
        abs(indent - other.indent) < 2 || (kind == other.kind && indent + length == other.indent + other.length)
    }
}

/// Signs by which a line of wording is told from code, and a new clause from a sentence that was wrapped.
extension Bytes {
    var looksLikeCode: Bool {
        let text = trimmed
        let signs: [StaticString] = [" = ", ";;", "()", " := ", " => ", " && ", "    ", "\t", "$ "]
        return text.at(text.count - 1).isOne(of: "{}") || signs.contains { text.index(of: $0) != nil }
    }

    /// Whether the line has at least so many words. Chinese and Japanese are counted by their length.
    func hasWords(_ least: Int) -> Bool {
        count { $0 == .space } >= least - 1 || (at(0) >= 0xE0 && count >= 6 * least)
    }

    /// Whether the last word is one that a clause's number may follow in a reference.
    var endsWithReference: Bool {
        let text = trimmed
        let word = text.part(from: (text.lastIndex(of: .space) ?? -1) + 1)
        let names: [StaticString] = ["section", "clause", "paragraph", "article", "subsection", "subclause", "§"]
        return names.contains {
            word.has($0) && word.count <= $0.utf8CodeUnitCount + 1 && word.at(word.count - 1) != ":"
        }
    }

    /// Whether the line stops at the end of a clause or is too short to have been wrapped.
    var endsClause: Bool {
        let text = trimmed
        return text.count < 50 || text.at(text.count - 1).isOne(of: ":;.*_>\\") || text.at(text.count - 1) >= 0x80
    }
}
