import NoticeText

extension Document {
    /// The same wording with other destinations for its links and images.
    package func relinked(movesImages: Bool = true, by change: (Destination) -> Destination) -> Document {
        var copy = self
        copy.blocks = blocks.mapRuns { $0.relinked(change, movesImages: movesImages) }
        return copy
    }
}

extension [Run] {
    fileprivate func relinked(_ change: (Destination) -> Destination, movesImages: Bool) -> [Run] {
        var runs = self
        var latest = (old: Link, new: Link)?.none
        for index in runs.indices {
            if movesImages, case .image(var image) = runs[index].content {
                image.source = change(image.source)
                runs[index].content = .image(image)
            }
            guard let link = runs[index].format.link, let destination = link.destination else { continue }
            // The runs of one link go on sharing it.
            if latest?.old !== link {
                latest = (link, Link(destination: change(destination), title: link.title, isAdded: link.isAdded))
            }
            runs[index].format.link = latest?.new
        }
        return runs
    }
}
