import NoticeText

extension [Block] {
    /// The blocks as they come back from Word, where quotations, definitions and code are only ways of looking,
    /// where all of a heading is bold, and where a heading stands in no list.
    var inWordForm: [Block] {
        withoutFrames.mapRuns { runs in
            runs.map { original in
                var run = original
                // Word underlines every link.
                run.format.traits.subtract(run.format.link == nil ? .code : [.code, .underline])
                return run
            }
        }
    }

    private var withoutFrames: [Block] {
        flatMap { original -> [Block] in
            var block = original
            switch block.kind {
            case .quote(let quote):
                return quote.blocks.withoutFrames
            case .definitions(let entries):
                return entries.flatMap { entry in
                    entry.blocks.withoutFrames.mapTraits { entry.isTerm ? $0.union(.bold) : $0 }
                }
            case .list(let list):
                return list.mapBlocks(\.withoutFrames).endedByHeadings(like: block)
            case .table(var table):
                for (row, cells) in table.rows.map(\.cells).enumerated() {
                    for index in cells.indices {
                        table.rows[row].cells[index].blocks = cells[index].blocks.withoutFrames.mapTraits {
                            cells[index].isHeader ? $0.subtracting(.bold) : $0
                        }
                    }
                }
                block.kind = .table(table)
            case .heading(var heading):
                heading.runs = [Block(.paragraph(heading.runs))].mapTraits { $0.subtracting(.bold) }[0].runs ?? []
                block.kind = .heading(heading)
            case .paragraph, .preformatted, .rule:
                break
            }
            return [block]
        }
    }

    private func mapTraits(_ change: (Traits) -> Traits) -> [Block] {
        mapRuns { runs in
            runs.map { original in
                var run = original
                run.format.traits = change(run.format.traits)
                return run
            }
        }
    }
}

extension List {
    /// The list in pieces. A heading, and all that follows it in its item, stands between them.
    fileprivate func endedByHeadings(like original: Block) -> [Block] {
        var blocks: [Block] = []
        var open: [Item] = []
        func endList() {
            guard !open.isEmpty else { return }
            var block = original
            block.kind = .list(marker == .bullet ? List(bullets: open.map(\.blocks)) : List(labelled: open))
            blocks.append(block)
            open = []
        }
        for item in items {
            guard let cut = item.blocks.firstIndex(where: { if case .heading = $0.kind { true } else { false } }) else {
                open.append(item)
                continue
            }
            if cut > 0 { open.append(Item(label: item.label, blocks: Array(item.blocks[..<cut]))) }
            endList()
            blocks += [item.labelledHeading ?? item.blocks[cut]] + item.blocks[(cut + 1)...]
        }
        endList()
        return blocks
    }
}

extension List.Item {
    /// The heading that opens the item, with the item's label as its own.
    fileprivate var labelledHeading: Block? {
        guard var block = blocks.first, case .heading(var heading) = block.kind, heading.label == nil, let label else {
            return nil
        }
        heading.label = label
        block.kind = .heading(heading)
        return block
    }
}
