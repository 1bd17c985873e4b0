import NoticeText

extension Document {
    /// The same wording with other destinations for its links and images.
    func relinked(by change: (Destination) -> Destination) -> Document {
        var copy = self
        copy.blocks.relink(change)
        return copy
    }
}

extension [Block] {
    fileprivate mutating func relink(_ change: (Destination) -> Destination) {
        for index in indices {
            switch self[index].kind {
            case .paragraph(let runs): self[index].kind = .paragraph(runs.relinked(change))
            case .preformatted(let runs): self[index].kind = .preformatted(runs.relinked(change))
            case .heading(var heading):
                heading.runs = heading.runs.relinked(change)
                self[index].kind = .heading(heading)
            case .list(let list):
                var items = list.items
                for item in items.indices { items[item].blocks.relink(change) }
                self[index].kind = .list(
                    list.marker == .bullet ? List(bullets: items.map(\.blocks)) : List(labelled: items))
            case .definitions(var entries):
                for entry in entries.indices { entries[entry].blocks.relink(change) }
                self[index].kind = .definitions(entries)
            case .quote(var quote):
                quote.blocks.relink(change)
                self[index].kind = .quote(quote)
            case .table(var table):
                table.caption.relink(change)
                for row in table.rows.indices {
                    for cell in table.rows[row].cells.indices { table.rows[row].cells[cell].blocks.relink(change) }
                }
                self[index].kind = .table(table)
            case .rule: break
            }
        }
    }
}

extension [Run] {
    fileprivate func relinked(_ change: (Destination) -> Destination) -> [Run] {
        var (runs, latest) = (self, (old: Link, new: Link)?.none)
        for index in runs.indices {
            if case .image(var image) = runs[index].content {
                image.source = change(image.source)
                runs[index].content = .image(image)
            }
            guard let link = runs[index].format.link, let destination = link.destination else { continue }
            // The runs of one link go on sharing it.
            if latest?.old !== link { latest = (link, Link(destination: change(destination), title: link.title)) }
            runs[index].format.link = latest?.new
        }
        return runs
    }
}
