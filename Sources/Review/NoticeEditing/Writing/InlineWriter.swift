import NoticeText
import TextScanning

/// Writes the Markdown of an edited text. A letter that stays keeps its bytes, and so does the markup of each stretch
/// of emphasis that no edit touches. Comments, anchors and tags always stay.
struct InlineWriter {
    /// How new markup is written. Each is tried if the one before does not read back right.
    enum Style: Int {
        /// As the author writes it.
        case own
        /// With no new line ends, and with each link's address beside it.
        case explicit
        /// With tags and entities, which work inside words and inside HTML.
        case html
    }

    private enum Mark: Hashable {
        case link(Destination)
        case trait(Traits)
    }

    /// In the order in which they nest.
    private static let traits: [(trait: Traits, delimiter: String?, tag: String)] = [
        (.bold, "**", "strong"), (.italic, "*", "em"), (.strikethrough, "~~", "s"), (.underline, nil, "u"),
        (.highlighted, nil, "mark"),
        (.capitals, nil, "span style=\"text-transform: uppercase\""),
        (.smallCapitals, nil, "span style=\"font-variant: small-caps\""),
        (.superscript, nil, "sup"), (.subscript, nil, "sub"), (.code, "`", "code"),
    ]

    let source: MarkdownSource
    let links: [Destination: (opener: Range<Int>, closer: Range<Int>)]
    let style: Style
    /// What follows a line end, or `nil` in a heading or a cell, which must have one line.
    let indent: [UInt8]?
    let width: Int?

    private var output: [UInt8] = []
    private var open: [(mark: Mark, closer: [UInt8])] = []
    /// The offsets in `output` of the spaces in new text, at which a long line may be wrapped.
    private var newSpaces: [Int] = []

    init(
        _ source: MarkdownSource, links: [Destination: (opener: Range<Int>, closer: Range<Int>)], style: Style,
        indent: [UInt8]?, width: Int?
    ) {
        (self.source, self.links, self.style, self.indent, self.width) = (source, links, style, indent, width)
    }

    /// The bytes that take the place of `spelling.extent`, which starts in `column`.
    func write(_ match: WordMatch, over old: [Letter], spelling: Spelling, column: Int) -> [UInt8] {
        var writer = self
        writer.put(match, over: old, spelling: spelling)
        return writer.wrapped(from: column)
    }

    private mutating func put(_ match: WordMatch, over old: [Letter], spelling: Spelling) {
        let isRewritten = Self.rewrittenLetters(of: old, by: match)
        var letters = match.letters
        for (index, origin) in match.origins.enumerated()
        where origin.map({ !isRewritten[$0] && old[$0].isMarked }) == true {
            (letters[index].look, letters[index].unseen) = (Letter.Look(), [])
        }
        letters.settleSpaces()
        let underscores = spelling.markup.filter { $0.isFormat && source.bytes[$0.range.lowerBound] == "_" }.map(
            \.range.count)
        var markup = spelling.markup[...]
        /// Passes the markup before an old letter.
        func advance(to letter: Int, _ writer: inout InlineWriter) {
            while let next = markup.first, next.letter <= letter {
                // A link may close after a space.
                let reach = writer.source.bytes[next.range.lowerBound] == "]" ? 2 : 1
                let neighbours = (next.letter - reach...next.letter).filter {
                    old.indices.contains($0) && old[$0].isMarked
                }
                if !next.isFormat || !neighbours.contains(where: { isRewritten[$0] }) {
                    writer.output += writer.source.bytes[next.range]
                }
                markup.removeFirst()
            }
        }
        let lineEnds = movedLineEnds(of: old, by: match, spelling: spelling)
        var index = 0
        while index < letters.count {
            let marks = Self.marks(of: letters, at: index)
            while open.contains(where: { !marks.contains($0.mark) }), let last = open.popLast() {
                output += last.closer
            }
            if let origin = match.origins[index] { advance(to: origin, &self) }
            for mark in Self.ordered(
                marks.filter { mark in !open.contains { $0.mark == mark } }, in: letters, from: index)
            {
                let (opener, closer) = delimiters(of: mark, own: spelling, underscores: underscores)
                output += opener
                open.append((mark, closer))
            }
            var end = index + 1
            if let lineEnd = lineEnds[index] {
                output += source.bytes[lineEnd]
            } else if style == .html, indent != nil, letters[index].value == "\n" {
                // Whether a bare line end is a break depends on the lines around it.
                put(new: letters[index...index], isFirst: false)
            } else if let origin = match.origins[index] {
                let isJoined =
                    style != .own && letters[index].value == " " && !spelling.ranges[origin].isEmpty
                    && match.isBesideEdit(index)
                output += isJoined ? [.space] : source.bytes[spelling.ranges[origin]]
            } else if let tag = match.reusedTags[index] {
                output += source.bytes[tag.range]
                end = index + tag.letters.count
            } else {
                while end < letters.count, match.origins[end] == nil, match.reusedTags[end] == nil,
                    lineEnds[end] == nil,
                    Self.marks(of: letters, at: end) == marks
                {
                    end += 1
                }
                put(new: letters[index..<end], isFirst: index == 0)
            }
            index = end
        }
        while let last = open.popLast() { output += last.closer }
        advance(to: old.count, &self)
    }

