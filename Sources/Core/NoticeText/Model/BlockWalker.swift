/// Something that holds blocks, such as a list item or a table cell.
package struct Enclosure: Sendable {
    package enum Kind: Sendable {
        case list(List.Marker)
        case item(Label?)
        case term, definition, quote
        /// A table's caption is read before the table, and so stands outside it.
        case caption
        case table(Table)
        case row(Table.Row)
        /// The indices count rows and cells. `Table.grid` turns them into a column.
        case cell(row: Int, index: Int)
    }

    package var kind: Kind
    /// Tells enclosures of one walk apart. They are counted from 1 in the order in which they open.
    package var number: Int
    /// The language in force inside, where it differs from the document's.
    package var language: LanguageTag?
    /// The direction in force inside, where it differs from the document's.
    package var direction: TextDirection?
}

/// Goes through blocks in reading order, and tells a visitor where it is.
///
///     document.blocks.walk { step, walker in
///         if case .block(let block) = step { print(walker.labels, block) }
///     }
package struct BlockWalker {
    package enum Step {
        case enter(Enclosure)
        /// A block that holds no others: a paragraph, a heading, preformatted text or a rule.
        case block(Block)
        case leave(Enclosure)
    }

    package typealias Visitor = (Step, BlockWalker) -> Void

    /// What stands around the current step, outermost first. It includes the one being entered or left.
    package private(set) var enclosures: [Enclosure] = []
    private var count = 0

    /// The label of each list item around the current step, outermost first. An item without one gives `nil`.
    package var labels: [Label?] {
        var labels: [Label?] = []
        for case .item(let label) in enclosures.lazy.map(\.kind) { labels.append(label) }
        return labels
    }

    /// How many list items stand around the current step.
    package var depth: Int { labels.count }

    /// The innermost table cell around the current step.
    package var cell: (row: Int, index: Int)? {
        for case .cell(let row, let index) in enclosures.reversed().lazy.map(\.kind) { return (row, index) }
        return nil
    }

    fileprivate mutating func walk(_ blocks: [Block], _ visit: Visitor) {
        for block in blocks {
            switch block.kind {
            case .paragraph, .heading, .preformatted, .rule:
                visit(.block(block), self)
            case .list(let list):
                enter(.list(list.marker), of: block, visit)
                for item in list.items { walk(item.blocks, inside: .item(item.label), of: block, visit) }
                leave(visit)
            case .definitions(let entries):
                for entry in entries {
                    walk(entry.blocks, inside: entry.isTerm ? .term : .definition, of: block, visit)
                }
            case .quote(let quote):
                walk(quote.blocks, inside: .quote, of: block, visit)
            case .table(let table):
                if !table.caption.isEmpty { walk(table.caption, inside: .caption, of: block, visit) }
                enter(.table(table), of: block, visit)
                for (rowIndex, row) in table.rows.enumerated() {
                    enter(.row(row), of: block, visit)
                    for (index, cell) in row.cells.enumerated() {
                        walk(cell.blocks, inside: .cell(row: rowIndex, index: index), of: block, visit)
                    }
                    leave(visit)
                }
                leave(visit)
            }
        }
    }

    private mutating func walk(_ blocks: [Block], inside kind: Enclosure.Kind, of block: Block, _ visit: Visitor) {
        enter(kind, of: block, visit)
        walk(blocks, visit)
        leave(visit)
    }

    private mutating func enter(_ kind: Enclosure.Kind, of block: Block, _ visit: Visitor) {
        count += 1
        let enclosure = Enclosure(
            kind: kind, number: count, language: block.language ?? enclosures.last?.language,
            direction: block.direction ?? enclosures.last?.direction)
        enclosures.append(enclosure)
        visit(.enter(enclosure), self)
    }

    private mutating func leave(_ visit: Visitor) {
        visit(.leave(enclosures[enclosures.count - 1]), self)
        enclosures.removeLast()
    }
}

extension [Block] {
    /// Visits every block and everything that encloses one, in reading order.
    package func walk(_ visit: BlockWalker.Visitor) {
        var walker = BlockWalker()
        walker.walk(self, visit)
    }

    /// Visits every label and every stretch of runs, in reading order.
    package func forEachLine(label: (Label) -> Void, runs: ([Run]) -> Void) {
        // This is the commonest walk, and needs no enclosures.
        for index in indices {
            switch self[index].kind {
            case .paragraph(let own), .preformatted(let own):
                runs(own)
            case .heading(let heading):
                heading.label.map(label)
                runs(heading.runs)
            case .list(let list):
                for item in list.items {
                    item.label.map(label)
                    item.blocks.forEachLine(label: label, runs: runs)
                }
            case .definitions(let entries):
                for entry in entries { entry.blocks.forEachLine(label: label, runs: runs) }
            case .quote(let quote):
                quote.blocks.forEachLine(label: label, runs: runs)
            case .table(let table):
                table.caption.forEachLine(label: label, runs: runs)
                for row in table.rows { for cell in row.cells { cell.blocks.forEachLine(label: label, runs: runs) } }
            case .rule:
                break
            }
        }
    }

    /// The same blocks, with each stretch of runs replaced by what `change` makes of it.
    package func mapRuns(_ change: ([Run]) -> [Run]) -> [Block] { map { $0.mapRuns(change) } }
}

extension Block {
    func mapRuns(_ change: ([Run]) -> [Run]) -> Block {
        var block = self
        switch block.kind {
        case .paragraph(let runs):
            block.kind = .paragraph(change(runs))
        case .preformatted(let runs):
            block.kind = .preformatted(change(runs))
        case .heading(var heading):
            heading.runs = change(heading.runs)
            block.kind = .heading(heading)
        case .list(let list):
            block.kind = .list(list.mapBlocks { $0.mapRuns(change) })
        case .definitions(let entries):
            block.kind = .definitions(
                entries.map { Definition(isTerm: $0.isTerm, blocks: $0.blocks.mapRuns(change)) })
        case .quote(let quote):
            block.kind = .quote(Quote(blocks: quote.blocks.mapRuns(change), alert: quote.alert))
        case .table(var table):
            table.caption = table.caption.mapRuns(change)
            for (row, cells) in table.rows.map(\.cells).enumerated() {
                for index in cells.indices {
                    table.rows[row].cells[index].blocks = cells[index].blocks.mapRuns(change)
                }
            }
            block.kind = .table(table)
        case .rule:
            break
        }
        return block
    }
}
