import NoticeBuilding
import NoticeText
import TextScanning

/// Finds the comments and tracked changes that are typed into a source, and what to cut so that only wording is left.
///
/// A change is read as if it were accepted. What stands in code is left alone.
package struct Annotations {
    private let text: Bytes
    private let isMarkdown: Bool
    private var cuts: [Range<Int>] = []
    /// The kinds of code element that the rest of the text never closes, so that no such search is made twice.
    private var unclosedElements: Set<Int> = []

    package init(in text: Bytes, isMarkdown: Bool) {
        self.text = text
        self.isMarkdown = isMarkdown
    }

    /// Whether a comment or a change opens at `index` of some Markdown.
    package static func opens(in text: Bytes, at index: Int) -> Bool {
        AnnotationSyntax.opening(in: text, at: index, isMarkdown: true) != nil
    }

    /// What to leave out, in order and without overlaps.
    package var ranges: [Range<Int>] {
        cuts.sorted { $0.lowerBound < $1.lowerBound }.reduce(into: []) { merged, cut in
            guard let last = merged.last, cut.lowerBound <= last.upperBound else { return merged.append(cut) }
            merged[merged.count - 1] = last.lowerBound..<max(last.upperBound, cut.upperBound)
        }
    }

    /// Reads the annotations that open in `range`, and returns where the last one ends, which may be further on.
    ///
    /// `place` gives the offset in the source of an offset in the text.
    package mutating func read(_ range: Range<Int>, findings: inout Findings, place: (Int) -> Int) -> Int {
        var index = range.lowerBound
        let near = text.part(0..<range.upperBound)
        while index < near.count {
            index = near.scan(from: index) { bytes, following in
                let isTag = (bytes .== 0x3C) .& ((following .< 0x2F) .| (following .== 0x63) .| (following .>= 0x70))
                return isTag .| (bytes .== 0x7B) .| (bytes .== 0x60) .| ((bytes .== 0x25) .& (following .== 0x25))
            }
            guard index < near.count else { break }
            index = endOfCode(at: index, in: near) ?? readAnnotation(at: index, findings: &findings, place: place)
        }
        return index
    }

    /// Leaves out a comment. The space before it goes too, unless a word follows at once.
    package mutating func cut(comment: Range<Int>) {
        var start = comment.lowerBound
        while text.at(start - 1) == .space, !text.at(comment.upperBound).isWordByte { start -= 1 }
        let startsLine = start == 0 || text[start - 1].isOne(of: "\n\r")
        let end = startsLine ? text.skip(from: comment.upperBound) { $0 == .space } : comment.upperBound
        // A list's marker needs its space.
        let followsMarker = isMarkdown && text.at(end) > .space && text.at(start - 1).isOne(of: "-*+#")
        cuts.append((startsLine || followsMarker ? comment.lowerBound : start)..<end)
    }

    private mutating func readAnnotation(at start: Int, findings: inout Findings, place: (Int) -> Int) -> Int {
        if !isMarkdown, text.has("<!--", at: start) { return text.index(of: "-->", from: start + 2) ?? text.count }
        guard let (syntax, inner) = AnnotationSyntax.opening(in: text, at: start, isMarkdown: isMarkdown) else {
            return start + 1
        }
        let before = text.part(0..<start).suffix(200).lastIndex { !$0.isOne(of: " \t>") }
        let opensBlock = syntax.meaning == .htmlComment && before.map { text[$0].isOne(of: "\n\r") } ?? true
        guard let closer = syntax.closer(in: text, from: inner) else {
            // The parser of HTML reports its own comments.
            guard !opensBlock, syntax.meaning != .commentedPassage else { return inner }
            findings.add(
                .unclosedMarkup, at: place(start),
                "\(text.part(start..<inner).string.quoted()) opens a comment or a change that is never closed; close "
                    + "it, or put a backslash before it if it is wording")
            return inner
        }
        let whole = start..<closer.upperBound
        switch syntax.meaning {
        case .htmlComment:
            // libcmark knows a comment that ends on its line. One that is a block of its own would also end a paragraph
            // or a list, which only an empty one is written to do.
            let isAlone = opensBlock && text.at(text.skip(from: whole.upperBound) { $0 == .space }) < .space
            let isKnown =
                isAlone
                ? text.part(inner..<max(inner, closer.lowerBound)).trimmed.isEmpty
                : opensBlock || !text.part(whole).contains { $0.isOne(of: "\n\r") }
            if !isKnown || !text.part(closer).spells("-->") { cut(comment: whole) }
            return whole.upperBound
        case .comment:
            cut(comment: whole)
            report(comment: text.part(whole), at: place(start), to: &findings)
            return whole.upperBound
        case .commentedPassage:
            if text.has("{>>", at: whole.upperBound) { cuts += [start..<inner, closer] }
            return inner
        case .insertion, .deletion, .substitution:
            findings.addTrackedChange(at: place(start), remedy: "accept or reject it, and delete its marks")
            let arrow = text.part(0..<closer.lowerBound).index(of: "~>", from: inner).map { $0 + 2 }
            let kept = syntax.meaning == .insertion ? inner : syntax.meaning == .substitution ? arrow : nil
            cuts += kept.map { [start..<$0, closer] } ?? [whole]
            return kept ?? whole.upperBound
        }
    }

    private func report(comment: Bytes, at offset: Int, to findings: inout Findings) {
        guard comment[0] == "%", !comment.contains(where: \.isSpace), comment.count > 4 else {
            return findings.add(.commentRemoved, .note, at: offset, "left out a comment")
        }
        findings.add(
            .commentRemoved, at: offset,
            "left out \(comment.string.quoted()) as a comment; if it stands for wording, write that out")
    }

    /// The end of the code span or the element of code that opens at `start`, if one does.
    private mutating func endOfCode(at start: Int, in line: Bytes) -> Int? {
        if line[start] == "`" {
            let opened = line.skip(from: start) { $0 == "`" }
            var index = opened
            while isMarkdown, let next = line.cut(at: opened + 1000).index(of: UInt8(ascii: "`"), from: index) {
                index = line.skip(from: next) { $0 == "`" }
                if index - next == opened - start { return index }
            }
            return opened
        }
        let closers: [StaticString] = ["</script", "</style", "</pre", "</code"]
        for (kind, closer) in closers.enumerated() where line[start] == "<" && !unclosedElements.contains(kind) {
            let name = closer.bytes.part(from: 2)
            guard line.has(name, at: start + 1), !line.at(start + 1 + name.count).isLetter else { continue }
            if let end = text.index(of: closer, from: start) { return end + 2 }
            unclosedElements.insert(kind)
        }
        return nil
    }
}

extension Bytes {
    /// HTML without the comments of template languages, or `nil` if it has none. Every other byte keeps its offset.
    func blankingTemplateComments(findings: inout Findings) -> [UInt8]? {
        let first = scan(from: 0) { bytes, following in
            let isBrace = (following .== 0x25) .| (following .== 0x23) .| (following .== 0x7B) .| (following .== 0x2F)
            return ((bytes .== 0x7B) .& isBrace) .| ((bytes .== 0x3C) .& (following .== 0x25))
        }
        guard first < count else { return nil }
        var annotations = Annotations(in: self, isMarkdown: false)
        _ = annotations.read(0..<count, findings: &findings) { $0 }
        let ranges = annotations.ranges
        guard !ranges.isEmpty else { return nil }
        var blanked = Array(self)
        for range in ranges {
            // Spaces would part a word from its punctuation, but a comment of HTML would show in a title.
            let isApart = at(range.upperBound) <= .space || at(range.upperBound).isOne(of: "<\"") || range.count < 7
            let filler = [UInt8](repeating: .space, count: range.count - (isApart ? 0 : 7))
            blanked.replaceSubrange(range, with: isApart ? filler : Array("<!--".utf8) + filler + "-->".utf8)
        }
        return blanked
    }
}
