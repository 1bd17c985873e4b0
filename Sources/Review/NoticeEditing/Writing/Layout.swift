import NoticeDiff
import NoticeText

/// The passages of the source as they are to stand once the edits are made.
struct Layout {
    struct Entry {
        /// The passage of the source that it is, or whose text it starts from.
        var old: Int?
        /// The passage of the returned document that it stands for.
        var new: Int?
        var edit: Int?
        /// Whether its lines are new, or are written at another place.
        var isPlaced = false
    }

    private(set) var entries: [Entry] = []
    /// The passages whose lines go, each with its edit.
    private(set) var removed: [(old: Int, edit: Int)] = []

    init(_ edits: [Edit], kept: [Span], source: [Passage], returned: [Passage]) {
        var byOld: [Int: Int] = [:]
        var byNew: [Int: Int] = [:]
        for (number, edit) in edits.enumerated() where edit.obstacle == nil {
            for index in edit.span.old { byOld[index] = number }
            for index in edit.span.new { byNew[index] = number }
        }
        for (number, gap) in Span(old: source.indices, new: returned.indices).gaps(around: kept).enumerated() {
            for index in gap.old {
                if let edit = byOld[index] { removed.append((index, edit)) } else { entries.append(Entry(old: index)) }
            }
            for index in gap.new {
                if let edit = byNew[index] {
                    entries.append(Entry(old: edits[edit].span.old.first, new: index, edit: edit, isPlaced: true))
                }
            }
            guard number < kept.count, case let span = kept[number] else { break }
            guard let edit = byOld[span.old.lowerBound] else {
                entries += span.old.map { Entry(old: $0, new: span.old.count == 1 ? span.new.lowerBound : nil) }
                continue
            }
            // Of passages that were split or joined, the first is edited, and the others come or go.
            let staysPut = source[span.old.lowerBound].hasShape(of: returned[span.new.lowerBound])
            removed += span.old.dropFirst(staysPut ? 1 : 0).map { ($0, edit) }
            entries += span.new.map { index in
                let isFirst = index == span.new.lowerBound
                return Entry(
                    old: isFirst ? span.old.lowerBound : nil, new: index, edit: edit, isPlaced: !isFirst || !staysPut)
            }
        }
    }
}
