import TextScanning

extension Document {
    /// The same document, with the anchor of each of its clauses in place, so that a link can lead there.
    public func anchoringClauses() -> Document { marking(ClauseOutline(self), links: []) }

    /// The document with the anchors of its outline, and with a link on each of some references.
    package func marking(_ outline: ClauseOutline, links: [(reference: CrossReference, destination: Destination)])
        -> Document
    {
        var edits: [Int: [RunEdit]] = [:]
        for (entry, clause) in zip(outline.entries, outline.clauses) where entry.needsAnchor {
            let line = outline.notice.lines[entry.lines.lowerBound]
            guard let anchor = Anchor(clause.anchor) else { continue }
            edits[line.block, default: []].append(.insert(anchor, at: line.offsetInBlock(0)))
        }
        for (reference, destination) in links {
            let line = outline.notice.lines[reference.line]
            let range = line.offsetInBlock(reference.range.lowerBound)..<line.offsetInBlock(reference.range.upperBound)
            edits[line.block, default: []].append(.link(range, Link(destination: destination, isAdded: true)))
        }
        return applying(edits, in: outline.notice)
    }

    /// Makes edits in the blocks that have runs, which `notice` counts. Outermost blocks without any are not rebuilt.
    func applying(_ edits: [Int: [RunEdit]], in notice: NoticeLines) -> Document {
        var edited = self
        var waiting = edits.sorted { $0.key < $1.key }[...]
        while let first = waiting.first?.key {
            let outermost = notice.outermostStarts.partitioningIndex { $0 > first } - 1
            var block = notice.outermostStarts[outermost] - 1
            edited.blocks[outermost] = blocks[outermost].mapRuns { runs in
                block += 1
                return waiting.first?.key == block ? runs.applying(waiting.removeFirst().value) : runs
            }
            precondition(block >= first, "The lines are those of another document")
        }
        return edited
    }
}

/// A change at a place in the text of some runs.
enum RunEdit {
    case insert(Anchor, at: Int)
    /// It is not made where the text has a link already.
    case link(Range<Int>, Link)
    case replace(Range<Int>, with: String)

    fileprivate var range: Range<Int> {
        switch self {
        case .insert(_, let offset): offset..<offset
        case .link(let range, _), .replace(let range, _): range
        }
    }
}

extension [Run] {
    /// The edits must not overlap.
    fileprivate func applying(_ edits: [RunEdit]) -> [Run] {
        var result: [Run] = []
        result.reserveCapacity(count + 2 * edits.count)
        var next = 0
        /// Where the run at `next` starts in the text, and how much of the text has been taken.
        var (start, offset) = (0, 0)
        /// Takes the runs up to an offset, cutting one in two if it must.
        func take(upTo end: Int) -> [Run] {
            var taken: [Run] = []
            while next < count, offset < end || self[next].isAnchor {
                var run = self[next]
                let runEnd = start + run.text.utf8.count
                if case .text(let text) = run.content, offset > start || runEnd > end {
                    run.content = .text(
                        text.withBytes { $0.part(offset - start..<Swift.min(end, runEnd) - start).string })
                    offset = Swift.min(end, runEnd)
                } else {
                    offset = runEnd
                }
                taken.append(run)
                if offset == runEnd { (next, start) = (next + 1, runEnd) }
            }
            return taken
        }
        for edit in edits.sorted(by: { ($0.range.lowerBound, $0.range.count) < ($1.range.lowerBound, $1.range.count) })
        {
            result += take(upTo: edit.range.lowerBound)
            var covered = take(upTo: edit.range.upperBound)
            switch edit {
            case .insert(let anchor, _):
                covered.append(Run(.anchor(anchor)))
            case .link(_, let link):
                guard covered.allSatisfy({ $0.format.link == nil }) else { break }
                for index in covered.indices where !covered[index].isAnchor { covered[index].format.link = link }
            case .replace(_, let text):
                covered = [Run(.text(text), format: covered.first?.format ?? Format())] + covered.filter(\.isAnchor)
            }
            result += covered
        }
        return result + take(upTo: .max)
    }
}