    /// For each old letter, whether it is in a stretch of markup that an edit touches, and which is written anew.
    private static func rewrittenLetters(of old: [Letter], by match: WordMatch) -> [Bool] {
        var isTouched = old.map { _ in true }
        var isRestyled = old.map { _ in false }
        for (index, origin) in match.origins.enumerated() {
            if let origin {
                isRestyled[origin] = match.letters[index].look != old[origin].look
                isTouched[origin] = match.isBesideEdit(index)
            }
        }
        var isRewritten = old.map { _ in false }
        var start = 0
        while start < old.count {
            let end = old[start...].firstIndex { !$0.isMarked } ?? old.count
            if isTouched[start..<end].contains(true)
                || isRestyled[max(0, start - 1)..<min(old.count, end + 1)].contains(true)
            {
                isRewritten[start..<end] = ArraySlice(repeating: true, count: end - start)
            }
            start = end + 1
        }
        return isRewritten
    }

    /// A line end among deleted words goes to a space beside them, so that the next line stays as it is.
    private func movedLineEnds(of old: [Letter], by match: WordMatch, spelling: Spelling) -> [Int: Range<Int>] {
        guard style == .own else { return [:] }
        var moved: [Int: Range<Int>] = [:]
        var previous = (index: -1, origin: -1)
        func endsLine(_ origin: Int) -> Bool {
            old[origin].value == " " && source.bytes[spelling.ranges[origin]].contains(.lineFeed)
        }
        for case (let index, let origin?) in match.origins.enumerated() {
            defer { previous = (index, origin) }
            guard let gone = (previous.origin + 1..<origin).last(where: endsLine),
                let space = (max(0, previous.index)...index).last(where: { match.letters[$0].value == " " }),
                match.origins[space].map(endsLine) != true
            else { continue }
            moved[space] = spelling.ranges[gone]
        }
        return moved
    }

    private static func marks(of letters: [Letter], at index: Int) -> [Mark] {
        let letter = letters[index]
        let isInner = index > 0 && index + 1 < letters.count
        let unseen =
            !letter.isSpace
            ? letter.unseen
            : isInner
                ? letter.unseen.intersection(letters[index - 1].unseen).intersection(letters[index + 1].unseen) : []
        let all = letter.look.traits.union(unseen)
        guard !all.isEmpty || letter.look.link != nil else { return [] }
        return (letter.look.link.map { [Mark.link($0)] } ?? [])
            + traits.filter { all.contains($0.trait) }.map { .trait($0.trait) }
    }

    /// The mark that lasts longest goes outside, but code can hold no other.
    private static func ordered(_ marks: [Mark], in letters: [Letter], from start: Int) -> [Mark] {
        guard marks.count > 1 else { return marks }
        let ends = marks.map { mark in
            mark == .trait(.code)
                ? 0 : (start..<letters.count).first { !self.marks(of: letters, at: $0).contains(mark) } ?? letters.count
        }
        return marks.indices.sorted { (ends[$1], $0) < (ends[$0], $1) }.map { marks[$0] }
    }

