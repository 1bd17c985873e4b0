import TextScanning

/// A decoded `&name;` or `&#number;`.
package struct CharacterReference {
    package var first: Unicode.Scalar
    var second: Unicode.Scalar?
    /// The index after the reference in its source.
    package var end: Int

    private static var longestName: Int { 31 }
    private static var longestNameWithoutSemicolon: Int { 6 }

    /// What the numbers 0x80 to 0x9F mean, since old pages counted in windows-1252.
    private static let windows1252: [UInt32] = [
        0x20AC, 0x81, 0x201A, 0x192, 0x201E, 0x2026, 0x2020, 0x2021, 0x2C6, 0x2030, 0x160, 0x2039, 0x152, 0x8D, 0x17D,
        0x8F, 0x90, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014, 0x2DC, 0x2122, 0x161, 0x203A, 0x153, 0x9D,
        0x17E, 0x178,
    ]

    /// Reads the reference whose `&` is at `index`, if there is one.
    package static func read(_ source: Bytes, at index: Int, inAttribute: Bool) -> Self? {
        let start = index + 1
        if source.has("#", at: start) { return readNumber(source, at: start + 1) }
        var end = start
        while end < source.count, end - start < longestName, source[end].isLetter || source[end].isDigit { end += 1 }
        if source.has(";", at: end), let found = find(source.part(start..<end), mark: UInt8(ascii: ";"), end: end + 1) {
            return found
        }
        for end in stride(from: min(end, start + longestNameWithoutSemicolon), to: start + 1, by: -1) {
            guard let found = find(source.part(start..<end), mark: UInt8(ascii: ":"), end: end) else { continue }
            // A query such as `?a=1&copy=2` keeps its spelling.
            let continues =
                end < source.count && (source[end] == "=" || source[end].isLetter || source[end].isDigit)
            return inAttribute && continues ? nil : found
        }
        return nil
    }

    private static func readNumber(_ source: Bytes, at index: Int) -> Self? {
        let (radix, start): (UInt32, Int) = source.has("x", at: index) ? (16, index + 1) : (10, index)
        var value: UInt32 = 0
        var end = start
        while end < source.count, let digit = source[end].hexValue.map(UInt32.init), digit < radix {
            value = min(value * radix + digit, 0x110000)
            end += 1
        }
        guard end > start else { return nil }
        if (0x80...0x9F).contains(value) { value = windows1252[Int(value) - 0x80] }
        let scalar = value == 0 ? nil : Unicode.Scalar(value)
        return Self(first: scalar ?? "\u{FFFD}", end: source.has(";", at: end) ? end + 1 : end)
    }

    /// Bisects the table by byte position, stepping back each time to the start of an entry.
    private static func find(_ name: Bytes, mark: UInt8, end: Int) -> Self? {
        let table = EntityTable.entries.bytes
        var low = 0
        var high = table.count
        while low < high {
            let middle = (low + high) / 2
            var entry = middle
            while entry > low, table[entry - 1] > 0x20 { entry -= 1 }
            var matched = 0
            while matched < name.count, table[entry + matched] == name[matched] { matched += 1 }
            let wanted = matched < name.count ? name[matched] : mark
            if table[entry + matched] == wanted { return decode(table, at: entry + matched + 1, end: end) }
            if table[entry + matched] > wanted {
                high = entry
            } else {
                low = middle
                while low < high, table[low] > 0x20 { low += 1 }
                low += 1
            }
        }
        return nil
    }

    private static func decode(_ table: Bytes, at start: Int, end: Int) -> Self? {
        var index = start
        func readScalar() -> Unicode.Scalar? {
            var value: UInt32 = 0
            while index < table.count, let digit = table[index].hexValue.map(UInt32.init) {
                value = value << 4 | digit
                index += 1
            }
            return Unicode.Scalar(value)
        }
        guard let first = readScalar() else { return nil }
        guard table.has(",", at: index) else { return Self(first: first, end: end) }
        index += 1
        return Self(first: first, second: readScalar(), end: end)
    }
}
