import NoticeText
import TextScanning

/// Chooses the bullet or the number that each item of the edited source is typed with.
struct Markers {
    /// By entry of the layout.
    private(set) var markers: [Int: String] = [:]
    /// For each new item, the entry of the source's item whose list it joins.
    private(set) var peers: [Int: Int] = [:]

    /// With `trustsLabels`, a list whose labels are typed as they show takes those of the returned document.
    init(_ layout: Layout, shapes: [Passage], source: MarkdownSource, returned: [Passage], trustsLabels: Bool) {
        func typed(_ old: Int) -> String? {
            source.place(of: old)?.marker.map { String(decoding: source.bytes[$0], as: UTF8.self) }
        }
        let sourceLists = Dictionary(grouping: source.passages.indices.filter { source.passages[$0].list != nil }) {
            source.passages[$0].list
        }
        for members in Self.lists(of: layout, shapes: shapes) {
            let entries = members.map { layout.entries[$0] }
            guard let peer = members.first(where: { !layout.entries[$0].isPlaced }),
                let first = layout.entries[peer].old
            else {
                for (number, member) in members.enumerated() {
                    let entry = layout.entries[member]
                    markers[member] =
                        shapes[member].label == nil ? "-" : entry.new.flatMap { returned[$0].label } ?? "\(number + 1)."
                }
                continue
            }
            for member in members where layout.entries[member].isPlaced { peers[member] = peer }
            let olds = sourceLists[source.passages[first].list] ?? []
            let oldMarkers = olds.compactMap(typed)
            guard oldMarkers.count == olds.count, var next = oldMarkers.first else { continue }
            let isRepeated = shapes[peer].label == nil || (olds.count > 1 && Set(oldMarkers).count == 1)
            let labels = entries.compactMap { $0.new.flatMap { returned[$0].label } }
            if trustsLabels, !isRepeated, labels.count == members.count,
                oldMarkers == olds.map({ source.passages[$0].label })
            {
                for (member, label) in zip(members, labels) { markers[member] = label }
            } else if entries.map(\.old) != olds || entries.contains(where: \.isPlaced) {
                let style = Self.numbering(ofFirst: next)
                for member in members {
                    markers[member] = next
                    if !isRepeated { next = Self.successor(of: next, in: style) }
                }
            }
        }
    }

    /// The entries that open the items of each list. A new item joins the list beside it at its depth.
    private static func lists(of layout: Layout, shapes: [Passage]) -> [[Int]] {
        var lists: [[Int]] = []
        // For each depth, the list that is open there, and the source's list that it is.
        var open: [Int: (index: Int, own: Int?)] = [:]
        for (number, entry) in layout.entries.enumerated() {
            let shape = shapes[number]
            open = open.filter { $0.key <= shape.depth }
            guard shape.list != nil else { continue }
            let own = entry.isPlaced ? nil : shape.list
            if let current = open[shape.depth], own == nil || current.own == nil || own == current.own,
                (shapes[lists[current.index][0]].label == nil) == (shape.label == nil)
            {
                lists[current.index].append(number)
                open[shape.depth]?.own = own ?? current.own
            } else {
                open[shape.depth] = (lists.count, own)
                lists.append([number])
            }
        }
        return lists
    }

    /// The last letters or digits of a marker such as `**(a)**` or `4.2`.
    private static func counter(in marker: Bytes) -> Range<Int> {
        let end = marker.lastIndex(where: \.isAlphanumeric).map { $0 + 1 } ?? 0
        return (marker[..<end].lastIndex { !$0.isAlphanumeric }.map { $0 + 1 } ?? 0)..<end
    }

    private static func numbering(ofFirst marker: String) -> Numbering? {
        marker.withBytes { text in
            Numbering.allCases.compactMap { style in style.number(text.part(counter(in: text))).map { (style, $0) } }
                .min { $0.1 < $1.1 }?.0
        }
    }

    private static func successor(of marker: String, in style: Numbering?) -> String {
        marker.withBytes { text in
            let range = counter(in: text)
            guard let style, let number = style.number(text.part(range)) else { return marker }
            return text.part(0..<range.lowerBound).string + style.text(number + 1)
                + text.part(from: range.upperBound).string
        }
    }
}
