import NoticeBuilding
import NoticeText
import TextScanning

/// The `font` shorthand and its parts.
extension DeclarationParser {
    mutating func parseFontProperty(_ name: String, _ value: Bytes) {
        switch name {
        case "font-weight":
            if value.isInherit {
                add(.trait(.bold, nil))
            } else if let isBold = Self.isBold(value) {
                add(.trait(.bold, isBold))
            }
        case "font-style": add(.trait(.italic, value.isInherit ? nil : Self.isItalic(value)))
        case "font-variant", "font-variant-caps":
            add(.trait(.smallCapitals, value.isInherit ? nil : value.keyword.includes("small-caps")))
        case "font-variant-position", "font-feature-settings":
            let isRaised = value.spells("super") || value.index(of: "sups") != nil
            let isLowered = value.spells("sub") || value.index(of: "subs") != nil || value.index(of: "sinf") != nil
            let isOff = value.has(" 0", at: value.count - 2) || value.has(" off", at: value.count - 4)
            set(.raisedGlyphs, isRaised && !isOff)
            set(.loweredGlyphs, isLowered && !isOff)
        case "font-family": parseFamily(value)
        case "font-size": parseSize(value)
        case "font": parseShorthand(value)
        default: break
        }
    }

    mutating func parseFamily(_ value: Bytes) {
        if value.isInherit { return }
        let first = value.part(from: value.at(0).isOne(of: "\"'") ? 1 : 0)
        let isSymbol = first.has("symbol") && !first.at(6).isLetter
        let symbolFont: SymbolFont? = isSymbol ? .symbol : first.has("wingdings") ? .wingdings : nil
        add(.symbolFont(first.has("fontawesome") || first.has("font awesome") ? .awesome : symbolFont))
        guard keepsAppearance, symbolFont == nil, let family = FontFamily(value.string) else { return }
        add(.family(values.families.store(family)))
    }

    mutating func parseSize(_ value: Bytes) {
        if let pixels = value.cssLength(em: 0) {
            // A page may set its root size to anything, so only a zero in `rem` is taken to be too small to read.
            let least = pixels > 0 && value.has("rem", at: value.count - 3) ? 2.0 : 0
            let factor = pixels == 0 ? value.cssLength(em: 1) ?? 0 : 0
            add(.fontSize(pixels: Float(max(pixels, least)), factor: Float(factor)))
        } else if value.isInherit || value.spells("smaller") {
            add(.fontSize(pixels: 0, factor: value.isInherit ? 1 : 0.83))
        } else {
            add(.fontSize(pixels: Float(Self.namedSize(value.keyword) ?? 16), factor: 0))
        }
        guard keepsAppearance else { return }
        if let pixels = Self.namedSize(value.keyword) ?? value.cssLength(em: 0) {
            add(.size(pixels: Float(pixels), factor: Float((value.cssLength(em: 1) ?? pixels) - pixels)))
        }
    }

    private mutating func parseShorthand(_ value: Bytes) {
        if value.isInherit {
            for trait in [Traits.bold, .italic, .smallCapitals] { add(.trait(trait, nil)) }
            return
        }
        // The size is the first word that can be nothing else. Without a size and a family, browsers ignore the lot.
        let words = value.cssSplit(at: " \t\n\r/")
        let isSize = { (word: Bytes) in
            Self.namedSize(word.keyword) != nil || word.has("calc(") || word.has("var(")
                || (word.cssLength() != nil && Self.isBold(word) == nil)
        }
        guard let size = words.firstIndex(where: isSize), size + 1 < words.count else { return }
        add(.trait(.bold, words[..<size].contains { Self.isBold($0) == true }))
        add(.trait(.italic, words[..<size].contains(where: Self.isItalic)))
        add(.trait(.smallCapitals, words[..<size].contains { $0.spells("small-caps") }))
        if words[size].spells("7.0pt") || words[size].spells("7pt") { add(.wordSpacer) }
        parseSize(words[size])
        let family = words[(size + 1)...].drop { $0.cssLength() != nil || $0.spells("normal") }
        Array(family.joined(separator: [.space])).withBytes { parseFamily($0) }
    }

    private static func isBold(_ value: Bytes) -> Bool? {
        switch value.keyword {
        case "bold", "bolder": true
        case "normal", "lighter", "initial": false
        default: Double(value.string).flatMap { (1...1000).contains($0) ? $0 >= 600 : nil }
        }
    }

    private static func isItalic(_ value: Bytes) -> Bool {
        value.spells("italic") || value.has("oblique")
    }

    private static func namedSize(_ keyword: String) -> Double? {
        switch keyword {
        case "xx-small": 9
        case "x-small": 10
        case "small", "smaller": 13
        case "medium": 16
        case "large", "larger": 18
        case "x-large": 24
        case "xx-large": 32
        case "xxx-large": 48
        default: nil
        }
    }
}
