import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Finds text that is laid out but that no reader sees: it is off the screen, clipped, collapsed or transparent.
enum Sight {
    private static var suspicious: Effects {
        [
            .farAcross, .farUp, .farMargin, .farTranslated, .farIndent, .clipped, .clippedByPath, .hidesOverflow,
            .transparent, .filteredOut, .scaledAway, .skipsContent, .picture,
        ]
    }

    static func mayChange(_ style: Style) -> Bool {
        style.effects.hasAny(suspicious) || style.inherited.ink == .clear
    }

    /// Marks the element just entered as concealed, if it is.
    static func judge(_ style: inout Style, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        // Such text is painted by a gradient, or lies over a picture of itself as in a converted PDF.
        if style.inherited.ink == .clear, style.inherited.paper == .unknown || style.isPositioned {
            style.inherited.ink = .unknown
        }
        let tag = cursor.element.tag
        guard !style.inherited.isConcealed, style.display != .none, tag != .body, tag != .html else { return }
        let isBox = style.isBox || cursor.parent.display.laysOutChildren
        if isMovedAway(style, isBox: isBox) {
            style.inherited.isConcealed = !isNeededAsName(style, &cursor)
        } else if isFadedOrFolded(style, isBox: isBox), !comesIntoView(style, &cursor) {
            // A script may well show a whole section, so neither leaving it out nor publishing it is known to be right.
            if cursor.head.hasScripts, cursor.tree.holdsBlocks(cursor.element.id) { reportDoubt(&cursor, &output) }
            style.inherited.isConcealed = true
        }
    }

    /// Whether a `::before` or `::after` box is out of sight.
    static func conceals(_ style: Style) -> Bool {
        isMovedAway(style, isBox: style.isBox) || isFadedOrFolded(style, isBox: style.isBox)
    }

    /// Why text that has the colour of its background is left out, or `nil` if something else may lie behind it.
    static func camouflage(_ cursor: inout TreeCursor) -> Omission? {
        let tree = cursor.tree
        let style = cursor.element.style
        let isBar = style.paper.showsAsBar
        guard isBar || cursor.source.options.hiddenText == .omit else { return nil }
        // From the text outward, up to the element that paints the background.
        let within = (cursor.ancestors.suffix(64) + [cursor.element]).reversed().prefix {
            $0.style.paper == style.paper
        }
        let mayLieOverSomething =
            within.contains { tree.value(named: "background", of: $0.id) != nil }
            || within.dropLast().contains { $0.isPositioned || $0.effects.contains(.relative) }
        guard let painter = within.last, !mayLieOverSomething else { return nil }
        // A stylesheet that was not read may colour any box, but is unlikely to undo a bar in a line of text.
        if painter.display != .inline {
            let isPage = painter.tag == .body || painter.tag == .html
            let mayHoldPicture = painter.isPositioned || painter.effects.contains(.relative)
            if cursor.head.hasUnreadStylesheet || mayHoldPicture || (isPage && style.ink == .automatic) { return nil }
        }
        return isBar ? .blackedOut : .paperColored
    }

    private static func reportDoubt(_ cursor: inout TreeCursor, _ output: inout Transcript) {
        let tree = cursor.tree
        let node = cursor.element.id
        guard cursor.element.isWanted, cursor.source.options.hiddenText != .keep, tree.hasWording(under: node) else {
            return
        }
        output.findings.add(
            .doubtfulText, at: tree.offset(of: node),
            "\(tree.excerpt(under: node).quoted()) is out of sight until a script shows it; set 'hidden: keep' if "
                + "readers see it, or else delete it")
    }

    private static func isMovedAway(_ style: Style, isBox: Bool) -> Bool {
        let effects = style.effects
        if effects.hasAny([.farAcross, .farUp]), style.isPositioned || effects.contains(.relative) { return true }
        if style.isPositioned, effects.contains(.clipped) { return true }
        if style.isPositioned, effects.isSuperset(of: [.noWidth, .noHeight, .hidesOverflow]) { return true }
        // Columns of a page are pulled into place by a large margin, and padded by as much.
        if effects.contains(.farMargin), !effects.contains(.paddingBefore), !style.isFloating { return true }
        return effects.contains(.clippedByPath) || (isBox && effects.hasAny([.farIndent, .farTranslated]))
    }

    private static func isFadedOrFolded(_ style: Style, isBox: Bool) -> Bool {
        let effects = style.effects
        if effects.hasAny([.transparent, .filteredOut]) { return true }
        // The size of a table's parts is only a minimum.
        guard isBox, ![.table, .tr, .td, .th].contains(style.tag), style.display != .cell else { return false }
        let hasNoSize = effects.hasAny([.noWidth, .noHeight]) && !effects.contains(.grows)
        let isFolded =
            (hasNoSize || effects.hasAny([.noMaximumWidth, .noMaximumHeight])) && !effects.contains(.proppedOpen)
        return effects.hasAny([.scaledAway, .skipsContent]) || (isFolded && effects.contains(.hidesOverflow))
    }

    /// Whether the element fades in as the page is read, or is the panel of an accordion.
    private static func comesIntoView(_ style: Style, _ cursor: inout TreeCursor) -> Bool {
        let tree = cursor.tree
        let id = cursor.element.id
        if style.effects.contains(.animated) { return true }
        // A tooltip fades in too, but stands outside the flow of the text.
        if style.effects.hasAny([.transitions, .transformed]), !style.isPositioned, style.isBox { return true }
        return tree.value(named: "data-w-id", of: id) != nil || tree.value(named: "data-aos", of: id) != nil
            || tree.value(.role, of: id)?.spells("region") == true
            || tree.firstClass(of: id) { $0.index(of: "accordion") != nil || $0.index(of: "collaps") != nil } != nil
    }

    /// Whether text for screen readers is all that says what a logo, an icon or a part of the page is.
    private static func isNeededAsName(_ style: Style, _ cursor: inout TreeCursor) -> Bool {
        if style.effects.isSuperset(of: [.farIndent, .picture]) { return true }
        // These name a part of the page for those who cannot see its layout, and may be the notice's only title.
        if style.tag.headingLevel != nil || style.tag == .caption || style.tag == .th || style.tag == .thead {
            return true
        }
        let tree = cursor.tree
        var inner = cursor.element.id
        for outer in cursor.ancestors.suffix(3).reversed() {
            let others = tree.children(of: outer.id).prefix(9).filter { $0 != inner }
            guard others.count < 8, !others.contains(where: tree.hasWording) else { return false }
            if [.td, .th, .a, .button].contains(outer.tag) || outer.display == .cell { return true }
            if outer.tag.isBlock { return false }
            inner = outer.id
        }
        return false
    }
}
