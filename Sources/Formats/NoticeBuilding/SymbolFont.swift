import TextScanning

/// A font that draws symbols in place of letters.
package enum SymbolFont {
    case symbol, wingdings, wingdings2
    /// WordPerfect's punctuation, which stays in documents that began there.
    case wordPerfect
    /// Another font of pictures, none of which is known.
    case otherDingbats
    /// Font Awesome, of which only the ticks, crosses and boxes are known.
    case awesome

    /// What a lone character shows in this font, for the glyphs that Word's bullets and symbols use.
    ///
    /// The theme's font would show a tick as ü.
    package func glyph(for text: Bytes) -> String? {
        let (value, length) = text.scalar(at: 0)
        guard length == text.count else { return nil }
        if self == .awesome { return Self.awesomeGlyph(value) }
        // Word also writes these glyphs in the private use area, from U+F000.
        let code = (0xF020...0xF0FF).contains(value) ? value - 0xF000 : value
        switch (self, code) {
        case (.symbol, 0x41...0x5A): return String(Array("ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ")[Int(code) - 0x41])
        case (.symbol, 0x61...0x7A): return String(Array("αβχδεφγηιϕκλμνοπθρστυϖωξψζ")[Int(code) - 0x61])
        case (.wordPerfect, 0x21...0x27): return String(Array("●○■•*¶§")[Int(code) - 0x21])
        case (.wordPerfect, 0x32...0x34): return String(Array("½¼¢")[Int(code) - 0x32])
        case (.wordPerfect, 0x37...0x38): return code == 0x37 ? "®" : "©"
        case (.wordPerfect, 0x3D...0x43) where code != 0x3F: return String(Array("’‘ ”“–—")[Int(code) - 0x3D])
        case (.symbol, 0xB8): return "÷"
        case (.symbol, 0xB9): return "≠"
        case (.symbol, 0xB7), (.wingdings, 0x9F), (.wingdings, 0x6C): return "•"
        case (.symbol, 0x2D), (.symbol, 0xBE): return "–"
        case (.symbol, 0xA8), (.wingdings, 0x75), (.wingdings, 0x77): return "◆"
        case (.symbol, 0xD2), (.symbol, 0xE2): return "®"
        case (.symbol, 0xD3), (.symbol, 0xE3): return "©"
        case (.symbol, 0xD4), (.symbol, 0xE4): return "™"
        case (.symbol, 0xA3): return "≤"
        case (.symbol, 0xB3): return "≥"
        case (.symbol, 0xB4): return "×"
        case (.symbol, 0xAE), (.symbol, 0xDE), (.wingdings, 0xE0), (.wingdings, 0xE8), (.wingdings, 0xF0): return "→"
        case (.wingdings, 0xA7), (.wingdings, 0x6E): return "▪"
        case (.wingdings, 0xD8): return "➢"
        case (.wingdings, 0x76): return "❖"
        case (.wingdings, 0xFC): return "✓"
        case (.wingdings, 0xFB): return "✗"
        case (.wingdings, 0x6F), (.wingdings, 0x70), (.wingdings, 0x71), (.wingdings, 0x72), (.wingdings, 0xA8):
            return "☐"
        case (.wingdings, 0x78), (.wingdings, 0xFD): return "☒"
        case (.wingdings, 0xFE), (.wingdings2, 0x52): return "☑"
        case (.wingdings2, 0x4F): return "✗"
        case (.wingdings2, 0x50): return "✓"
        case (.wingdings2, 0x51), (.wingdings2, 0x53), (.wingdings2, 0x54): return "☒"
        case (.wingdings2, 0x2A), (.wingdings2, 0xA3): return "☐"
        default: return nil
        }
    }

    private static func awesomeGlyph(_ code: UInt32) -> String? {
        switch code {
        case 0xF00C, 0xF058, 0xF05D: "✓"
        case 0xF00D, 0xF057, 0xF05C, 0xF05E: "✗"
        case 0xF046, 0xF14A: "☑"
        case 0xF096: "☐"
        default: nil
        }
    }
}
