import TextScanning

/// Lays text out in lines of at most 78 display columns, with indents and hanging labels.
struct LineWrapper {
    static let width = 78
    /// Deeper nesting stops moving right, so that some room is always left for words.
    private static let deepestIndent = 40

    var output: [UInt8] = []
    var indent = 0 {
        didSet { indent = min(indent, Self.deepestIndent) }
    }

    /// The columns that labels have filled on the current line.
    private(set) var column = 0
    private var isAtStart = true
    private var owesBlankLine = false

    var room: Int { Self.width - indent }

    /// Asks for an empty line before the next text, unless a label is waiting for that text.
    mutating func separate() {
        if column == 0 { owesBlankLine = true }
    }

    /// Starts or continues a line with a label. The next text follows it.
    mutating func hang(_ label: [UInt8]) {
        beginLine()
        output += label
        output.append(.space)
        column += DisplayWidth.of(label) + 1
    }

    /// Ends a line that holds only labels.
    mutating func endLabels() {
        if column > 0 { endLine() }
    }

    /// Writes one line as it is.
    mutating func verbatim(_ line: some Collection<UInt8>) {
        beginLine()
        output += line
        endLine()
    }

    /// Wraps `text`, in which a line feed forces a break.
    mutating func wrap(_ text: Bytes) {
        var start = 0
        while start < text.count {
            let end = text.index(of: .lineFeed, from: start) ?? text.count
            var rest = text.part(start..<end)
            repeat {
                beginLine()
                let length = Self.fittingLength(of: rest, in: max(1, Self.width - column))
                output.put(bytes: rest.part(0..<length))
                endLine()
                rest = rest.part(from: rest.skip(from: length) { $0 == .space })
            } while !rest.isEmpty
            start = end + 1
        }
    }

    private mutating func beginLine() {
        if owesBlankLine && !isAtStart { output.append(.lineFeed) }
        owesBlankLine = false
        isAtStart = false
        guard column < indent else { return }
        output.append(contentsOf: repeatElement(.space, count: indent - column))
        column = indent
    }

    private mutating func endLine() {
        while output.last == .space { output.removeLast() }
        output.append(.lineFeed)
        column = 0
    }

    /// How many bytes go on a line of `room` columns. A word or an address that is too long is left whole.
    private static func fittingLength(of text: Bytes, in room: Int) -> Int {
        // No character is wider than its bytes are many.
        if text.count <= room { return text.count }
        let (overflow, isSpaced) = DisplayWidth.overflow(of: text, in: room)
        guard overflow < text.count else { return text.count }
        var space = overflow
        while space > 0, text[space] != .space { space -= 1 }
        if isSpaced, space > 0 { return space }
        // Text without spaces can usually break just where it overflows, unless that is in an address.
        let word = text.part(space..<overflow)
        if overflow > space,
            word.scan(from: 0, for: { bytes, _ in (bytes .== 0x3C) .| (bytes .== 0x3A) }) == word.count,
            DisplayWidth.allowsBreak(between: text.scalar(before: overflow), and: text.scalar(at: overflow).value)
        {
            return overflow
        }
        return unspacedBreak(in: text, from: space, overflow: overflow)
    }

    /// The last place to break up to `overflow`, or else the first after it. `start` is 0 or the last space.
    private static func unspacedBreak(in text: Bytes, from start: Int, overflow: Int) -> Int {
        var index = start
        var lastBreak = 0
        var previous: UInt32 = 0
        var isInAddress = false
        while index < text.count {
            let (value, length) = text.scalar(at: index)
            if value == 0x20 {
                isInAddress = false
                lastBreak = index
            } else if !isInAddress, index > 0, max(value, previous) >= 0x200B {
                if DisplayWidth.allowsBreak(between: previous, and: value) { lastBreak = index }
            }
            if value == 0x3C || (value == 0x3A && text.at(index + 1) == "/") { isInAddress = true }
            if value == 0x3E || value == 0x3002 || value == 0x3001 || value == 0xFF0C { isInAddress = false }
            if index >= overflow, lastBreak > 0 { return lastBreak }
            previous = value
            index += length
        }
        return text.count
    }
}
