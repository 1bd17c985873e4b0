import NoticeBuilding
import NoticeText

/// A parsed CSS declaration that can change wording, emphasis or numbers, or an appearance that is kept.
///
/// `nil` takes the parent's value of a trait, `direction`, `visible`, `whiteSpace`, `listStyle`, `color`, `family`,
/// `ink` and `paper`. Elsewhere it means none.
enum Declaration {
    /// A property that `revert` can set back to the browser's default.
    enum Property {
        case traits(Traits)
        case decoration, position, display, listStyle
    }

    case trait(Traits, Bool?)
    case decoration(Traits)
    case decorationColor(ThemeColor?)
    case position(Traits)
    case direction(TextDirection?)
    case alignment(ParagraphAlignment?)
    case inheritedAlignment
    case display(Style.Display)
    case floating(Bool)
    case positioned(Bool)
    case shifted
    case reverted(Property)
    case column(Bool)
    case visible(Bool?)
    case whiteSpace(Style.WhiteSpace?)
    case listStyle(CounterStyle.Reference?)
    case symbolFont(SymbolFont?)
    case marginStart(Float)
    case hangingIndent(Bool)
    case wordSpacer
    case wordRole(Style.WordRole?)
    case content(Int32?)
    case counterReset(Int32?)
    case counterIncrement(Int32?)
    case counterSet(Int32?)
    case color(ThemeColor?)
    case family(Int32?)
    /// The font size is `pixels` plus `factor` times the parent's size.
    case size(pixels: Float, factor: Float)
    case letterSpacing(Float?)
    case baselineOffset(Float?)
    /// Turns on the given effects, and turns off the others of `among`.
    case effects(Effects, among: Effects)
    case ink(Paint?)
    case paper(Paint?)
    /// Like `size`, but read under any options and not kept within limits.
    case fontSize(pixels: Float, factor: Float)
    case width(Float)
    case order(Int16)
    case columns(UInt8)
    /// An index into `StyleValues.pending`.
    case pending(Int32)
}
