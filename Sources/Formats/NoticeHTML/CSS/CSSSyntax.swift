import NoticeText
import TextScanning

/// The lexical rules of CSS: strings, comments, brackets, names and numbers.
extension Bytes {
    /// The first of `stops` from `start` on that is outside strings, comments and brackets, or `count`.
    func cssIndex(ofAny stops: StaticString, from start: Int) -> Int {
        var index = start
        var depth = 0
        while index < count {
            let byte = self[index]
            if byte.isAlphanumeric || byte == "-" {
                index += 1
                continue
            }
            if byte == "/", at(index + 1) == "*" {
                index = cssCommentEnd(from: index)
                continue
            }
            if depth == 0, byte.isOne(of: stops) { return index }
            switch byte {
            case "\\": index += 1
            case "\"", "'": index = cssStringEnd(from: index)
            case "(", "[", "{": depth += 1
            case ")", "]", "}": depth = Swift.max(0, depth - 1)
            default: break
            }
            index += 1
        }
        return count
    }

    /// The parts between `separators` that are outside strings and brackets, without blank ones.
    func cssSplit(at separators: StaticString) -> [Bytes] {
        var parts: [Bytes] = []
        var start = cssSkipBlank(from: 0)
        while start < count {
            let end = cssIndex(ofAny: separators, from: start)
            if end > start { parts.append(part(start..<end).cssTrimmed) }
            start = cssSkipBlank(from: end + 1)
        }
        return parts
    }

    var cssWords: [Bytes] { cssSplit(at: " \t\n\r") }

    func cssSkipBlank(from start: Int) -> Int {
        var index = skip(from: start, while: \.isSpace)
        while at(index) == "/", at(index + 1) == "*" {
            index = skip(from: cssCommentEnd(from: index), while: \.isSpace)
        }
        return Swift.min(index, count)
    }

    /// The text without white space and comments at either end.
    var cssTrimmed: Bytes {
        let text = part(from: cssSkipBlank(from: 0)).trimmed
        guard text.has("*/", at: text.count - 2), let comment = text.index(of: "/*") else { return text }
        return text.part(0..<comment).trimmed
    }

    /// Reads a name at `index`, with its escapes decoded, and moves past it.
    func cssName(at index: inout Int) -> [UInt8] {
        var name: [UInt8] = []
        while index < count, self[index].isWordByte || self[index].isOne(of: "-_\\") {
            readCharacter(&index, into: &name)
        }
        return name
    }

    /// The value of a quoted string, or `nil` if this is none.
    var cssString: String? {
        guard at(0).isOne(of: "\"'") else { return nil }
        let inner = part(1..<Swift.min(cssStringEnd(from: 0), count))
        var text: [UInt8] = []
        var index = 0
        while index < inner.count { inner.readCharacter(&index, into: &text) }
        return String(utf8: text)
    }

    /// What stands between the brackets, if this is a call of the lowercase function `name(`.
    func cssArguments(of opening: StaticString) -> Bytes? {
        has(opening) ? part(opening.utf8CodeUnitCount..<cssIndex(ofAny: ")", from: opening.utf8CodeUnitCount)) : nil
    }

    /// A length in CSS pixels, where `em` is the size that relative units refer to.
    func cssLength(em: Double = 16) -> Double? {
        let start = at(0).isOne(of: "+-") ? 1 : 0
        let end = skip(from: start) { $0.isDigit || $0 == "." }
        // Exports have several lengths on every span, so the number is read without making a string.
        var digits = 0.0
        var divisor = 0.0
        for index in start..<end where end < 16 {
            if self[index] == "." {
                guard divisor == 0 else { return nil }
                divisor = 1
            } else {
                digits = digits * 10 + Double(self[index] - UInt8(ascii: "0"))
                divisor *= 10
            }
        }
        guard end < 16, end - start > (divisor == 0 ? 0 : 1) else { return nil }
        let number = (at(0) == "-" ? -digits : digits) / Swift.max(divisor, 1)
        let unit = part(from: end)
        if unit.isEmpty || unit.spells("px") { return number }
        if unit.spells("pt") { return number * 4 / 3 }
        if unit.spells("em") { return number * em }
        if unit.spells("%") { return number * em / 100 }
        if unit.spells("pc") || unit.spells("rem") { return number * 16 }
        if unit.spells("in") { return number * 96 }
        if unit.spells("cm") { return number * 96 / 2.54 }
        if unit.spells("mm") { return number * 96 / 25.4 }
        return unit.spells("ch") || unit.spells("ex") ? number * em / 2 : nil
    }

    private func cssCommentEnd(from start: Int) -> Int {
        index(of: "*/", from: start + 2).map { $0 + 2 } ?? count
    }

    /// The index of the closing quotation mark, or of the line end that cuts the string off.
    func cssStringEnd(from start: Int) -> Int {
        var index = start + 1
        while index < count, self[index] != self[start], self[index] != .lineFeed {
            index += self[index] == "\\" ? 2 : 1
        }
        return index
    }

    private func readCharacter(_ index: inout Int, into text: inout [UInt8]) {
        guard self[index] == "\\" else {
            text.append(self[index])
            index += 1
            return
        }
        index += 1
        let start = index
        var value: UInt32 = 0
        while index < start + 6, let digit = at(index).hexValue {
            value = value << 4 | UInt32(digit)
            index += 1
        }
        if index > start {
            text += String(value == 0 ? "\u{FFFD}" : Unicode.Scalar(value) ?? "\u{FFFD}").utf8
            if at(index).isSpace { index += 1 }
        } else if index < count {
            if self[index] != .lineFeed { text.append(self[index]) }
            index += 1
        }
    }
}
