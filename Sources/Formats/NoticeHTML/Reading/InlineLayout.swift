import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Reads what layout does to text inside a line: gaps between words, raised digits, and borders that underline.
enum InlineLayout {
    /// Text that is raised by its position is a note mark, an exponent or cents, and so has at most this many bytes.
    private static let longestRaisedText = 16

    static func open(_ style: inout Style, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        guard style.display == .inline || style.display == .inlineBox, cursor.node.namespace == .html else { return }
        // The padding of code and of a highlight only gives room to its background.
        if style.tag.holdsCode || style.tag == .mark { style.effects.subtract([.paddingBefore, .paddingAfter]) }
        // PDF converters kern with empty boxes, in type that they then scale down.
        let isSpacer = style.display == .inlineBox && style.width >= max(3, style.inherited.fontSize / 4)
        if style.effects.hasAny(.gapBefore) || isSpacer { output.builder.line.addMargin() }
        cursor.element.hasGapAfter = style.effects.hasAny(.gapAfter)
        guard !cursor.parent.display.laysOutChildren, !style.isPositioned, !style.isFloating else { return }
        let hasLineBelow = style.effects.intersection([.bottomBorder, .unseenBottomBorder]) == .bottomBorder
        let hasLineAbove = style.effects.intersection([.topBorder, .unseenTopBorder]) == .topBorder
        if hasLineBelow, !hasLineAbove, style.display == .inline, style.tag != .abbr, style.tag != .acronym {
            style.decoration.insert(.underline)
            style.inherited.traits.insert(.underline)
        }
        guard !style.inherited.traits.isRaisedOrLowered, let position = position(style, &cursor, &output) else {
            return
        }
        style.inherited.traits.formUnion(position)
        style.inherited.appearance.baselineOffset = nil
        style.display = .inline
    }

    /// Whether the element is a large first letter, which floats but belongs to the word after it.
    static func isDropCap(_ cursor: inout TreeCursor) -> Bool {
        let tree = cursor.tree
        let letter = cursor.node.firstChild
        let rest = cursor.node.nextSibling
        guard letter != HTMLTree.none, letter == cursor.node.lastChild, rest != HTMLTree.none,
            tree[letter].kind == .text, tree[rest].kind == .text, tree.text(of: letter).scalarCount == 1
        else { return false }
        return Unicode.Scalar(tree.text(of: letter).scalar(at: 0).value)?.properties.isUppercase == true
            && Unicode.Scalar(tree.text(of: rest).scalar(at: 0).value)?.properties.isLowercase == true
    }

    private static func position(_ style: Style, _ cursor: inout TreeCursor, _ output: inout Transcript) -> Traits? {
        var effects = style.effects
        if effects.hasAny([.raisedGlyphs, .loweredGlyphs]) {
            return effects.contains(.raisedGlyphs) ? .superscript : .subscript
        }
        if !effects.contains(.relative) { effects.subtract([.offsetUp, .offsetDown]) }
        if style.display == .inline { effects.subtract([.translatedUp, .translatedDown]) }
        let isUp = effects.hasAny([.alignedUp, .offsetUp, .translatedUp])
        let isDown = effects.hasAny([.alignedDown, .offsetDown, .translatedDown])
        guard isUp != isDown || effects.hasAny([.alignedToTop, .alignedToBottom]),
            let text = cursor.tree.shortText(under: cursor.element.id, limit: longestRaisedText)
        else { return nil }
        let follows = output.builder.line.hasContent
        let isSmaller = style.inherited.fontSize < 0.9 * (follows ? output.lastFontSize : cursor.parent.style.fontSize)
        let touches = output.builder.line.endsInsideWord
        let isDigits = text.utf8.allSatisfy(\.isDigit)
        guard isUp != isDown else {
            guard follows, isSmaller else { return nil }
            return effects.contains(.alignedToTop) ? .superscript : touches && isDigits ? .subscript : nil
        }
        let isMarkLike = (follows && isDigits) || (touches && text.count <= 2)
        guard isSmaller || (isMarkLike && !effects.contains(.nudged)) else { return nil }
        return isUp ? .superscript : .subscript
    }
}
