import NoticeBuilding
import NoticeText

/// What a style, or the formatting of a run itself, says about characters. What it leaves open is inherited.
struct RunProperties {
    struct Switches: OptionSet {
        let rawValue: UInt16

        static let bold = Self(rawValue: 1 << 0)
        static let italic = Self(rawValue: 1 << 1)
        /// Arabic, Hebrew and other complex scripts have a bold and an italic of their own.
        static let complexBold = Self(rawValue: 1 << 2)
        static let complexItalic = Self(rawValue: 1 << 3)
        static let capitals = Self(rawValue: 1 << 4)
        static let smallCapitals = Self(rawValue: 1 << 5)
        static let strike = Self(rawValue: 1 << 6)
        static let hidden = Self(rawValue: 1 << 7)
        static let doubleStrike = Self(rawValue: 1 << 8)
        static let underline = Self(rawValue: 1 << 9)
        static let highlight = Self(rawValue: 1 << 10)
        /// The dots that Chinese and Japanese set beside characters, where other scripts have italics.
        static let emphasisMarks = Self(rawValue: 1 << 11)
        static let raised = Self(rawValue: 1 << 12)
        static let lowered = Self(rawValue: 1 << 13)
        static let rightToLeft = Self(rawValue: 1 << 14)
        static let complex = Self(rawValue: 1 << 15)

        /// A character style that sets one of these reverses it (ECMA-376, 17.7.3).
        static let toggles: Self = [
            .bold, .italic, .complexBold, .complexItalic, .capitals, .smallCapitals, .strike, .hidden,
        ]
    }

    private var stated: Switches = []
    private(set) var on: Switches = []
    /// In points, as is `rise`.
    private(set) var size: Float?
    private(set) var rise: Float?
    private(set) var font: String?
    private(set) var color: String?
    private(set) var ink: Paint?
    private var marker: Paint?
    private var shading: Paint?
    private(set) var language: String?
    private(set) var eastAsianLanguage: String?
    private(set) var complexLanguage: String?

    init() {}

    /// Reads a `w:rPr`.
    init(_ element: XMLElement?) {
        guard let element else { return }
        for child in element.children {
            switch child.name {
            case .b: set(.bold, child.isOn)
            case .i: set(.italic, child.isOn)
            case .bCs: set(.complexBold, child.isOn)
            case .iCs: set(.complexItalic, child.isOn)
            case .caps: set(.capitals, child.isOn)
            case .smallCaps: set(.smallCapitals, child.isOn)
            case .strike: set(.strike, child.isOn)
            case .dstrike: set(.doubleStrike, child.isOn)
            case .vanish: set(.hidden, child.isOn)
            case .rtl: set(.rightToLeft, child.isOn)
            case .cs: set(.complex, child.isOn)
            case .u: if let kind = child[.val] { set(.underline, kind != "none") }
            case .em: set(.emphasisMarks, child[.val] != "none")
            case .highlight:
                marker = Paint(highlight: child[.val] ?? "")
                set(.highlight, marker != .clear && marker != .white)
            case .shd: shading = Paint(shading: child)
            case .vertAlign:
                set(.raised, child[.val] == "superscript")
                set(.lowered, child[.val] == "subscript")
            case .sz: size = child.points(.val, unit: 0.5)
            case .position: rise = child.points(.val, unit: 0.5)
            case .color:
                color = child[.val]
                ink = color == "auto" ? .automatic : Paint(hex: color)
            case .rFonts: font = child[.asciiTheme] == nil ? child[.ascii] ?? child[.hAnsi] : ""
            case .lang:
                language = child[.val]
                eastAsianLanguage = child[.eastAsia]
                complexLanguage = child[.bidi]
            default: break
            }
        }
    }

    var isComplexScript: Bool { !on.isDisjoint(with: [.rightToLeft, .complex]) }

    /// The colour that the text cannot be told from, or `nil` if it can be read on `paper`.
    func camouflage(on paper: Paint) -> Paint? {
        let marker = marker ?? .clear
        // Word turns automatic text white on dark shading, but not under a highlight.
        guard let ink = ink == nil || ink == .automatic ? (marker == .clear ? nil : Paint.black) : ink else {
            return nil
        }
        let behind = marker.over((shading ?? .clear).over(paper))
        return ink.vanishes(on: behind.over(.white)) ? behind : nil
    }

    var traits: Traits {
        var traits: Traits = []
        if on.contains(isComplexScript ? .complexBold : .bold) { traits.insert(.bold) }
        if on.contains(isComplexScript ? .complexItalic : .italic) || on.contains(.emphasisMarks) {
            traits.insert(.italic)
        }
        if on.contains(.underline) { traits.insert(.underline) }
        if on.contains(.highlight) { traits.insert(.highlighted) }
        if on.contains(.strike) || on.contains(.doubleStrike) { traits.insert(.strikethrough) }
        if on.contains(.raised) { traits.insert(.superscript) }
        if on.contains(.lowered) { traits.insert(.subscript) }
        if on.contains(.capitals) {
            traits.insert(.capitals)
        } else if on.contains(.smallCapitals) {
            traits.insert(.smallCapitals)
        }
        return traits
    }

    /// Takes over all that `other` states.
    mutating func apply(_ other: RunProperties) {
        on = on.subtracting(other.stated).union(other.on)
        stated.formUnion(other.stated)
        size = other.size ?? size
        rise = other.rise ?? rise
        font = other.font ?? font
        color = other.color ?? color
        ink = other.ink ?? ink
        marker = other.marker ?? marker
        shading = other.shading ?? shading
        language = other.language ?? language
        eastAsianLanguage = other.eastAsianLanguage ?? eastAsianLanguage
        complexLanguage = other.complexLanguage ?? complexLanguage
    }

    /// Applies a character style, whose italic is upright in an italic paragraph.
    mutating func apply(characterStyle style: RunProperties) {
        let toggled = on.symmetricDifference(style.on).intersection(.toggles)
        apply(style)
        on = on.subtracting(.toggles).union(toggled)
    }

    mutating func show() {
        on.remove(.hidden)
    }

    private mutating func set(_ switches: Switches, _ isOn: Bool) {
        stated.insert(switches)
        if isOn { on.insert(switches) } else { on.remove(switches) }
    }
}
