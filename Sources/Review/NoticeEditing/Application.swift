import NoticeDiff
import NoticeText

/// Brings the edits of a returned Word document into the Markdown that it was made of.
///
/// Each edit is written, and the result is converted and compared with what was meant. An edit that does not read
/// back right is tried in a plainer way, and at last left to the user. So no passage is ever changed wrongly.
package struct Application: Sendable {
    /// What became of one edit.
    package struct Outcome: Sendable {
        package enum Reason: Sendable, Hashable {
            case bothChanged, unknownSentText, frontMatter, code, unsafe, image, note, numbering, besideLeft
            /// The passage is in a partial, or a tag in it has one print the edited words.
            case partial(name: String?)
            case variable(String)
        }

        /// Where in the source it is, or after which passage it goes. It is negative in the front matter.
        package let origin: Int
        /// The line of that passage in the source's outline.
        package let line: Int
        /// As `diff` prints it.
        package let description: [String]
        package let isTracked: Bool
        /// It is `nil` for an edit that was made.
        package var reason: Reason?
        /// What the title in the front matter is to become, if that is the edit and the new one is plain text.
        package var newTitle: String?
    }

    private static let mostRounds = 12
    private static let mostRetries = 24

    /// The source's text with the edits made.
    package private(set) var bytes: [UInt8]
    package private(set) var outcomes: [Outcome] = []
    /// How many differences are edits that were made in the source after it was sent. They stay.
    package var ownEditCount: Int { merge.ownEditCount }

    private var source: MarkdownSource
    private var returned: [Passage]
    private var merge: Merge
    private var edits: [Edit]

    /// `former` is the returned document with its tracked changes rejected. It gives `nil` if that is another notice.
    package init?(
        of document: Document, former: Document, record: SentRecord?, to source: MarkdownSource,
        read: ([UInt8]) -> MarkdownSource?
    ) {
        self.source = source
        bytes = source.bytes
        returned = Passage.all(in: document)
        merge = Merge(source, returned: returned, former: Passage.all(in: former), record: record)
        edits = merge.edits
        let alike = merge.kept.count {
            $0.old.count == 1 && source.passages[$0.old.lowerBound].text == returned[$0.new.lowerBound].text
        }
        guard 4 * max(merge.sharedCount, alike) >= min(source.passages.count, returned.count) - 3 else { return nil }
        for index in edits.indices where edits[index].obstacle == nil {
            edits[index].obstacle = obstacle(to: edits[index])
        }

        let keepsLabels = record.map { $0.labels == SentRecord.hash(ofLabelsIn: source.passages) } ?? false
        var result = write(keepingLabels: keepsLabels, read: read) ?? source.passages
        // The blame for a fault can fall on an edit beside it, so each that was given up gets a try of its own.
        let givenUp = edits.indices.filter { edits[$0].attempt > 0 && edits[$0].obstacle != nil }
        for index in givenUp.prefix(Self.mostRetries) {
            var trial = self
            for other in edits.indices
            where other == index || (edits[index].gap != nil && edits[other].gap == edits[index].gap) {
                (trial.edits[other].attempt, trial.edits[other].obstacle) = (
                    0, obstacle(to: edits[other]) ?? merge.edits[other].obstacle
                )
            }
            guard let passages = trial.write(keepingLabels: keepsLabels, read: read), trial.leftCount < leftCount else {
                continue
            }
            (self, result) = (trial, passages)
        }
        // If no round read back right, nothing is written.
        for index in edits.indices where bytes == source.bytes && edits[index].obstacle == nil {
            edits[index].obstacle = .unsafe
        }
        outcomes = edits.map(outcome(of:))
        guard keepsLabels, edits.allSatisfy({ $0.obstacle == nil }), result.count == returned.count else { return }
        noteRenumbering(in: result)
        noteEmptyItems(in: result)
    }

    private var leftCount: Int { edits.count { $0.obstacle != nil } }

    /// Writes the edits into `bytes`, giving up those that do not read back right. It returns how the result reads.
    private mutating func write(keepingLabels keepsLabels: Bool, read: ([UInt8]) -> MarkdownSource?) -> [Passage]? {
        for round in 1...Self.mostRounds {
            let blocked = Dictionary(edits.filter { $0.gap != nil && $0.obstacle != nil }.map { ($0.gap, $0.obstacle) })
            { first, _ in first }
            for index in edits.indices where edits[index].obstacle == nil && blocked[edits[index].gap] != nil {
                edits[index].obstacle = .besideLeft
            }
            let isWhole = edits.allSatisfy {
                $0.obstacle == nil || ($0.span.old.count == $0.span.new.count && !$0.isMove)
            }
            let rewriter = Rewriter(
                source, returned: returned, edits: edits, kept: merge.kept,
                trustsLabels: keepsLabels && isWhole && round < Self.mostRounds - 1)
            for (index, obstacle) in rewriter.obstacles { edits[index].obstacle = obstacle }
            guard rewriter.obstacles.isEmpty else { continue }
            let written = rewriter.bytes
            let passages = written == source.bytes ? source.passages : read(written)?.passages ?? []
            guard let faulty = Self.faultyEdits(of: rewriter, reading: passages, checksLabels: keepsLabels && isWhole)
            else {
                bytes = written
                return passages
            }
            for index in faulty {
                edits[index].attempt += 1
                if InlineWriter.Style(rawValue: edits[index].attempt) == nil { edits[index].obstacle = .unsafe }
            }
        }
        return nil
    }

    /// The place in the source of a paragraph of the returned document, as an `Outcome` gives it.
    package func place(ofParagraph number: Int) -> (origin: Int, line: Int) {
        let index = returned.partitioningIndex { $0.origin ?? 0 > number } - 1
        let moved = edits.first { $0.isMove && $0.span.new.contains(index) }?.span
        let kept = merge.kept.partitioningIndex { $0.new.lowerBound > index } - 1
        // A comment on a passage that was deleted whole comes after the paragraphs that are left before it.
        let isOnDeleted = index < 0 || number > returned[index].origins.compactMap { $0 }.max() ?? 0
        let deleted =
            isOnDeleted ? edits.first { $0.span.new.isEmpty && $0.span.new.lowerBound == index + 1 }?.span : nil
        return place(of: (deleted ?? moved ?? (kept < 0 ? nil : merge.kept[kept]))?.old.lowerBound ?? 0)
    }

    private func place(of index: Int) -> (origin: Int, line: Int) {
        guard !source.passages.isEmpty else { return (0, 0) }
        let passage = source.passages[max(0, min(index, source.passages.count - 1))]
        return (passage.origin ?? 0, passage.line)
    }

    private func obstacle(to edit: Edit) -> Edit.Obstacle? {
        edit.span.old.lazy.compactMap { index -> Edit.Obstacle? in
            let origin = source.passages[index].origin ?? 0
            if origin < 0 { return .frontMatter }
            if origin >= source.bytes.count { return .inPartial }
            return source.passages[index].isCode ? .code : source.spellings[index] == nil ? .unsafe : nil
        }.first
    }

    /// The edits to blame where the result does not read as it ought to, or `nil` if all of it does.
    private static func faultyEdits(of rewriter: Rewriter, reading passages: [Passage], checksLabels: Bool) -> Set<Int>?
    {
        let (expected, entries) = (rewriter.expected, rewriter.layout.entries)
        var matcher = SequenceMatcher(old: expected.map { $0.key() }, new: passages.map { $0.key() })
        let all = Span(old: expected.indices, new: passages.indices)
        let equal = matcher.matches(in: all)
        var wrong = all.gaps(around: equal).filter { !$0.isEmpty }.map(\.old)
        for (number, index) in equal.flatMap({ zip($0.old, $0.new) }) {
            let (meant, found) = (expected[number], passages[index])
            let labels = [
                entries[number].isPlaced ? nil : meant.label,
                entries[number].new.flatMap { rewriter.returned[$0].label },
            ]
            let keepsCode =
                entries[number].edit != nil
                || meant.cells.joined().elementsEqual(found.cells.joined()) {
                    $0.unseen == $1.unseen || $0.isClauseNumber
                }
            if (meant.quoteDepth >= 0 && meant.quoteDepth != found.quoteDepth)
                || (checksLabels && !labels.contains(found.label) && found.label != nil)
                || (!entries[number].isPlaced
                    && !keepsList(meant, as: found, returned: entries[number].new.map { rewriter.returned[$0] }))
                || meant.isCode != found.isCode
                || (entries[number].edit != nil
                    && entries[number].new.map { !keepsBareLinks(rewriter.returned[$0], as: found) } == true)
                || (!keepsCode && !meant.cells.joined().contains(where: \.isClauseNumber))
            {
                wrong.append(number..<number + 1)
            }
        }
        guard !wrong.isEmpty else { return nil }
        // Each edit stands at an entry, and one that only removes stands at the entry that follows it.
        var places = entries.enumerated().compactMap { number, entry in entry.edit.map { (entry: number, edit: $0) } }
        let standing = entries.indices.filter { !entries[$0].isPlaced }
        places += rewriter.layout.removed.map { old, edit in
            let next = standing.partitioningIndex { entries[$0].old ?? 0 > old }
            return (next < standing.count ? standing[next] : entries.count, edit)
        }
        places.sort(by: <)
        return Set(
            wrong.flatMap { range -> [Int] in
                let first = places.partitioningIndex { $0.entry >= range.lowerBound }
                let inside = places[first...].prefix { $0.entry < max(range.upperBound, range.lowerBound + 1) }
                let beside = places[max(0, first - 1)...].prefix(2).min {
                    abs($0.entry - range.lowerBound) < abs($1.entry - range.lowerBound)
                }
                return inside.isEmpty ? [beside?.edit].compactMap { $0 } : inside.map(\.edit)
            })
    }

    /// Markdown takes words that are typed right after a bare address for a part of it, and the link then leads elsewhere.
    private static func keepsBareLinks(_ returned: Passage, as found: Passage) -> Bool {
        zip(returned.cells.joined(), found.cells.joined()).allSatisfy {
            $0.bareLinkLength == nil || $1.bareLinkLength == nil || $0.bareLinkLength == $1.bareLinkLength
        }
    }

    /// Whether a passage is still in the item of its heading, and such a heading has its old or its returned number.
    private static func keepsList(_ meant: Passage, as found: Passage, returned: Passage?) -> Bool {
        meant.headedDepth == found.headedDepth
            && found.countedLabel.map { [meant.firstWord, returned?.firstWord].contains($0) } != false
    }

    private func outcome(of edit: Edit) -> Outcome {
        let sides = [source.passages[edit.span.old], returned[edit.span.new]].map { passages in
            var document = Document()
            document.blocks = passages.map(\.block)
            return document
        }
        var lines = Redline(from: sides[0], to: sides[1], keepsContext: false, checksReferences: false).passageChanges
            .flatMap(\.lines)
        if let old = edit.span.old.first.map({ source.passages[$0] }),
            let new = edit.span.new.first.map({ returned[$0] })
        {
            let words = "“\(new.text.shortened(to: 60))”"
            if edit.isMove { lines.insert("Moved: " + words, at: 0) }
            if !old.hasShape(of: new) { lines.append("Now at another level, or of another kind: " + words) }
            if lines.isEmpty { lines = ["Divided differently: " + words] }
        }
        let reason: Outcome.Reason? =
            switch edit.obstacle {
            case nil: nil
            case .bothChanged: .bothChanged
            case .unknownSentText: .unknownSentText
            case .frontMatter: .frontMatter
            case .code: .code
            case .besideLeft: .besideLeft
            case .unsafe, .tag(.clause): .unsafe
            case .inPartial: .partial(name: nil)
            case .tag(.partial(let name)): .partial(name: name)
            case .tag(.variable(let name)): .variable(name)
            case .tag(.image): .image
            case .tag(.note): .note
            }
        let (origin, line) = place(of: edit.span.old.first ?? edit.span.old.lowerBound - 1)
        var outcome = Outcome(origin: origin, line: line, description: lines, isTracked: edit.isTracked, reason: reason)
        if reason == .frontMatter, edit.span == Span(old: 0, new: 0), source.passages[0].isHeading,
            returned[0].hasShape(of: source.passages[0]),
            returned[0].cells[0].count <= 150, returned[0].cells[0].allSatisfy({ $0.look == Letter.Look() })
        {
            outcome.newTitle = returned[0].text
        }
        return outcome
    }

    /// Tells of numbers that counsel changed with no edit of words, whether or not they could be written.
    private mutating func noteRenumbering(in result: [Passage]) {
        func label(at index: Int) -> String? {
            result[index].countedLabel == nil ? returned[index].label : returned[index].firstWord
        }
        let wrong = result.indices.first { result[$0].countedLabel ?? result[$0].label != label(at: $0) }
        let changed = edits.isEmpty ? result.indices.first { result[$0].label != source.passages[$0].label } : nil
        guard let index = wrong ?? changed, let number = label(at: index) else { return }
        let (origin, line) = place(ofParagraph: returned[index].origin ?? 0)
        let description = "Renumbered as \(number): “\(returned[index].text.shortened(to: 60))”"
        outcomes.append(
            Outcome(
                origin: origin, line: line, description: [description], isTracked: true,
                reason: wrong == nil ? nil : .numbering))
    }

    /// A number without words is no passage, so no edit adds, removes or passes one. This tells where that is wanted.
    private mutating func noteEmptyItems(in result: [Passage]) {
        guard let index = result.indices.first(where: { result[$0].emptyItems != returned[$0].emptyItems }) else {
            return
        }
        let (origin, line) = place(ofParagraph: returned[index].origin ?? 0)
        let change = returned[index].emptyItems > result[index].emptyItems ? "is wanted" : "is no longer wanted"
        let description = "A number without words \(change) beside “\(returned[index].text.shortened(to: 60))”"
        outcomes.append(
            Outcome(origin: origin, line: line, description: [description], isTracked: true, reason: .numbering))
    }
}
