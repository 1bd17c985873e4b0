/// What declarations about layout and paint do to a box, as far as that can change how its text reads.
///
/// Each value is judged once, when it is parsed, so an element that has none of these costs one comparison.
struct Effects: OptionSet {
    let rawValue: UInt64

    private static func bit(_ number: UInt64) -> Effects { Effects(rawValue: 1 << number) }

    // These leave room for a space beside an inline box.
    static var marginBefore: Effects { bit(0) }
    static var marginAfter: Effects { bit(1) }
    static var paddingBefore: Effects { bit(2) }
    static var paddingAfter: Effects { bit(3) }

    // These move a box off the baseline. An offset counts only on a box that is `relative`.
    static var alignedUp: Effects { bit(4) }
    static var alignedDown: Effects { bit(5) }
    static var alignedToTop: Effects { bit(6) }
    static var offsetUp: Effects { bit(7) }
    static var offsetDown: Effects { bit(8) }
    static var translatedUp: Effects { bit(9) }
    static var translatedDown: Effects { bit(10) }
    static var relative: Effects { bit(11) }
    static var raisedGlyphs: Effects { bit(12) }
    static var loweredGlyphs: Effects { bit(13) }

    // These can put a box out of sight.
    static var farAcross: Effects { bit(14) }
    static var farUp: Effects { bit(15) }
    static var farMargin: Effects { bit(16) }
    static var farTranslated: Effects { bit(17) }
    static var farIndent: Effects { bit(18) }
    static var clipped: Effects { bit(19) }
    static var clippedByPath: Effects { bit(20) }
    static var noWidth: Effects { bit(21) }
    static var noHeight: Effects { bit(22) }
    static var noMaximumWidth: Effects { bit(23) }
    static var noMaximumHeight: Effects { bit(24) }
    static var hidesOverflow: Effects { bit(25) }
    static var transparent: Effects { bit(26) }
    static var filteredOut: Effects { bit(27) }
    static var scaledAway: Effects { bit(28) }
    static var skipsContent: Effects { bit(29) }

    // These suggest that a box which is out of sight comes into view later.
    static var transitions: Effects { bit(30) }
    static var animated: Effects { bit(31) }
    static var transformed: Effects { bit(32) }

    /// The border on this side is a solid or double line.
    static var bottomBorder: Effects { bit(33) }
    static var topBorder: Effects { bit(34) }
    /// The box has a background image or a mask. The next two say that its file is named as a tick or a cross.
    static var picture: Effects { bit(35) }
    static var tickPicture: Effects { bit(36) }
    static var crossPicture: Effects { bit(37) }

    static var reversesChildren: Effects { bit(38) }
    static var overridesDirection: Effects { bit(39) }
    static var floatsRight: Effects { bit(40) }

    // These say more of a box than `Style.Display` does.
    static var tableRow: Effects { bit(41) }
    static var rowGroup: Effects { bit(42) }
    static var grid: Effects { bit(43) }
    static var placedInGrid: Effects { bit(44) }
    /// The box has a width that could hold a space.
    static var wide: Effects { bit(45) }
    /// The box keeps a size through padding or a minimum, as frames for videos do.
    static var proppedOpen: Effects { bit(46) }
    /// The shift off the baseline is so small that it only tells in smaller type.
    static var nudged: Effects { bit(47) }
    static var alignedToBottom: Effects { bit(48) }
    /// The border on this side has no width or no colour, whatever its style.
    static var unseenBottomBorder: Effects { bit(49) }
    static var unseenTopBorder: Effects { bit(50) }
    /// The box grows to fill its flex container, so a size of zero is only where it starts from.
    static var grows: Effects { bit(51) }

    static var gapBefore: Effects { [.marginBefore, .paddingBefore] }
    static var gapAfter: Effects { [.marginAfter, .paddingAfter] }

    var isEmpty: Bool { rawValue == 0 }

    func hasAny(_ others: Effects) -> Bool { !isDisjoint(with: others) }
}
