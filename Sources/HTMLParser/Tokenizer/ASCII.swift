extension UInt8 {
    static var null: UInt8 { 0 }
    static var lineFeed: UInt8 { 0x0A }
    static var carriageReturn: UInt8 { 0x0D }
    static var ampersand: UInt8 { UInt8(ascii: "&") }
    static var lessThan: UInt8 { UInt8(ascii: "<") }
    static var greaterThan: UInt8 { UInt8(ascii: ">") }
    static var slash: UInt8 { UInt8(ascii: "/") }
    static var equals: UInt8 { UInt8(ascii: "=") }
    static var hyphen: UInt8 { UInt8(ascii: "-") }
    static var semicolon: UInt8 { UInt8(ascii: ";") }

    var isSpace: Bool { self == 0x20 || self == 0x0A || self == 0x09 || self == 0x0C || self == 0x0D }
    var isLetter: Bool { (self | 0x20) &- UInt8(ascii: "a") < 26 }
    var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }
    var isQuote: Bool { self == UInt8(ascii: "\"") || self == UInt8(ascii: "'") }
    var endsName: Bool { self <= .greaterThan && (self == .greaterThan || self == .slash || isSpace) }
    var lowercased: UInt8 { self &- UInt8(ascii: "A") < 26 ? self | 0x20 : self }

    var hexadecimalValue: UInt32? {
        if isDigit { return UInt32(self & 0x0F) }
        return lowercased &- UInt8(ascii: "a") < 6 ? UInt32(self & 0x0F) + 9 : nil
    }
}

extension UnsafeBufferPointer<UInt8> {
    func part(_ range: Range<Int>) -> Self { Self(rebasing: self[range]) }

    /// Whether `text` stands at `index`, in any ASCII case.
    func has(_ text: Self, at index: Int) -> Bool {
        guard text.count <= count - index else { return false }
        var matched = 0
        while matched < text.count, self[index + matched].lowercased == text[matched].lowercased { matched += 1 }
        return matched == text.count
    }

    func has(_ text: StaticString, at index: Int) -> Bool { has(text.bytes, at: index) }

    /// The first index in `start..<end` of `delimiter` or of a byte that cannot be copied as it is; else `end`.
    @inline(__always)
    func endOfPlainRun(from start: Int, to end: Int, delimiter: UInt8) -> Int {
        let ones: UInt64 = 0x0101_0101_0101_0101
        // The lowest byte whose top bit this sets is the first byte that equals `byte`.
        func marks(_ word: UInt64, _ byte: UInt8) -> UInt64 {
            let difference = word ^ (ones &* UInt64(byte))
            return (difference &- ones) & ~difference
        }
        var index = start
        while index &+ 8 <= end {
            let word = UnsafeRawBufferPointer(self).loadUnaligned(fromByteOffset: index, as: UInt64.self).littleEndian
            let special = marks(word, .ampersand) | marks(word, .carriageReturn) | marks(word, .null)
            let found = (special | marks(word, delimiter)) & (ones << 7)
            if found != 0 { return index &+ found.trailingZeroBitCount >> 3 }
            index &+= 8
        }
        while index < end {
            let byte = self[index]
            if byte == delimiter || byte == .ampersand || byte == .carriageReturn || byte == .null { break }
            index &+= 1
        }
        return index
    }
}
