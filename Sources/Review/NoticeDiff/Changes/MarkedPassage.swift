import NoticeText

/// What became of a token.
enum Fate: String, Sendable {
    case same, deleted, inserted
}

/// A passage as the redline shows it, with deleted and inserted tokens side by side.
struct MarkedPassage: Sendable {
    /// Neighbouring tokens with one fate. Deleted ones are the old revision's, and the others are the new one's.
    struct Piece: Sendable {
        var fate: Fate
        var tokens: Range<Int>
        /// The white space to show before them.
        var gap: String
    }

    struct Cell: Sendable {
        /// Its spans and whether it is a header.
        var shape: Passage.Cell
        var pieces: [Piece] = []
    }

    var passage: Passage
    /// One, unless the passage is a row.
    var cells: [Cell]
}

/// Neighbouring tokens with one fate, as text.
struct Segment: Sendable, Equatable {
    var fate: Fate
    /// What separates it from the segment before: nothing, a space, or a bar between cells.
    var gap: String
    var text: String
    /// Whether the notice itself shows these words as struck out.
    var isStruck: Bool
    /// `superscript` or `subscript`, for a raised or lowered number among the words of an edit.
    var height: Traits = []
}

/// The two revisions that are being compared.
struct Sides: Sendable {
    var old = FlatNotice()
    var new = FlatNotice()

    /// The revision that holds tokens with this fate.
    subscript(fate: Fate) -> FlatNotice { fate == .deleted ? old : new }

    /// The words of marked passages. With `showsHeight`, a raised or lowered number that changed stands alone.
    func segments(of passages: [MarkedPassage], showsHeight: Bool) -> [Segment] {
        var segments: [Segment] = []
        func add(_ segment: Segment) {
            guard let last = segments.indices.last else {
                segments.append(segment)
                if segment.gap == " " { segments[0].gap = "" }
                return
            }
            let continues = segments[last].fate == segment.fate && segments[last].isStruck == segment.isStruck
            guard continues, segments[last].height == segment.height else { return segments.append(segment) }
            segments[last].text += segment.gap + segment.text
        }
        for marked in passages {
            var bars = ""
            for (column, cell) in marked.cells.enumerated() {
                if column > 0 { bars += bars.isEmpty ? " | " : "| " }
                for piece in cell.pieces {
                    let side = self[piece.fate]
                    for run in side.runs(in: piece.tokens) {
                        let isFirst = run.lowerBound == piece.tokens.lowerBound
                        let hasGap = isFirst ? !piece.gap.isEmpty : side.tokens[run.lowerBound].hasGap
                        let traits = side.format(of: run.lowerBound).traits
                        let text = side.words(of: run)
                        let hasHeight = showsHeight && piece.fate != .same && text.contains(where: \.isNumber)
                        add(
                            Segment(
                                fate: piece.fate, gap: !bars.isEmpty ? bars : hasGap ? " " : "", text: text,
                                isStruck: traits.isStruck, height: hasHeight ? traits.intersection(.heights) : []))
                        bars = ""
                    }
                }
            }
        }
        return segments
    }
}

extension FlatNotice {
    /// Cuts a range of tokens wherever one run of the document ended and another began.
    func runs(in range: Range<Int>) -> [Range<Int>] {
        var runs: [Range<Int>] = []
        var start = range.lowerBound
        for index in range where index + 1 == range.upperBound || tokens[index + 1].setting != tokens[index].setting {
            runs.append(start..<index + 1)
            start = index + 1
        }
        return runs
    }
}
