import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Reads the boxes of elements: where lines end, and which elements become lists, quotes, tables and headings.
enum BoxReader {
    static func open(style: Style, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        let tag = cursor.element.tag
        let setting = Setting(
            language: cursor.element.language, direction: style.inherited.direction,
            alignment: style.inherited.alignment)
        if tag == .html || tag == .body {
            output.builder.top.setting = Setting(language: setting.language, direction: setting.direction)
        }
        if cursor.element.isWanted, let kind = container(style: style, &cursor, &output) {
            return openContainer(kind, setting: setting, &cursor, &output)
        }
        var headingLevel = tag.headingLevel
        if headingLevel == nil, cursor.hasAttributes {
            headingLevel = cursor.tree.impliedHeadingLevel(
                of: cursor.element.id, isGoogleExport: cursor.head.isGoogleExport)
        }
        guard headingLevel == nil, staysInLine(&cursor) else {
            return openBlock(style: style, setting: setting, headingLevel: headingLevel, &cursor, &output)
        }
        if style.isFloating, InlineLayout.isDropCap(&cursor) {
            cursor.element.hasGapAfter = false
            return
        }
        guard cursor.element.standsBeside || style.display != .inline || tag == .li else { return }
        let isEmpty = cursor.node.firstChild == HTMLTree.none || cursor.node.namespace == .svg
        if !isEmpty { cursor.element.edge = .box }
        output.builder.line.addEdge(ofEmptyBox: isEmpty)
    }

    static func close(_ cursor: inout TreeCursor, _ output: inout Transcript) {
        switch cursor.element.edge {
        case .none:
            break
        case .box:
            output.builder.line.addEdge()
        case .container:
            if output.builder.top.isCell { IconReader.closeCell(&cursor, &output) }
            // An item that holds only padding or an icon is no item, but one that was typed empty is.
            output.builder.close(keepsEmptyItems: cursor.source.isMarkdown || cursor.node.firstChild == HTMLTree.none)
        case .block where cursor.parent.line.kind != .paragraph:
            breakLine(inside: cursor.parent.line.kind, &output.builder.line)
        case .block:
            // A tick box in a block of its own waits for the text of its item.
            if output.builder.awaitsTextBesideLabel, let label = output.builder.line.asLabel,
                Mark(glyph: label.text) != nil
            {
                return
            }
            // Pages set a clause's number in a box beside its text.
            if cursor.element.standsBeside, cursor.element.line.kind == .paragraph,
                let label = output.builder.line.asLabel, TypedLabel.isLabel(label.text)
            {
                output.builder.awaitsTextBesideLabel = true
                return output.builder.line.addEdge()
            }
            output.builder.endLine()
            output.builder.headingID = nil
        }
    }

    private static func staysInLine(_ cursor: inout TreeCursor) -> Bool {
        let element = cursor.element
        if element.standsBeside, !element.tag.isBlock { return true }
        // A paragraph that is an inline block fills the line, and so looks like any other.
        if element.tag == .p, element.display == .inlineBox { return false }
        let isInline = element.display == .inline || element.display == .inlineBox || element.display == .inlineRow
        let isSelectedPart = element.isWanted && !cursor.parent.isWanted && !cursor.source.options.select.isEmpty
        return isInline && cursor.parent.display != .column && !isSelectedPart
    }

