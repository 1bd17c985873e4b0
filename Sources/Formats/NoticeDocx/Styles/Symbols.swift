import NoticeBuilding
import TextScanning

extension SymbolFont {
    init?(named name: String?) {
        switch name {
        case "Symbol": self = .symbol
        case "Wingdings": self = .wingdings
        case "Wingdings 2": self = .wingdings2
        case "Wingdings 3", "Webdings", "Monotype Sorts", "ZapfDingbats", "Zapf Dingbats": self = .otherDingbats
        case "WP TypographicSymbols": self = .wordPerfect
        case let other? where other.hasPrefix("WP "): self = .otherDingbats
        default: return nil
        }
    }

    /// What a text shows in this font, or `nil` if one of its symbols is not known.
    func shown(_ text: String) -> String? {
        var shown = ""
        for scalar in text.unicodeScalars {
            // Word also writes the 256 characters of these fonts in the private use area.
            let code = (0xF020...0xF0FF).contains(scalar.value) ? scalar.value - 0xF000 : scalar.value
            if let glyph = String(scalar).withBytes(glyph) {
                shown += glyph
            } else if code > 0xFF {
                shown.unicodeScalars.append(scalar)
            } else if code <= 0x20 || code == 0xA0 || hasAsInLatin(UInt8(code)) {
                shown.unicodeScalars.append(Unicode.Scalar(UInt8(code)))
            } else {
                return nil
            }
        }
        return shown
    }

    private func hasAsInLatin(_ code: UInt8) -> Bool {
        self == .symbol && (code.isDigit || code.isOne(of: "!#%&()*+,./:;<=>?[]_{|}") || code == 0xB0 || code == 0xB1)
    }
}
