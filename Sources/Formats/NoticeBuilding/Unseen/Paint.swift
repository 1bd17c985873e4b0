import NoticeText

/// The colour of text or of what lies behind it, known well enough to tell whether one can be read on the other.
package enum Paint: Equatable, Sendable {
    /// A picture, a pattern, or a colour that cannot be worked out. Text counts as visible beside it.
    case unknown
    /// No colour: what lies behind shows through.
    case clear
    /// The black of text that no rule has given a colour.
    case automatic
    case solid(red: UInt8, green: UInt8, blue: UInt8)

    package static var white: Paint { Paint(rgb: 0xFF_FFFF) }
    package static var black: Paint { Paint(rgb: 0) }

    /// What stands in for a blacked-out passage. Its length is fixed, since the true length could give the words away.
    package static let redactionMark = "█████"

    package init(rgb: UInt32) {
        self = .solid(
            red: UInt8(truncatingIfNeeded: rgb >> 16), green: UInt8(truncatingIfNeeded: rgb >> 8),
            blue: UInt8(truncatingIfNeeded: rgb))
    }

    package init(_ color: ThemeColor?) {
        guard let color, color.alpha == 255 else {
            self = color?.alpha == 0 ? .clear : .unknown
            return
        }
        self = .solid(red: color.red, green: color.green, blue: color.blue)
    }

    /// The colour that shows where this one is laid over another.
    package func over(_ lower: @autoclosure () -> Paint) -> Paint { self == .clear ? lower() : self }

    /// Whether text of this colour cannot be read on `paper`: the two are nearly the same, or both are nearly black.
    package func vanishes(on paper: Paint) -> Bool {
        guard case .solid(let red, let green, let blue) = self == .automatic ? .black : self,
            case .solid(let paperRed, let paperGreen, let paperBlue) = paper
        else { return false }
        func gap(_ one: UInt8, _ other: UInt8) -> UInt8 { max(one, other) - min(one, other) }
        return max(gap(red, paperRed), gap(green, paperGreen), gap(blue, paperBlue)) <= 0x10
            || (max(paperRed, paperGreen, paperBlue) <= 0x20 && max(red, green, blue) <= 0x40)
    }

    /// Whether this background shows as a bar on a white page, so that a reader can tell that words are covered.
    package var showsAsBar: Bool { !vanishes(on: .white) }
}