    private static func openBlock(
        style: Style, setting: Setting, headingLevel: Int?, _ cursor: inout TreeCursor, _ output: inout Transcript
    ) {
        let tag = cursor.element.tag
        cursor.element.edge = .block
        guard cursor.element.line.kind == .paragraph else {
            return breakLine(inside: cursor.element.line.kind, &output.builder.line)
        }
        if output.builder.awaitsTextBesideLabel { output.builder.line.addEdge() } else { output.builder.endLine() }
        var line = LineContext(setting: setting, place: ClausePlace(margin: style.marginStart))
        line.hasHangingIndent = style.hasHangingIndent
        if case .clause(let list, let level) = style.wordRole {
            line.place = ClausePlace(list: Int(list), level: Int(level), margin: style.marginStart)
        }
        if let headingLevel {
            line.kind = .heading(level: Int8(headingLevel))
            // The theme makes every heading bold.
            cursor.element.style.traits.remove(.bold)
        } else if tag == .pre || tag == .listing || tag == .xmp || tag == .plaintext {
            line.kind = .preformatted
        }
        cursor.element.line = line
        guard cursor.element.isWanted else { return }
        switch (tag, output.builder.top.kind) {
        case (.hr, _) where style.inherited.isVisible && !style.inherited.isConcealed: output.builder.addRule()
        case (.tr, .table): output.builder.top.table.startRow()
        case (.thead, .table): output.builder.top.table.startSection(.head)
        case (.tbody, .table): output.builder.top.table.startSection(.body)
        case (.tfoot, .table): output.builder.top.table.startSection(.foot)
        default: break
        }
    }

    /// A block inside a heading or inside preformatted text starts a new line of it.
    private static func breakLine(inside kind: LineContext.Kind, _ line: inout LineBuilder) {
        guard line.hasContent else { return }
        if kind == .preformatted { line.endPreformattedLine() } else { line.addBreak() }
    }

    private static func container(style: Style, _ cursor: inout TreeCursor, _ output: inout Transcript)
        -> OpenBlock.Kind?
    {
        let tag = cursor.element.tag
        if case .row = cursor.element.tablePart { return nil }
        if case .cell = cursor.element.tablePart {
            return .cell(isHeader: cursor.value(.role)?.keyword.hasSuffix("header") == true, columnSpan: 1, rowSpan: 1)
        }
        switch (tag, output.builder.top.kind) {
        case (.blockquote, _):
            let name = cursor.value(.class)?.firstWord { $0.keyword.hasPrefix(ClassName.alertPrefix) }
            return .quote(
                name.flatMap { Quote.Alert(rawValue: $0.part(from: ClassName.alertPrefix.utf8.count).string) })
        case (.ol, _), (.ul, _), (.menu, _), (.dir, _):
            return cursor.element.flatList == nil && style.display != .inline ? .list(isOrdered: tag == .ol) : nil
        case (.dl, _): return .definitions
        case (.dt, .definitions), (.dd, .definitions): return .definition(isTerm: tag == .dt)
        case (.table, _): return .table
        case (.caption, .table): return .caption
        case (.td, .table), (.th, .table):
            return .cell(
                isHeader: tag == .th || output.builder.top.table.isInHead,
                columnSpan: min(max(cursor.integer(.colspan) ?? 1, 1), Limits.columnSpan),
                rowSpan: cursor.integer(.rowspan).flatMap { $0 < 0 ? nil : $0 } ?? 1)
        default:
            let isItem = tag == .li ? style.display != .inline : style.display == .listItem && tag != .summary
            guard isItem, tag.headingLevel == nil else { return nil }
            if case .list = output.builder.top.kind, cursor.element.flatList == nil { return .item(nil) }
            var place = cursor.element.flatList ?? ClausePlace()
            place.margin = style.marginStart
            return .item(place)
        }
    }

    private static func openContainer(
        _ kind: OpenBlock.Kind, setting: Setting, _ cursor: inout TreeCursor, _ output: inout Transcript
    ) {
        output.builder.open(kind, setting: setting)
        cursor.element.edge = .container
        if case .table = kind, let role = cursor.value(.role) {
            output.builder.top.table.isPresentational = role.spells("presentation") || role.spells("none")
        }
        // The theme makes every header cell bold.
        if case .cell = kind, cursor.element.tag == .th { cursor.element.style.traits.remove(.bold) }
        // A browser shows a list inside a heading in bold.
        if case .heading = cursor.element.line.kind { cursor.element.style.traits.insert(.bold) }
        let isPreformatted = cursor.element.line.kind == .preformatted
        cursor.element.line = LineContext(kind: isPreformatted ? .preformatted : .paragraph, setting: setting)
    }
}
