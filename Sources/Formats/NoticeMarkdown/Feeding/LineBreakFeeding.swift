import HTMLParser
import NoticeText
import TextScanning

/// The ends of lines inside a paragraph. CommonMark makes each a space, also where the lines were meant to stay apart.
extension TreeFeeder {
    /// The lines of an address are at most this long, and a wrapped line is longer.
    private static let shortLine = 48

    /// Keeps the break before a line that opens with a label or a bullet, unless that is a reference in a wrapped sentence.
    mutating func feedSoftBreak(_ node: CMarkNode) {
        // A second break after a typed one would part the paragraph.
        if keepsLines, node.previous.map({ $0.kind == .html && $0.literal.has("<br") }) != true {
            return builder.startTag(.br, at: cursor.offset)
        }
        guard !keepsLines, let next = node.next, Self.startsWithLabel(next), let parent = node.parent else {
            return addText("\n")
        }
        if labelLineCount == nil {
            labelLineCount = parent.children.count { child in
                (child.previous.map { $0.kind == .softBreak || $0.kind == .lineBreak } ?? true)
                    && Self.startsWithLabel(child)
            }
        }
        let before = node.previous.flatMap { $0.kind == .text ? $0.literal : nil }
        let lastWord = before.map { $0.part(from: ($0.lastIndex(of: .space) ?? -1) + 1) }
        let isReference =
            lastWord.map { $0.has("section") || $0.has("clause") || $0.has("paragraph") || $0.has("article") } ?? false
        let endsClause = lastWord.map { !$0.at($0.count - 1).isAlphanumeric && $0.last != UInt8(ascii: ",") } ?? true
        let breaks = endsClause || (labelLineCount ?? 0 > 1 && !isReference)
        if breaks { builder.startTag(.br, at: cursor.offset) } else { addText("\n") }
    }

    /// Whether a paragraph is an address or a block of contact details: short lines, none of which goes on with a
    /// sentence, and among them a postcode, a telephone number, an e-mail address or several captions.
    func isAddress(_ paragraph: CMarkNode) -> Bool {
        guard paragraph.lastLine > paragraph.firstLine, paragraph.lastLine - paragraph.firstLine < 16 else {
            return false
        }
        var signs = 0
        for number in paragraph.firstLine...paragraph.lastLine {
            let start = lines.start(of: number)
            let whole = TypedLine(source.part(start..<source.lineEnd(from: start))).unquoted.trimmed
            // The address of a link takes no room on the page.
            let line = whole.part(0..<(whole.index(of: "](") ?? whole.count))
            let isFirst = number == paragraph.firstLine
            let width = line.count { $0 & 0xC0 != 0x80 }
            let limit = line.at(0) >= 0xE3 ? Self.shortLine / 2 : Self.shortLine
            let isContact = line.contains(UInt8(ascii: "@")) || line.has("www.") || line.has("http")
            guard
                width <= limit || (isFirst && line.last == UInt8(ascii: ":"))
                    || (number == paragraph.lastLine && width <= 2 * limit),
                isFirst || isContact || !line.at(0).isLetter || line[0] != line[0].lowercased || line.has("c/o")
            else { return false }
            let caption = line.index(of: ": ") ?? line.index(of: ":**") ?? line.index(of: "：")
            let hasCode = line.string.words.contains { word in
                let digits = word.utf8.count(where: \.isDigit)
                return (digits >= 4 && !word.hasPrefix("&"))
                    || (digits > 0 && word.utf8.count == 3
                        && word.utf8.allSatisfy { $0.isDigit || $0 != $0.lowercased })
            }
            signs +=
                isContact || (hasCode && (!isFirst || line.at(line.count - 1).isDigit))
                ? 2 : caption.map { $0 <= 24 } == true ? 1 : 0
        }
        return signs >= 2
    }

    private static func startsWithLabel(_ node: CMarkNode) -> Bool {
        let inner = node.kind == .strong || node.kind == .emphasis ? node.firstChild : node
        guard let inner, inner.kind == .text, case let text = inner.literal else { return false }
        if TypedLabel.length(in: text) != nil { return true }
        guard text.at(0) >= 0x80 || text.at(0).isDigit || text.at(0) == "(" else { return false }
        let first = text.scalar(at: 0)
        if TypedLabel.isTypedBullet(text.part(0..<first.length)) || first.value == 0x30FB || first.value == 0x203B {
            return true
        }
        // Japanese statutes part a bare numeral or an ordinal from its wording with a wide space.
        let word = text.part(0..<(text.cut(at: 24).index(of: "\u{3000}") ?? 0)).string
        let isNumeral = word.unicodeScalars.allSatisfy {
            $0.properties.numericType != nil || "第条條項号章イロハニホヘト".unicodeScalars.contains($0)
        }
        return ClauseOpening(text) != nil || (!word.isEmpty && isNumeral)
    }
}
