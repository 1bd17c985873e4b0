import NoticeText
import TextScanning

extension Bytes {
    /// Whether there is a C1 control. No notice means one: it is windows-1252 punctuation that was converted as Latin-1.
    var hasMisencodedControls: Bool {
        scan(from: 0) { ($0 .== 0xC2) .& ($1 .< 0xA0) } < count
    }

    /// The text with the characters that were meant, as HTML also reads `&#146;`.
    var withControlsMended: String {
        let meant = Array("€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)
        return String(
            String.UnicodeScalarView(
                string.unicodeScalars.map { (0x80..<0xA0).contains($0.value) ? meant[Int($0.value) - 0x80] : $0 }))
    }
}
