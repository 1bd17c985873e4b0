import TextScanning

extension LanguageTag {
    /// How much of a notice's start is looked at, in bytes.
    private static let sampleSize = 1500

    /// The language that the letters of a notice give away. It is `nil` for those that many languages share.
    package init?(evidentIn notice: NoticeLines) {
        var sample: [UInt8] = []
        for span in notice.spans where span.kind != .label {
            guard sample.count < Self.sampleSize else { break }
            sample += notice.text[span.range]
        }
        // Most of the bytes of a text in another script are beyond ASCII, whatever names it has in Latin letters.
        guard !sample.withBytes(\.isASCII), 2 * sample.count(where: { $0 >= 0x80 }) > sample.count else { return nil }
        let letters = String(utf8: sample).unicodeScalars.filter(\.isLetter)
        let scripts: [(tag: String, range: ClosedRange<UInt32>)] = [
            ("el", 0x370...0x3FF), ("ru", 0x400...0x4FF), ("hy", 0x530...0x58F), ("he", 0x590...0x5FF),
            ("ar", 0x600...0x6FF),
            ("th", 0xE00...0xE7F), ("ka", 0x10A0...0x10FF), ("zh", 0x3040...0x9FFF), ("ko", 0xAC00...0xD7A3),
        ]
        func count(_ range: ClosedRange<UInt32>) -> Int { letters.count { range.contains($0.value) } }
        func has(_ marks: String) -> Bool { letters.contains(where: marks.unicodeScalars.contains) }
        guard let script = scripts.first(where: { count($0.range) > max(7, letters.count / 2) }) else { return nil }
        switch script.tag {
        case "zh": self.init(20 * count(0x3040...0x30FF) > letters.count ? "ja" : "zh")
        case "ar": self.init(has("ٹڈڑںے") ? "ur" : count(0x6CC...0x6CC) > count(0x64A...0x64A) ? "fa" : "ar")
        case "ru" where has("їє"): self.init("uk")
        case "ru" where !has("ы") || has("іўәөү"): return nil
        default: self.init(script.tag)
        }
    }
}

extension LanguageTag {
    package var isTraditionalChinese: Bool {
        ["zh-Hant", "zh-TW", "zh-HK", "zh-MO"].contains(where: description.hasPrefix)
    }
}
