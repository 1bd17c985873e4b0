import TextScanning

/// The runs of one paragraph, heading or cell, written as Markdown where that is exact and as HTML where it is not.
struct MarkdownLine {
    private enum Spelling {
        case html
        case delimiter(StaticString)
        case link, autolink, code
    }

    private var events: [NestingEvent] = []
    /// How each event that opens or closes a mark is written, at the same index as the event.
    private var spellings: [Spelling] = []

    init(_ runs: [Run]) {
        runs[...].nestForMarkup { events.append($0) }
        spellings = Array(repeating: .html, count: events.count)
        var open: [Int] = []
        for (index, event) in events.enumerated() {
            if case .open = event { open.append(index) }
            guard case .close(let mark) = event, let start = open.popLast() else { continue }
            spellings[start] = spelling(of: mark, from: start, to: index)
            spellings[index] = spellings[start]
        }
    }

    /// `newLine` is what starts another line of the block, or `nil` where there can be none.
    func write(into output: inout [UInt8], newLine: [UInt8]?) {
        var startsLine = true
        var isFirstText = true
        let isIndented = newLine?.withBytes { $0.index(of: "  ") != nil } ?? false
        for (index, event) in events.enumerated() {
            switch (event, spellings[index]) {
            case (.open(let mark), .html): output.putInlineTag { $0.putStartTag(mark) }
            case (.close(let mark), .html): output.putEndTag(mark)
            case (_, .delimiter(let delimiter)): output.put(delimiter)
            case (_, .code): output.put("`")
            case (.open, .autolink): output.put("<")
            case (.close, .autolink): output.put(">")
            case (.open, .link): output.put("[")
            case (.close(let mark), .link):
                guard case .link(let link) = mark, let destination = link.destination else { break }
                output.put("](")
                output.putMarkdown(destination)
                output.put(text: link.title.map { " \"\($0)\")" } ?? ")")
            case (.content(.text(let text)), _):
                switch index > 0 ? (events[index - 1], spellings[index - 1]) : (event, .html) {
                case (.open, .code), (.open, .autolink): output.put(text: text)
                case _ where isIndented && isFirstText:
                    text.withBytes { output.putIndentedMarkdown($0, startsLine: startsLine) }
                default: text.withBytes { output.putMarkdown($0, startsLine: startsLine) }
                }
                isFirstText = false
            case (.content(.lineBreak), _) where newLine != nil && !startsLine && index + 1 < events.count:
                output.put("\\")
                output += newLine ?? []
                startsLine = true
                isFirstText = true
                continue
            case (.content(.image(let image)), _) where image.isMarkdown:
                output.put("![")
                image.alternativeText.withBytes { output.putMarkdown($0, startsLine: false) }
                output.put("](")
                output.putMarkdown(image.source)
                output.put(")")
            case (.content(let content), _): output.putInlineTag { $0.putHTML(content) }
            }
            startsLine = false
        }
    }

    private func spelling(of mark: Mark, from start: Int, to end: Int) -> Spelling {
        let onlyText = end == start + 2 ? text(at: start + 1) : nil
        switch mark {
        case .link(let link):
            guard let destination = link.destination,
                link.title?.utf8.contains(where: { $0 < .space || $0.isOne(of: "\"\\&|") }) != true
            else { return .html }
            let isOwnLabel =
                link.title == nil && destination.address.hasPrefix("http") && destination.kind == .web
                && onlyText?.utf8.elementsEqual(destination.address.utf8) == true
            return isOwnLabel && !destination.address.utf8.contains { $0.isOne(of: "&|\\") } ? .autolink : .link
        case .trait(.code):
            // A bracket could end a link's label and make a definition of the line.
            guard let code = onlyText?.utf8, code.first != .space, code.last != .space,
                !code.contains(where: { $0.isOne(of: "`]|") })
            else { return .html }
            return .code
        case _ where [.trait(.bold), .trait(.italic)].contains(mark) && [start, end].contains(where: wouldBeWording):
            return .html
        case .trait(.bold):
            return isFlanked(start, end, insideWords: true) ? .delimiter("**") : .html
        case .trait(.italic):
            // Asterisks that touched those of bold would be counted with them.
            let touchesBold = [start - 1, start + 1, end - 1, end + 1].contains { self.mark(at: $0) == .trait(.bold) }
            // A single asterisk inside a word is read as a part of it.
            return isFlanked(start, end, insideWords: false) ? .delimiter(touchesBold ? "_" : "*") : .html
        case .trait(.deleted):
            // GitHub looks through tildes for the neighbours of other delimiters.
            let isApart = [start - 1, start + 1, end - 1, end + 1].allSatisfy {
                self.mark(at: $0) == nil && text(at: $0)?.utf8.contains(UInt8(ascii: "~")) != true
            }
            return isApart && isFlanked(start, end, insideWords: false) ? .delimiter("~~") : .html
        default:
            return .html
        }
    }

    /// Whether asterisks here would be read as those of `(*)` or `*.example.com`.
    private func wouldBeWording(at index: Int) -> Bool {
        guard let after = text(at: index + 1) else { return false }
        let closes = after.drop(while: \.isNumber).first.map(")）".contains) == true
        return (closes && text(at: index - 1)?.last.map("(（".contains) == true)
            || (after.first.map(".@".contains) == true && after.dropFirst().first?.isLowercase == true)
    }

    private func isFlanked(_ start: Int, _ end: Int, insideWords: Bool) -> Bool {
        func holds(outer: Flank, inner: Flank) -> Bool {
            inner != .space && (outer.endsWord || (insideWords && inner == .word))
        }
        return holds(outer: flank(at: start - 1, last: true), inner: flank(at: start + 1, last: false))
            && holds(outer: flank(at: end + 1, last: false), inner: flank(at: end - 1, last: true))
    }

    /// The first or last character of an event. Every tag and delimiter starts and ends with punctuation.
    private func flank(at index: Int, last: Bool) -> Flank {
        guard events.indices.contains(index) else { return .space }
        if case .content(.lineBreak) = events[index] { return .space }
        return text(at: index)?.withBytes { Flank(last ? $0.scalar(before: $0.count) : $0.scalar(at: 0).value) }
            ?? .punctuation
    }

    private func text(at index: Int) -> String? {
        if events.indices.contains(index), case .content(.text(let text)) = events[index] { text } else { nil }
    }

    private func mark(at index: Int) -> Mark? {
        switch events.indices.contains(index) ? events[index] : nil {
        case .open(let mark), .close(let mark): mark
        default: nil
        }
    }
}

extension Image {
    fileprivate var isMarkdown: Bool {
        width == nil && height == nil && !alternativeText.utf8.contains { $0 < .space }
    }
}

extension [UInt8] {
    /// Appends a tag whose attributes end neither a line nor a table's cell.
    fileprivate mutating func putInlineTag(_ write: (inout [UInt8]) -> Void) {
        var tag: [UInt8] = []
        write(&tag)
        for byte in tag {
            if byte < .space || byte == "|" { putEntity(UInt32(byte)) } else { append(byte) }
        }
    }
}
