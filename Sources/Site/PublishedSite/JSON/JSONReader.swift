import NoticeText
import TextScanning

/// JSON that is malformed, or is not what its reader expected.
package struct JSONError: Error, Equatable {
    package var message: String
    package var position: SourcePosition
}

/// Reads JSON in one pass, straight into the caller's types.
///
///     try json.beginObject()
///     while let key = try json.nextKey() {
///         switch key {
///         case "title": title = try json.string()
///         default: try json.skipValue()
///         }
///     }
package struct JSONReader {
    /// A member's name. Matching it against a literal allocates nothing.
    package struct Key {
        fileprivate let written: Bytes
        fileprivate let hasEscapes: Bool

        package var string: String { hasEscapes ? JSONReader.unescaped(written) : written.string }

        @inline(__always)
        package static func ~= (name: StaticString, key: Key) -> Bool {
            key.hasEscapes ? key.string.utf8.elementsEqual(name.bytes) : key.written.hasSameBytes(as: name.bytes)
        }
    }

    package static let depthLimit = 64

    private let source: Bytes
    private var offset = 0
    /// Where the latest value or key starts.
    private var tokenStart = 0
    private var depth = 0
    private var isFirst = true

    /// Passes a reader to `body`, and then requires that only white space is left.
    package static func read<Value>(
        _ bytes: [UInt8], _ body: (inout JSONReader) throws(JSONError) -> Value
    ) throws(JSONError) -> Value {
        try bytes.withBytes { source throws(JSONError) in
            // Editors on Windows add a byte order mark.
            let text = source.starts(with: [0xEF, 0xBB, 0xBF]) ? source.part(from: 3) : source
            var reader = JSONReader(source: text)
            let value = try body(&reader)
            _ = reader.peek()
            guard reader.offset == text.count else { throw reader.expected("the end of the file") }
            return value
        }
    }

    private init(source: Bytes) {
        self.source = source
    }

    /// An error at the latest key, value or closing bracket.
    package func error(_ message: String) -> JSONError {
        var finder = PositionFinder(source)
        return JSONError(message: message, position: finder.position(at: tokenStart))
    }

    // MARK: Objects and arrays

    package mutating func beginObject() throws(JSONError) { try begin("{", "an object") }

    package mutating func beginArray() throws(JSONError) { try begin("[", "a list") }

    /// The next member's name, or nil at the end of the object. The caller must read or skip its value.
    package mutating func nextKey() throws(JSONError) -> Key? {
        guard try advance(until: "}") else { return nil }
        let key = try quoted("a key in double quotation marks")
        let start = tokenStart
        guard peek() == ":" else { throw expected("':'") }
        offset = offset + 1
        tokenStart = start
        return key
    }

    /// Whether the array has another element. The caller must read or skip it.
    package mutating func nextElement() throws(JSONError) -> Bool { try advance(until: "]") }

    package mutating func array<Element>(
        of element: (inout JSONReader) throws(JSONError) -> Element
    ) throws(JSONError) -> [Element] {
        var elements: [Element] = []
        try beginArray()
        while try nextElement() { elements.append(try element(&self)) }
        return elements
    }

    // MARK: Single values

    package mutating func string() throws(JSONError) -> String { try quoted("a string").string }

    package mutating func stringOrNull() throws(JSONError) -> String? { take("null") ? nil : try string() }

    package mutating func bool() throws(JSONError) -> Bool {
        if take("true") { return true }
        guard take("false") else { throw expected("true or false") }
        return false
    }

    package mutating func integer() throws(JSONError) -> Int {
        guard let value = Int(try number("a whole number").string) else { throw expected("a whole number") }
        return value
    }

    /// Passes over one value of any kind, checking its syntax.
    package mutating func skipValue() throws(JSONError) {
        switch peek() {
        case "{":
            try beginObject()
            while try nextKey() != nil { try skipValue() }
        case "[":
            try beginArray()
            while try nextElement() { try skipValue() }
        case "\"": _ = try quoted("a string")
        default: if !take("null"), !take("true"), !take("false") { _ = try number("a value") }
        }
    }

    // MARK: Tokens

    private func expected(_ what: String) -> JSONError {
        error(tokenStart < source.count ? "expected \(what)" : "the file ends where \(what) should be")
    }

    /// Moves to the next token and returns its first byte, or 0 at the end.
    @inline(__always)
    private mutating func peek() -> UInt8 {
        offset = source.skip(from: offset) { $0 == .space || $0 == .lineFeed || $0 == .tab || $0 == .carriageReturn }
        tokenStart = offset
        return source.at(offset)
    }

    private mutating func take(_ word: StaticString) -> Bool {
        let wanted = word.bytes
        guard peek() == wanted[0], source.has(wanted, at: offset) else { return false }
        offset += wanted.count
        return true
    }

    private mutating func begin(_ bracket: Unicode.Scalar, _ what: String) throws(JSONError) {
        guard peek() == bracket else { throw expected(what) }
        guard depth < Self.depthLimit else { throw error("values are nested more than \(Self.depthLimit) deep") }
        offset = offset + 1
        depth = depth + 1
        isFirst = true
    }

    private mutating func advance(until bracket: Unicode.Scalar) throws(JSONError) -> Bool {
        defer { isFirst = false }
        let next = peek()
        if next == bracket {
            offset = offset + 1
            depth = depth - 1
            return false
        }
        if !isFirst {
            guard next == "," else { throw expected("',' or '\(bracket)'") }
            offset += 1
        }
        return true
    }

    private mutating func number(_ what: String) throws(JSONError) -> Bytes {
        if peek() == "-" { offset += 1 }
        if source.at(offset) == "0" { offset += 1 } else { try digits(what) }
        if source.at(offset) == "." {
            offset += 1
            try digits(what)
        }
        if source.at(offset).lowercased == "e" {
            offset += source.at(offset + 1).isOne(of: "+-") ? 2 : 1
            try digits(what)
        }
        return source.part(tokenStart..<offset)
    }

    private mutating func digits(_ what: String) throws(JSONError) {
        guard source.at(offset).isDigit else { throw expected(what) }
        offset = source.skip(from: offset) { $0.isDigit }
    }

    private mutating func quoted(_ what: String) throws(JSONError) -> Key {
        guard peek() == "\"" else { throw expected(what) }
        let start = offset + 1
        var hasEscapes = false
        offset = start
        while true {
            let end = source.endOfPlainJSON(from: offset)
            guard source.at(end) >= .space else { throw error("this string has no closing quotation mark") }
            offset = end + 1
            if source[end] == "\"" { return Key(written: source.part(start..<end), hasEscapes: hasEscapes) }
            _ = try escape()
            hasEscapes = true
        }
    }

    /// Decodes the inside of a string that `quoted(_:)` has accepted.
    private static func unescaped(_ written: Bytes) -> String {
        var reader = JSONReader(source: written)
        var text: [UInt8] = []
        while reader.offset < written.count {
            let end = written.endOfPlainJSON(from: reader.offset)
            text += written.part(reader.offset..<end)
            reader.offset = end + 1
            if end < written.count, let scalar = try? reader.escape() { text += scalar.utf8 }
        }
        return String(utf8: text)
    }

    private mutating func escape() throws(JSONError) -> Unicode.Scalar {
        let letter = source.at(offset)
        offset += 1
        switch letter {
        case "\"", "\\", "/": return Unicode.Scalar(letter)
        case "b": return "\u{8}"
        case "f": return "\u{C}"
        case "n": return "\n"
        case "r": return "\r"
        case "t": return "\t"
        case "u":
            guard var value = codeUnit(at: offset) else { break }
            offset += 4
            if 0xD800..<0xDC00 ~= value, source.at(offset) == "\\", source.at(offset + 1) == "u",
                let low = codeUnit(at: offset + 2), 0xDC00..<0xE000 ~= low
            {
                value = 0x10000 + (value - 0xD800) << 10 + (low - 0xDC00)
                offset += 6
            }
            return Unicode.Scalar(value) ?? "\u{FFFD}"
        default: break
        }
        throw error("this string has an escape that JSON does not allow")
    }

    private func codeUnit(at start: Int) -> UInt32? {
        var value: UInt32 = 0
        for index in start..<start + 4 {
            guard let digit = source.at(index).hexValue else { return nil }
            value = value << 4 | UInt32(digit)
        }
        return value
    }
}
