import HTMLParser
import NoticeBuilding
import NoticeText

/// The computed values that carry meaning. It holds no references: longer values are indices into `StyleValues`.
struct Style {
    enum Display {
        case none, inline, block, listItem
        /// A box of its own inside a line, such as `inline-block`.
        case inlineBox
        /// A flex or grid container, whose children stand side by side.
        case row, inlineRow
        /// A flex container whose children stand one under another.
        case column
        /// A box that stands beside its siblings, as `table-cell` does.
        case cell

        /// Whether this is a flex or grid container, which makes a box of each child.
        var laysOutChildren: Bool { self == .row || self == .inlineRow || self == .column }
    }

    enum WhiteSpace {
        case collapse, keepLines
    }

    /// What Word's own properties say about an element.
    enum WordRole: Equatable {
        case clause(list: Int32, level: Int8)
        case label, comment, pageNumber
    }

    /// The source's own look, read only under `source_styles: preserve`.
    struct Appearance: Equatable {
        var color: ThemeColor?
        var family: Int32?
        var size: Float?
        var letterSpacing: Float?
        var baselineOffset: Float?
        var underlineColor: ThemeColor?
        var strikethroughColor: ThemeColor?
    }

    struct Inherited {
        /// These include decorations and raised text, which CSS does not inherit but does draw through descendants.
        var traits: Traits = []
        var direction: TextDirection?
        var alignment: ParagraphAlignment?
        var isVisible = true
        var whiteSpace = WhiteSpace.collapse
        var listStyle = CounterStyle.Reference.bullet
        var symbolFont: SymbolFont?
        /// Whether the element, or one around it, is off the screen, clipped away or transparent.
        var isConcealed = false
        /// The size of the type in pixels, its colour, and the colour behind it.
        var fontSize: Float = 16
        var ink = Paint.automatic
        var paper = Paint.white
        var appearance = Appearance()

        /// Whether a reader sees text in this style. Type of one point or less is a smudge.
        var isSeen: Bool { isVisible && !isConcealed && fontSize > 1.4 && ink != .clear }
    }

    var inherited = Inherited()
    /// The element's tag, which decides the browser's defaults.
    var tag = Tag.unknown
    var display = Display.inline
    var isFloating = false
    /// Whether the element is positioned absolutely.
    var isPositioned = false
    /// Whether it is moved off the baseline by other means than `vertical-align: super` or `sub`.
    var isShifted = false
    var isColumn = false
    /// This element's own underline and line-through, and whether it is raised or lowered.
    var decoration: Traits = []
    var decorationColor: ThemeColor?
    var position: Traits = []
    var marginStart: Float = 0
    var hasHangingIndent = false
    /// Whether the element is in the seven-point type with which Word pads the gap after a list label.
    var isWordSpacer = false
    var wordRole: WordRole?
    var content: Int32?
    var counterReset: Int32?
    var counterIncrement: Int32?
    var counterSet: Int32?
    var effects: Effects = []
    var width: Float = 0
    var order: Int16 = 0
    /// How many columns the element has if it is a grid.
    var columns: UInt8 = 0

    /// Whether the element is a box that can have a size, as plain inline text cannot.
    var isBox: Bool { display != .inline || isPositioned || isFloating }
}

