/// The list of active formatting elements: those that reopen when a block has closed them early.
struct FormattingList {
    struct Entry {
        var node: NodeID
        var tag: Tag
        /// A hash of the attributes that ignores their order.
        var fingerprint: UInt32 = 0

        /// Markers keep formatting from leaking into cells, captions, objects and templates.
        var isMarker: Bool { node == HTMLTree.none }
    }

    private(set) var entries: [Entry] = []
    /// How many entries each tag has, so that a search for a tag with none is skipped.
    private var counts = [Int32](repeating: 0, count: 256)

    func count(of tag: Tag) -> Int { Int(counts[Int(tag.rawValue)]) }

    mutating func insert(_ entry: Entry, at index: Int) {
        counts[Int(entry.tag.rawValue)] += 1
        entries.insert(entry, at: index)
    }

    mutating func append(_ entry: Entry) {
        counts[Int(entry.tag.rawValue)] += 1
        entries.append(entry)
    }

    mutating func appendMarker() { append(Entry(node: HTMLTree.none, tag: .unknown)) }

    @discardableResult
    mutating func remove(at index: Int) -> Entry {
        counts[Int(entries[index].tag.rawValue)] -= 1
        return entries.remove(at: index)
    }

    mutating func replaceNode(at index: Int, with node: NodeID) { entries[index].node = node }

    mutating func clearToLastMarker() {
        while !entries.isEmpty, !remove(at: entries.count - 1).isMarker {}
    }
}
