import NoticeText

/// Two revisions of a notice merged into one, and the list of their differences. It needs no site and no disk.
///
///     let redline = Redline(from: lastYear, to: thisYear)
///     if redline.changesWording { … }
package struct Redline: Sendable {
    struct Entry: Sendable {
        var passages: [MarkedPassage]
        /// Its index in `changes`.
        var change: Int?
        /// Whether this is the place that a moved passage left.
        var isOrigin = false
    }

    /// The whole notice, in reading order. It is empty without `keepsContext`.
    private(set) var entries: [Entry] = []
    /// The tokens that the entries refer to.
    private(set) var sides = Sides()
    private(set) var changes: [Change] = []
    /// Whether words, their order, their place in lists and tables, or the destinations of links differ.
    package private(set) var changesWording = false
    /// How the bytes of the words differ where no reader can tell, if that is all that differs.
    private(set) var unseenDifferences: [UnseenDifference] = []
    /// Which clauses have another number now, and the references that were left behind.
    let succession: ClauseSuccession
    private(set) var comments: [PlacedComment] = []
    let termChanges: [TermChange]
    /// The lines of the passages that have been reached.
    private var reached = (old: 0, new: 0)
    private var section = PassageCitation()

    enum UnseenDifference: String, Sendable {
        case normalization, spacing
    }

    /// Compares two documents. Without `keepsContext` only the changes stay in memory.
    package init(
        from oldDocument: Document, to newDocument: Document, keepsContext: Bool = true, checksReferences: Bool = true,
        notes: (old: SourceNotes, new: SourceNotes) = (SourceNotes(), SourceNotes())
    ) {
        var tokenizer = Tokenizer()
        let old = ClauseSummary.flatten(oldDocument, withReferences: checksReferences, with: &tokenizer)
        let new = ClauseSummary.flatten(newDocument, withReferences: checksReferences, with: &tokenizer)
        self.init(flattened: old, new, keepsContext: keepsContext)
        // The new source is the one to edit, unless it is a Word document or lacks the passage.
        for (index, change) in changes.enumerated() {
            let isOld = notes.new.places.isEmpty || (change.kind == .removed && !notes.old.places.isEmpty)
            changes[index].source =
                isOld
                ? notes.old.places.dropFirst(change.lines.old).first
                : notes.new.places.dropFirst(change.lines.new).first
        }
        let passages = new.0.passages
        comments = notes.new.comments.compactMap { line, comment in
            passages.dropFirst(max(0, passages.partitioningIndex { $0.line > line } - 1)).first.map {
                PlacedComment(comment: comment, line: $0.line, place: $0.place)
            }
        }
    }

    /// Compares two revisions that one tokenizer has read.
    init(flattened before: (FlatNotice, ClauseSummary), _ after: (FlatNotice, ClauseSummary), keepsContext: Bool) {
        let (old, oldClauses) = before
        let (new, newClauses) = after
        sides = Sides(old: old, new: new)
        let alignment = PassageAlignment(old: old, new: new)
        succession = ClauseSuccession(from: oldClauses, to: newClauses, spans: alignment.kept + alignment.moved)
        termChanges = TermChange.all(
            in: sides, from: oldClauses, to: newClauses, spans: alignment.kept + alignment.moved)
        mark(alignment, keepsContext: keepsContext)
        let links = [old, new].map { $0.passages.lazy.flatMap(\.links).map { Array($0.address.utf8) } }
        changesWording = changes.contains(where: \.changesMeaning) || !links[0].elementsEqual(links[1])
        if !changesWording {
            if zip(old.tokens, new.tokens).contains(where: { $0.hasGap != $1.hasGap }) {
                unseenDifferences.append(.spacing)
            }
            let letters = [old, new].map { $0.words(of: $0.tokens.indices).utf8.filter { $0 != 0x20 } }
            if letters[0] != letters[1] { unseenDifferences.append(.normalization) }
        }
        if !keepsContext { sides = Sides() }
    }

    /// Whether more changed than links, emphasis and images.
    package var changesWords: Bool { changes.contains(where: \.changesMeaning) }

    /// What became of the old revision's clause at an anchor, such as "is now 4.3", unless it kept its number.
    package func fate(ofClause anchor: String) -> String? { succession.moves[anchor]?.fate }

    private mutating func mark(_ alignment: PassageAlignment, keepsContext: Bool) {
        let successors = keepsContext ? successors(of: alignment.kept) : [:]
        let arrivals = Dictionary(alignment.moved.map { ($0.new.lowerBound, $0) }) { $1 }
        let departures = Set(alignment.moved.map(\.old.lowerBound))
        var marker = PassageMarker(sides, kept: alignment.kept)
        // By the index of the old passage: the entry that it left, and the change that moved it.
        var origins: [Int: Int] = [:]
        var moves: [Int: Int] = [:]
        for (number, gap) in alignment.gaps.enumerated() {
            for index in gap.old {
                reached.old = sides.old.passages[index].line
                var marked = marker.whole(index, fate: .deleted)
                marked.passage.enclosures = marked.passage.enclosures.map { successors[$0.number] ?? $0.ofOldSide }
                if !departures.contains(index) {
                    add(([marked], change(whole: marked, isAdded: false)), keepsContext)
                } else if keepsContext {
                    origins[index] = entries.count
                    entries.append(Entry(passages: [marked], isOrigin: true))
                }
            }
            for index in gap.new {
                reached.new = sides.new.passages[index].line
                if let move = arrivals[index] {
                    moves[move.old.lowerBound] = changes.count
                    add(marker.compare(move, isMoved: true), keepsContext)
                    changes[changes.count - 1].lines.old = sides.old.passages[move.old.lowerBound].line
                } else {
                    let marked = marker.whole(index, fate: .inserted)
                    add(([marked], change(whole: marked, isAdded: true)), keepsContext)
                }
            }
            guard number < alignment.kept.count else { break }
            let kept = alignment.kept[number]
            reached = (sides.old.passages[kept.old.lowerBound].line, sides.new.passages[kept.new.lowerBound].line)
            add(marker.compare(kept, isMoved: false), keepsContext)
        }
        for (index, entry) in origins { entries[entry].change = moves[index] }
    }

    private mutating func add(_ result: (passages: [MarkedPassage], change: Change?), _ keepsContext: Bool) {
        if keepsContext {
            entries.append(Entry(passages: result.passages, change: result.change.map { _ in changes.count }))
        }
        let first = result.passages.first?.passage
        if let first, first.isHeading || result.change?.kind != .removed { section = first.place }
        if var change = result.change {
            change.heading = section.title
            change.lines = reached
            changes.append(change)
        }
        if result.passages.count > 1, let last = result.passages.last { section = last.passage.place }
    }

    private func change(whole marked: MarkedPassage, isAdded: Bool) -> Change {
        let passage = marked.passage
        var change = Change(
            kind: isAdded ? .added : .removed, old: isAdded ? nil : passage.place, new: isAdded ? passage.place : nil,
            isHeading: passage.isHeading, segments: sides.segments(of: [marked], showsHeight: false))
        change.compareAddresses(of: isAdded ? [] : [passage], with: isAdded ? [passage] : [])
        return change
    }

    /// The new list or table that each old one became, so that a removed item or row is shown inside it.
    private func successors(of kept: [Span]) -> [Int: Enclosure] {
        var successors: [Int: Enclosure] = [:]
        for span in kept {
            let pairs = zip(
                sides.old.passages[span.old.lowerBound].enclosures, sides.new.passages[span.new.lowerBound].enclosures)
            for (before, after) in pairs.prefix(while: { $0.kind.tags.open == $1.kind.tags.open }) {
                successors[before.number] = successors[before.number] ?? after
            }
        }
        return successors
    }
}

extension Enclosure {
    /// The same with a number that no enclosure of the new revision has.
    fileprivate var ofOldSide: Enclosure {
        var copy = self
        copy.number = -number
        return copy
    }
}