    private func delimiters(of mark: Mark, own: Spelling, underscores: [Int]) -> ([UInt8], [UInt8]) {
        switch mark {
        case .link(let destination):
            if let known = own.links[destination] ?? links[destination],
                style == .own || source.bytes[known.closer].dropFirst().first == UInt8(ascii: "("), style != .html
            {
                return (Array(source.bytes[known.opener]), Array(source.bytes[known.closer]))
            }
            var address: [UInt8] = []
            if style == .html {
                address.putAttribute("href", destination.address)
            } else {
                address.putMarkdown(destination)
            }
            return style == .html
                ? ("<a".utf8 + address + ">".utf8, Array("</a>".utf8))
                : (Array("[".utf8), "](".utf8 + address + ")".utf8)
        case .trait(let trait):
            guard let entry = Self.traits.first(where: { $0.trait == trait }) else { return ([], []) }
            guard var delimiter = entry.delimiter, style != .html else {
                return (Array("<\(entry.tag)>".utf8), Array("</\(entry.tag.prefix { $0 != " " })>".utf8))
            }
            if delimiter.first == "*", style == .own, underscores.contains(delimiter.count) || underscores.contains(3) {
                delimiter = String(repeating: "_", count: delimiter.count)
            }
            return (Array(delimiter.utf8), Array(delimiter.utf8))
        }
    }

    private mutating func put(new letters: ArraySlice<Letter>, isFirst: Bool) {
        let isCode = open.contains { $0.mark == .trait(.code) }
        for (number, line) in Array(letters).text.split(separator: "\n", omittingEmptySubsequences: false).enumerated()
        {
            if number > 0 {
                output +=
                    style == .html
                    ? "<br>".utf8 + (indent.map { source.lineEnd + $0 } ?? [])
                    : indent.map { "\\".utf8 + source.lineEnd + $0 } ?? Array("<br>".utf8)
            }
            let start = output.count
            if style == .html {
                for byte in line.utf8 {
                    if byte.isOne(of: "<&*_[]`\\~{|#") { output.putEntity(UInt32(byte)) } else { output.append(byte) }
                }
            } else if isCode {
                output += line.utf8
            } else {
                // The space keeps the edges of the new words from being taken for those of the whole text.
                let startsLine = (isFirst || number > 0) && indent != nil
                var escaped: [UInt8] = []
                ((startsLine ? "" : "a ") + line + " ").withBytes {
                    escaped.putMarkdown($0, startsLine: startsLine, linksAddresses: true)
                }
                // Brackets seldom make a link, and if these do, the next style escapes them.
                if style == .own { for bracket in "[]".utf8 { escaped.replace([0x5C, bracket], with: [bracket]) } }
                output += escaped.dropFirst(startsLine ? 0 : 2).dropLast()
            }
            if !isCode { newSpaces += (start..<output.count).filter { output[$0] == .space } }
        }
    }

    /// Breaks the lines that new words made too long, but only among those words, and only before a plain one.
    private func wrapped(from column: Int) -> [UInt8] {
        guard style == .own, let width, let indent else { return output }
        var result: [UInt8] = []
        var length = column
        let candidates = newSpaces.filter { space in
            let word = output[(space + 1)...].prefix { !$0.isSpace }
            return word.first?.isLetter == true && !word.contains { $0.isOne(of: ".)") && word.count < 6 }
        }
        var next = candidates[...]
        for (offset, byte) in output.enumerated() {
            if next.first == offset {
                next.removeFirst()
                let end = min(next.first ?? .max, output[offset...].firstIndex(of: .lineFeed) ?? output.count)
                if length + end - offset > width + (next.first == end ? 0 : 20), length > width / 2 {
                    result += source.lineEnd + indent
                    length = indent.count
                    continue
                }
            }
            result.append(byte)
            length = byte == .lineFeed ? 0 : length + (byte.isContinuation ? 0 : 1)
        }
        return result
    }
}

extension WordMatch {
    /// Whether letters were inserted or deleted right before or after this one.
    fileprivate func isBesideEdit(_ index: Int) -> Bool {
        guard let origin = origins[index] else { return true }
        return (index > 0 ? origins[index - 1] != origin - 1 : origin != 0)
            || (index + 1 < origins.count && origins[index + 1] != origin + 1)
    }
}
