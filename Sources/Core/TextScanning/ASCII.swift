// Text is scanned as UTF-8 bytes. Walking by `Character` is many times slower, and overlooks a
// quotation mark that has a combining accent after it.

extension UInt8 {
    @inlinable package static var tab: UInt8 { 0x09 }
    @inlinable package static var lineFeed: UInt8 { 0x0A }
    @inlinable package static var carriageReturn: UInt8 { 0x0D }
    @inlinable package static var space: UInt8 { 0x20 }
    @inlinable package static var fullStop: UInt8 { 0x2E }

    /// Space, tab, line feed, form feed or carriage return.
    @inlinable package var isSpace: Bool {
        self == 0x20 || self == 0x0A || self == 0x09 || self == 0x0D || self == 0x0C
    }
    @inlinable package var isDigit: Bool { self &- 0x30 < 10 }
    @inlinable package var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
    @inlinable package var isCapital: Bool { self &- 0x41 < 26 }
    @inlinable package var isAlphanumeric: Bool { isLetter || isDigit }
    /// A letter, a digit, or part of a character beyond ASCII.
    @inlinable package var isWordByte: Bool { isAlphanumeric || self >= 0x80 }
    /// A control character other than a tab or a line feed.
    @inlinable package var isUnprintable: Bool { (self < 0x20 && self != 0x09 && self != 0x0A) || self == 0x7F }
    /// Whether this byte continues a UTF-8 sequence.
    @inlinable package var isContinuation: Bool { self & 0xC0 == 0x80 }
    @inlinable package var lowercased: UInt8 { self &- 0x41 < 26 ? self | 0x20 : self }

    @inlinable package var hexValue: UInt8? {
        isDigit ? self &- 0x30 : (self | 0x20) &- 0x61 < 6 ? (self | 0x20) &- 0x57 : nil
    }

    @inlinable @inline(__always) package func isOne(of choices: StaticString) -> Bool {
        choices.bytes.contains(self)
    }

    /// Compares with an ASCII character, as in `byte == "#"`.
    @inlinable package static func == (byte: UInt8, character: Unicode.Scalar) -> Bool {
        UInt32(byte) == character.value
    }
    @inlinable package static func != (byte: UInt8, character: Unicode.Scalar) -> Bool {
        UInt32(byte) != character.value
    }

    /// Matches an ASCII character in a `switch`.
    @inlinable package static func ~= (character: Unicode.Scalar, byte: UInt8) -> Bool {
        UInt32(byte) == character.value
    }
}

extension Unicode.Scalar {
    /// Whether this is a letter of any script. The commonest are known without a search of Unicode's tables.
    @inlinable package var isLetter: Bool {
        switch value {
        case ..<0x80: UInt8(value).isLetter
        case 0xD8...0xF6, 0xF8...0x2C1, 0x3A3...0x3F5, 0x3F7...0x481, 0x620...0x64A, 0x3041...0x3096, 0x30A1...0x30FA,
            0x4E00...0x9FFF, 0xAC00...0xD7A3:
            true
        case 0x2000...0x206F, 0x3000...0x3004: false
        default: properties.isAlphabetic
        }
    }
}

extension String {
    package init(utf8 bytes: [UInt8]) {
        self.init(decoding: bytes, as: UTF8.self)
    }

    /// The string without ASCII white space at either end.
    package var trimmed: String {
        withBytes { bytes in
            let kept = bytes.trimmed
            return kept.count == bytes.count ? self : String(decoding: kept, as: UTF8.self)
        }
    }

    /// The parts between ASCII white space.
    package var words: [String] {
        withBytes { $0.split(whereSeparator: \.isSpace).map { String(decoding: $0, as: UTF8.self) } }
    }

    package func includes(_ part: StaticString) -> Bool {
        withBytes { $0.index(of: part) != nil }
    }

    /// A number as CSS and JSON write it, with at most three decimals.
    package init(compact number: Double) {
        let rounded = (number * 1000).rounded() / 1000
        self = Int(exactly: rounded).map { String($0) } ?? String(rounded)
    }
}
