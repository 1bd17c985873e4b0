import NoticeText

/// Notes each link and image as it reaches the document, with its text, section and source offset.
package struct LinkLog {
    private struct Entry {
        /// The link is kept alive, so that no later link gets its `ObjectIdentifier`. It is `nil` for an image.
        var link: Link?
        var destination: Destination?
        var written: String
        var offset: Int
        var text = ""
        var section: String?
    }

    private var opened: [Entry] = []
    private var places: [ObjectIdentifier: Int32] = [:]
    /// The images of the line being built.
    private var images: ArraySlice<Entry> = []
    private var entries: [Entry] = []
    private var lastLink: (link: Link, entry: Int)?
    /// The bytes of addresses that writers will print. One link around many paragraphs is printed in each.
    package private(set) var printedBytes = 0

    package mutating func open(_ link: Link, written: String, at offset: Int) {
        places[ObjectIdentifier(link)] = opened.store(
            Entry(link: link, destination: link.destination, written: written, offset: offset))
    }

    package mutating func add(_ image: Image, written: String, at offset: Int) {
        images.append(Entry(destination: image.source, written: written, offset: offset, text: image.alternativeText))
    }

    /// Takes the links and images of a finished line.
    mutating func record(_ runs: [Run], section: String?) {
        guard !images.isEmpty || runs.indices.contains(where: { runs[$0].format.link != nil }) else { return }
        var previous: Link?
        let countBefore = entries.count
        // Each link repeats its section's name, which only an enormous heading makes long.
        defer { printedBytes += (entries.count - countBefore) * max(0, (section?.utf8.count ?? 0) - 256) }
        for run in runs where !run.isAnchor {
            defer {
                previous = run.format.link
                if case .image = run.content, var image = images.popFirst() {
                    image.section = section
                    entries.append(image)
                }
            }
            guard let link = run.format.link else { continue }
            if link != previous {
                printedBytes += (link.destination?.address.utf8.count ?? 0) + (link.title?.utf8.count ?? 0)
                if let lastLink, lastLink.link === link {
                    entries[lastLink.entry].text += " "
                } else if let place = places[ObjectIdentifier(link)] {
                    lastLink = (link, Int(entries.store(opened[Int(place)])))
                    entries[entries.count - 1].section = section
                }
            }
            if let lastLink { entries[lastLink.entry].text += run.text }
        }
    }

    /// Those of `wanted` that no link or image leads to.
    package func missing(among wanted: [Destination]) -> Set<Destination> {
        var missing = Set(wanted)
        // Most addresses can be passed over without hashing them.
        let lengths = wanted.reduce(into: 0 as UInt64) { $0 |= 1 &<< $1.address.utf8.count }
        for index in entries.indices {
            guard let found = entries[index].destination, lengths & (1 &<< found.address.utf8.count) != 0 else {
                continue
            }
            missing.remove(found)
        }
        return missing
    }

    /// Adds each link and image to the conversion, with its position.
    func list(in conversion: inout Conversion, locate: Locator) {
        conversion.links.reserveCapacity(entries.count)
        for (entry, place) in zip(entries, locate(entries.map(\.offset))) {
            guard let destination = entry.destination else {
                conversion.refusedLinks.append(
                    RefusedLink(
                        written: entry.written.publishablePartOfRefusal, text: entry.text, section: entry.section,
                        file: place.file, position: place.position))
                continue
            }
            var link = LinkOccurrence(written: entry.written, destination: destination, isImage: entry.link == nil)
            link.text = entry.text
            link.section = entry.section
            link.file = place.file
            link.position = place.position
            conversion.links.append(link)
        }
    }
}
