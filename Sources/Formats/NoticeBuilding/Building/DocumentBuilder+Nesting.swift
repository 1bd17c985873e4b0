import NoticeText

/// Opening and closing the blocks that hold other blocks.
extension DocumentBuilder {
    package mutating func open(_ kind: OpenBlock.Kind, setting own: Setting) {
        endLine()
        var container = OpenBlock(kind, setting: top.setting)
        container.depth = top.depth + top.nesting.depth
        switch kind {
        case .quote, .list, .definitions, .table:
            // These become blocks, which can hold a language and a direction. Their parts cannot.
            container.depth += 1
            container.setting.language = own.language
            container.setting.direction =
                direction(own.direction, within: top.setting.direction) ?? top.setting.direction
        case .item(let place):
            if place != nil { container.depth += 1 }
        case .cell:
            container.setting.alignment = own.alignment == .justified ? nil : own.alignment
        case .root, .definition, .caption:
            break
        }
        swap(&top, &container)
        outer.append(consume container)
    }

    /// Closes the innermost open block. A bullet with nothing beside it stays only if `keepsEmptyItems` is set.
    ///
    /// A table goes into the clause that `margin` is aligned with, as a paragraph does.
    package mutating func close(keepsEmptyItems: Bool, margin: Float = 0) {
        endLine()
        guard var closed = outer.popLast() else { return }
        swap(&top, &closed)
        switch closed.kind {
        case .root:
            break
        case .quote(let alert):
            let blocks = closed.takeBlocks()
            if !blocks.isEmpty { add([Block(.quote(Quote(blocks: blocks, alert: alert)))], in: closed.setting) }
        case .list(let isOrdered):
            closed.attachLooseBlocks()
            add(
                closed.leading + (closed.items.isEmpty ? [] : [closed.items.list(isOrdered: isOrdered)]),
                in: closed.setting)
        case .item(let place):
            closed.nesting.close(into: &closed.content.blocks)
            closed.content.promoteTypedLabel()
            let isMarked = closed.content.label != nil || (closed.content.isBullet && keepsEmptyItems)
            guard isMarked || !closed.content.blocks.isEmpty else { return }
            if let place { top.add(closed.content, at: place) } else { top.addItem(closed.content) }
        case .definitions:
            closed.addEntry(nil)
            // Definitions without a term are only an indent.
            let hasTerms = closed.entries.contains(where: \.isTerm)
            add(hasTerms ? [Block(.definitions(closed.entries))] : closed.entries.flatMap(\.blocks), in: closed.setting)
        case .definition(let isTerm):
            top.addEntry(Definition(isTerm: isTerm, blocks: closed.takeBlocks()))
        case .table:
            closed.table.caption += closed.takeBlocks()
            add(closed.table.finish(slots: &tableSlots), in: closed.setting, margin: margin)
        case .caption:
            top.table.caption += closed.takeBlocks()
        case .cell(let isHeader, let columnSpan, let rowSpan):
            let blocks = closed.takeBlocks()
            top.table.add(
                Table.Cell(
                    blocks: blocks, isHeader: isHeader && !blocks.isEmpty, columnSpan: columnSpan, rowSpan: rowSpan,
                    alignment: closed.setting.alignment))
        }
    }

    /// Adds what a container became, handing down the language and direction that it had.
    private mutating func add(_ blocks: [Block], in setting: Setting, margin: Float = 0) {
        let inherited = block(.rule, in: setting)
        for var block in blocks {
            block.language = block.language ?? inherited.language
            block.direction = block.direction ?? inherited.direction
            top.add(block, margin: margin)
        }
    }
}
