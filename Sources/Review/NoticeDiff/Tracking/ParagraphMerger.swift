import NoticeDocx
import NoticeText

/// Merges paragraphs that were paired, marking each character as kept, deleted or inserted.
///
/// Paragraphs that were split or joined differ only in their marks. Each part of such a paragraph gets the layout of
/// the whole, so it does not matter which part's layout a word processor keeps when it joins them.
struct ParagraphMerger {
    private let old: Strand
    private let new: Strand
    /// The next unit of each strand, and the paragraph that holds it.
    private var oldIndex = 0
    private var newIndex = 0
    private var oldParagraph = 0
    private var newParagraph = 0
    private var merged: [Manuscript.Paragraph] = []
    private var pieces: [Manuscript.Piece] = []
    /// The characters that will be the next piece, and the pieces that they come from.
    private var text = ""
    private var sources: (old: Int?, new: Int?)

    /// `common` are the stretches of tokens that read alike.
    static func merge(_ old: Strand, _ new: Strand, common: [Span]) -> [Manuscript.Paragraph] {
        var merger = ParagraphMerger(old: old, new: new)
        for (first, second) in common.lazy.flatMap({ zip($0.old, $0.new) }) {
            let span = Span(old: old.units(ofToken: first), new: new.units(ofToken: second))
            let isKept =
                span.old.count == span.new.count
                && zip(span.old, span.new).allSatisfy { old.unit($0, matches: $1, of: new) }
            if isKept { merger.keep(span) }
        }
        merger.keep(Span(old: old.units.count - 1, new: new.units.count - 1))
        return merger.merged
    }

    private init(old: Strand, new: Strand) {
        self.old = old
        self.new = new
    }

    /// Replaces what stands before `span`, except for equal white space at either end, and then keeps the span.
    private mutating func keep(_ span: Span) {
        var oldEnd = span.old.lowerBound
        var newEnd = span.new.lowerBound
        while oldIndex < oldEnd, newIndex < newEnd, isSameSpace(oldIndex, newIndex) { take(nil) }
        while oldIndex < oldEnd, newIndex < newEnd, isSameSpace(oldEnd - 1, newEnd - 1) {
            oldEnd -= 1
            newEnd -= 1
        }
        while oldIndex < oldEnd { take(.deleted) }
        while newIndex < newEnd { take(.inserted) }
        while oldIndex < span.old.upperBound { take(nil) }
    }

    private func isSameSpace(_ first: Int, _ second: Int) -> Bool {
        old.units[first].isSpace && old.unit(first, matches: second, of: new)
    }

    /// Takes the next unit of the old strand, of the new one, or of both if there is no change.
    private mutating func take(_ change: Manuscript.Change?) {
        let before = change == .inserted ? nil : old.units[oldIndex]
        let after = change == .deleted ? nil : new.units[newIndex]
        let anchors =
            (before == nil ? [] : old.anchors[oldIndex] ?? []) + (after == nil ? [] : new.anchors[newIndex] ?? [])
        if !anchors.isEmpty || sources != (before?.piece, after?.piece) { endPiece() }
        pieces += anchors
        sources = (before?.piece, after?.piece)
        if let unit = after ?? before, unit.piece != nil {
            text.unicodeScalars.append(unit.scalar)
        } else {
            merged.append(
                Manuscript.Paragraph(
                    pieces: pieces, layout: new.paragraphs[newParagraph].layout,
                    formerLayout: old.paragraphs[oldParagraph].layout, change: change))
            pieces = []
            if before != nil { oldParagraph += 1 }
            if after != nil { newParagraph += 1 }
        }
        if before != nil { oldIndex += 1 }
        if after != nil { newIndex += 1 }
    }

    private mutating func endPiece() {
        let before = sources.old.map { old.pieces[$0] }
        let after = sources.new.map { new.pieces[$0] }
        guard !text.isEmpty, var piece = after ?? before else { return }
        if case .text = piece.run.content { piece.run.content = .text(text) }
        piece.change = before == nil ? .inserted : after == nil ? .deleted : nil
        if let former = before?.run.format.traits, former != piece.run.format.traits { piece.formerTraits = former }
        pieces.append(piece)
        text = ""
    }
}
