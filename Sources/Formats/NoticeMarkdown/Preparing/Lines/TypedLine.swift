import HTMLParser
import TextScanning

/// One line of Markdown, split into its quote marks, its indent and the rest.
struct TypedLine {
    /// The marks of the quotes that start at the left edge.
    let quoteMarks: Bytes
    let quoteDepth: Int
    /// In columns after the quote marks, with a tab stop at every fourth.
    let indent: Int
    /// What follows the indent, without the line end.
    let content: Bytes

    var isBlank: Bool { content.isEmpty }
    /// The content without the marks of any quotes that are indented.
    var unquoted: Bytes { content.part(from: content.skip(from: 0) { $0.isSpace || $0 == ">" }) }

    init(_ line: Bytes) {
        var index = 0
        var depth = 0
        while line.at(index) == ">" {
            index += line.at(index + 1) == .space ? 2 : 1
            depth += 1
        }
        quoteMarks = line.part(0..<index)
        quoteDepth = depth
        var column = 0
        while line.at(index) == .space || line.at(index) == .tab {
            column += line[index] == .tab ? 4 - column % 4 : 1
            index += 1
        }
        indent = column
        var end = line.count
        while end > index, line[end - 1] == .lineFeed || line[end - 1] == .carriageReturn { end -= 1 }
        content = line.part(index..<end)
    }

    /// The length of the bullet or number that makes the line a list item to CommonMark.
    var listMarkerLength: Int? {
        let digits = content.skip(from: 0, while: \.isDigit)
        guard digits <= 9, content.at(digits).isOne(of: digits == 0 ? "-+*" : ".)"), content.at(digits + 1).isSpace,
            !isRule
        else { return nil }
        return digits + 1
    }

    /// Whether the line is a rule, or the underline of a heading.
    var isRule: Bool {
        content.at(0).isOne(of: "-*_=") && content.allSatisfy { $0 == content[0] || $0.isSpace }
    }

    var isHeading: Bool {
        content.at(0) == "#" && content.at(content.skip(from: 0) { $0 == "#" }) <= .space
    }
}

/// Follows the fences, comments and blocks of HTML in which libcmark reads no Markdown.
struct VerbatimBlock {
    private enum End {
        case fence(mark: UInt8, length: Int)
        case text(StaticString)
        case blankLine
    }

    private var end: End?
    /// Whether the block is in a quote that is indented or follows a list marker.
    private(set) var isQuoted = false

    /// Whether the open block is HTML that a blank line ends.
    var isMarkup: Bool {
        if case .blankLine = end { true } else { false }
    }

    /// Whether the open block is a fence, or an element such as `<pre>`.
    var holdsCode: Bool { end != nil && !isMarkup }

    /// Whether the line belongs to a block that an earlier line opened.
    mutating func holds(_ line: TypedLine) -> Bool {
        switch end {
        case nil:
            return false
        case .fence(let mark, let length):
            let text = (isQuoted ? line.unquoted : line.content).trimmed
            if text.count >= length, text.allSatisfy({ $0 == mark }) { end = nil }
        case .text(let closer):
            if line.content.index(of: closer) != nil { end = nil }
        case .blankLine:
            if line.isBlank || (isQuoted && line.unquoted.isEmpty) { end = nil }
            return end != nil
        }
        return true
    }

    /// Opens the block that the line starts, also after a list marker, and returns whether there is one.
    @discardableResult
    mutating func open(_ line: TypedLine) -> Bool {
        guard !line.content.at(0).isLetter else { return false }
        let start = line.content.skip(from: line.listMarkerLength ?? 0) { $0.isSpace || $0 == ">" }
        let text = line.content.part(from: start)
        let mark = text.at(0)
        isQuoted = line.content.part(0..<start).contains(UInt8(ascii: ">"))
        if mark == "`" || mark == "~" {
            let length = text.skip(from: 0) { $0 == mark }
            guard length >= 3, mark == "~" || text.index(of: mark, from: length) == nil else { return false }
            end = .fence(mark: mark, length: length)
            return true
        }
        guard mark == "<" else { return false }
        if let closer = Self.closer(of: text) {
            if text.index(of: closer) == nil { end = .text(closer) }
            return true
        }
        let name = text.part(from: text.at(1) == "/" ? 2 : 1)
        let length = name.skip(from: 0) { $0.isAlphanumeric || $0 == "-" }
        let isAlone = text.index(of: UInt8(ascii: ">")) == text.trimmed.count - 1
        guard length > 0, name.at(length) <= .space || name.at(length).isOne(of: "/>"),
            isAlone || Tag(name: name.part(0..<length).keyword).isBlock
        else { return false }
        end = .blankLine
        return true
    }

    mutating func close() {
        end = nil
    }

    private static func closer(of text: Bytes) -> StaticString? {
        if text.has("<!--") { return "-->" }
        if text.has("<pre"), !text.at(4).isLetter { return "</pre>" }
        if text.has("<script") { return "</script>" }
        if text.has("<style") { return "</style>" }
        if text.has("<textarea") { return "</textarea>" }
        return text.has("<?") ? "?>" : nil
    }
}
