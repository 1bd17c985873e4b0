import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// The text of a `::before` or `::after` box or of a list marker, which may be wording or only an ornament.
struct DrawnText {
    /// The text without the padding that stylesheets add to it.
    var text: String
    var hasCounter = false
    var hasSpaceBefore = false
    var hasSpaceAfter = false

    private static let punctuation = ".,;:!?()[]（）、。"
    private static let quotationMarks = "\"'“”‘’„«»「」"
    private static let signs = "<>≤≥=≠≈~±×÷+-−–—/&@#*†‡°‰©®™_"

    /// Publishes the text if it is wording. `isBefore` says on which side of the open element it stands.
    func draw(style: Style, isBefore: Bool, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        guard cursor.element.isWanted, style.inherited.isSeen, !Sight.conceals(style) else { return }
        let isWording = text.withBytes(\.hasWording)
        // The multiplication sign is a cross only where it opens a cell or an item.
        let mayAnswer = !output.builder.line.hasContent && (output.builder.top.isCell || output.builder.top.isItem)
        let isMark =
            Mark(glyph: text) != nil && (text != "×" || mayAnswer) && cursor.element.link == nil
            && !cursor.element.hasMark
        let isInline = cursor.element.display == .inline && !style.isBox
        let standsApart = isMark || (isWording && (hasCounter || !isInline))
        guard isWording || isMark || isPunctuation(style: style, isBefore: isBefore, &cursor, &output) else {
            let isSpacer =
                style.effects.hasAny([.gapBefore, .gapAfter]) || (style.isBox && style.effects.contains(.wide))
            if hasSpaceBefore || isSpacer || !text.isEmpty { output.builder.line.addMargin() }
            return noteIcon(style: style, &cursor, &output)
        }
        let opensHeading = output.builder.isAtLineStart && cursor.element.line.kind != .paragraph
        var inherited = style.inherited
        if isMark, cursor.element.tag == .i { inherited.traits.remove(.italic) }
        if style.effects.hasAny(.gapBefore) { output.builder.line.addMargin() }
        if standsApart || hasSpaceBefore { output.builder.line.addEdge() }
        text.withBytes { output.add($0, style: inherited, &cursor) }
        if standsApart || hasSpaceAfter || (text == ":" && !isInline) { output.builder.line.addEdge() }
        if style.effects.hasAny(.gapAfter) { output.builder.line.addMargin() }
        if hasCounter, isBefore, opensHeading { output.builder.takeLabel() }
    }

    /// Punctuation is wording where it stands in the text as if typed, and a sign where it belongs to a word or number.
    private func isPunctuation(
        style: Style, isBefore: Bool, _ cursor: inout TreeCursor, _ output: inout Transcript
    ) -> Bool {
        guard !text.isEmpty, !cursor.element.holdsCode else { return false }
        if text == ":" { return true }
        if text.unicodeScalars.contains(where: { $0 == "%" || $0.properties.generalCategory == .currencySymbol }) {
            return true
        }
        // A full stop in a block of its own clears floats, and a row of them is a leader.
        let isInFlow =
            (style.display == .inline || style.display == .inlineBox) && !style.isFloating && !style.isPositioned
        guard isInFlow, text.count <= 3, cursor.element.tag != .q else { return false }
        let tree = cursor.tree
        let id = cursor.element.id
        let isInSentence = cursor.element.display == .inline && !cursor.element.standsBeside
        let hasWording = tree.hasWording(under: id)
        guard hasWording || (isInSentence && output.builder.line.hasContent) else { return false }
        let marks = text.filter { $0 != " " }
        if marks.allSatisfy(Self.punctuation.contains) { return true }
        guard marks.allSatisfy((Self.punctuation + Self.quotationMarks + Self.signs).contains) else { return false }
        let isSetOff = hasSpaceAfter || style.effects.hasAny(.gapAfter) || style.effects.contains(.wide)
        let isBullet = !output.builder.line.hasContent && isSetOff && marks.allSatisfy("-–—*+>".contains)
        guard !isBullet else { return false }
        // Links end in arrows, and menus part them with slashes.
        if isInSentence { return cursor.element.link == nil || marks.contains("@") }
        let inner = tree.shortText(under: id, limit: 24)
        guard let neighbour = isBefore ? inner?.first : inner?.last else { return false }
        return cursor.element.line.kind == .paragraph && cursor.element.link == nil
            && (neighbour.isNumber || neighbour.isCurrencySymbol)
    }

    /// An ornament that is alone in a table cell is that cell's answer.
    private func noteIcon(style: Style, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        let isPrivate = text.unicodeScalars.contains { $0.properties.generalCategory == .privateUse }
        if isPrivate || style.effects.hasAny([.picture, .transformed]) {
            cursor.element.effects.formUnion(style.effects.intersection([.tickPicture, .crossPicture]).union(.picture))
        } else if !text.isEmpty, style.display != .block, output.builder.top.isCell, cursor.element.link == nil {
            output.unreadIcon = IconReader.Unread(offset: cursor.offset, label: text)
        }
    }
}