extension Style {
    mutating func apply(_ declaration: Declaration, parent: Inherited) {
        switch declaration {
        case .trait(let trait, let isOn):
            inherited.traits.subtract(trait)
            if isOn ?? parent.traits.contains(trait) { inherited.traits.formUnion(trait) }
        case .decoration(let lines): decoration = lines
        case .decorationColor(let color): decorationColor = color
        case .position(let trait): position = trait
        case .direction(let direction): inherited.direction = direction ?? parent.direction
        case .alignment(let alignment): inherited.alignment = alignment
        case .inheritedAlignment: inherited.alignment = parent.alignment
        case .display(let value): display = value
        case .floating(let value): isFloating = value
        case .positioned(let value): isPositioned = value
        case .shifted: isShifted = true
        case .reverted(let property): revert(property, to: Style(of: tag, in: parent))
        case .column(let value): isColumn = value
        case .visible(let value): inherited.isVisible = value ?? parent.isVisible
        case .whiteSpace(let value): inherited.whiteSpace = value ?? parent.whiteSpace
        case .listStyle(let value): inherited.listStyle = value ?? parent.listStyle
        case .symbolFont(let font): inherited.symbolFont = font
        case .marginStart(let length): marginStart = length
        case .hangingIndent(let value): hasHangingIndent = value
        case .wordSpacer: isWordSpacer = true
        case .wordRole(let role): wordRole = role
        case .content(let index): content = index
        case .counterReset(let index): counterReset = index
        case .counterIncrement(let index): counterIncrement = index
        case .counterSet(let index): counterSet = index
        case .color(let color): inherited.appearance.color = color ?? parent.appearance.color
        case .family(let index): inherited.appearance.family = index ?? parent.appearance.family
        case .size(let pixels, let factor):
            inherited.appearance.size = min(max(pixels + factor * (parent.appearance.size ?? 16), 6), 200)
        case .letterSpacing(let length): inherited.appearance.letterSpacing = length
        case .baselineOffset(let length): inherited.appearance.baselineOffset = length
        case .effects(let on, let among): effects = effects.subtracting(among).union(on)
        case .ink(let paint): inherited.ink = paint ?? parent.ink
        case .paper(let paint): inherited.paper = paint ?? parent.paper
        case .fontSize(let pixels, let factor): inherited.fontSize = min(pixels + factor * parent.fontSize, 1000)
        case .width(let length): width = length
        case .order(let number): order = number
        case .columns(let count): columns = count
        case .pending: break
        }
    }

    private mutating func revert(_ property: Declaration.Property, to usual: Style) {
        switch property {
        case .traits(let traits):
            inherited.traits = inherited.traits.subtracting(traits).union(usual.inherited.traits.intersection(traits))
        case .decoration: decoration = usual.decoration
        case .position: position = usual.position
        case .display: display = usual.display
        case .listStyle: inherited.listStyle = usual.inherited.listStyle
        }
    }

    /// Whether the two give the same emphasis and the same numbers.
    func readsLike(_ other: Style) -> Bool {
        inherited.traits == other.inherited.traits && decoration == other.decoration && position == other.position
            && inherited.listStyle == other.inherited.listStyle && content == other.content
    }

    /// Hands this element's own decoration and position on to its text.
    mutating func finish() {
        inherited.traits.formUnion(decoration)
        // Most resets put `sup` and `sub` on the baseline and then shift them, so that lines keep their height.
        if isShifted, position.isEmpty { position = tag == .sup ? .superscript : tag == .sub ? .subscript : [] }
        if !position.isEmpty {
            inherited.traits = inherited.traits.subtracting(.superscript).subtracting(.subscript).union(position)
        }
        if display == .row, isColumn { display = .column }
        if effects.contains(.picture) {
            inherited.paper = .unknown
            // Text without a size over a picture says what the picture shows.
            if inherited.fontSize < 2 { inherited.fontSize = 16 }
        }
        guard let decorationColor else { return }
        if decoration.contains(.underline) { inherited.appearance.underlineColor = decorationColor }
        if decoration.contains(.strikethrough) { inherited.appearance.strikethroughColor = decorationColor }
    }
}

/// One counter and its number in `counter-reset`, `counter-increment` or `counter-set`.
struct CounterChange {
    var counter: Int
    var amount: Int
}

/// The values of one document's styles that do not fit in a `Style`.
struct StyleValues {
    var contents: [[ContentItem]] = []
    var counterChanges: [[CounterChange]] = []
    var families: [FontFamily] = []
    /// Styles named in the source. `@counter-style` may define one after its use, so they are looked up late.
    var counterStyleNames: [String] = []
    var counterStyles: [String: CounterStyle] = [:]
    /// Declarations with `var()`, whose meaning differs from element to element, and the meanings found so far.
    var pending: [(name: [UInt8], value: [UInt8])] = []
    var resolved: [[UInt8]: [Declaration]] = [:]
    private var counterNames: [String: Int] = [:]

    mutating func counter(named name: String) -> Int {
        if name == "list-item" { return Counters.listItem }
        if let known = counterNames[name] { return known }
        counterNames[name] = counterNames.count + 1
        return counterNames.count
    }
}
