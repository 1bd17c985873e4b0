import TextScanning

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// One of the encodings of the WHATWG Encoding Standard, decoded by iconv.
package struct TextEncoding: Sendable, Equatable {
    package let name: String

    static var utf8: Self { Self(name: "utf-8") }
    static var iso2022JP: Self { Self(name: "iso-2022-jp") }

    /// Whether this is UTF-16 or UTF-32.
    var isWide: Bool { name.hasPrefix("utf") && self != .utf8 }

    /// iconv's name for the encoding. The standard's encodings are mostly Microsoft's supersets of their namesakes.
    private var table: String {
        switch name {
        case "gbk": "GB18030"
        case "big5": "BIG5-HKSCS"
        case "euc-jp": "EUC-JP-MS"
        case "euc-kr": "CP949"
        case "iso-2022-jp": "ISO-2022-JP-3"
        case "shift_jis": "CP932"
        case "windows-874": "CP874"
        case "x-mac-cyrillic": "MACCYRILLIC"
        default: name.uppercased()
        }
    }

    /// The text as UTF-8, or `nil` if the system has no table for the encoding.
    ///
    /// If `isComplete` is false, the text stops before the first bytes that are no character of the encoding.
    func decode(_ source: Bytes) -> (text: [UInt8], isComplete: Bool)? {
        guard let handle = iconv_open("UTF-8", table), Int(bitPattern: handle) != -1 else { return nil }
        defer { iconv_close(handle) }
        var input = UnsafeMutableRawPointer(mutating: source.unchecked.baseAddress)?.assumingMemoryBound(to: CChar.self)
        var remaining = source.count
        // No encoding needs more than three bytes of UTF-8 for one of its own.
        let capacity = source.count * 3 + 16
        let text = [UInt8](unsafeUninitializedCapacity: capacity) { buffer, count in
            var output = UnsafeMutableRawPointer(buffer.baseAddress)?.assumingMemoryBound(to: CChar.self)
            var room = capacity
            iconv(handle, &input, &remaining, &output, &room)
            // The Hebrew and Vietnamese tables hold a letter back in case an accent follows.
            iconv(handle, nil, nil, &output, &room)
            count = capacity - room
        }
        // Where a legacy table has no character, iconv can make up a private-use one instead of failing.
        let stop = text.withBytes { text in
            text.indices.first { text[$0] == 0 || (!isWide && (0xE000...0xF8FF).contains(text.scalar(at: $0).value)) }
        }
        return stop.map { (Array(text[..<$0]), false) } ?? (text, remaining == 0)
    }
}

extension TextEncoding {
    /// The encoding that a file's byte order mark names.
    init?(markOf source: Bytes) {
        let marks: KeyValuePairs<String, [UInt8]> = [
            "utf-8": [0xEF, 0xBB, 0xBF], "utf-32le": [0xFF, 0xFE, 0, 0], "utf-32be": [0, 0, 0xFE, 0xFF],
            "utf-16le": [0xFF, 0xFE], "utf-16be": [0xFE, 0xFF],
        ]
        guard let mark = marks.first(where: { source.starts(with: $0.value) }) else { return nil }
        self.init(name: mark.key)
    }
}
