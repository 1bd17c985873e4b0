import NoticeText
import TextScanning

/// Follows a converted text through its Markdown, letter by letter.
///
/// It does not parse: whatever is not the next letter must look like markup. A mistake here cannot spoil a notice,
/// since every edited source is converted again and compared.
struct SpellingScanner {
    private static let formatTags = Set("a b strong i em u s del ins mark sup sub code".words)
    /// How many letters after a tag must fit before its end is believed.
    private static let evidence = 16

    private let source: Bytes
    private let letters: [Letter]
    private let variables: [String: String]
    private var position: Int
    private var next = 0
    private var spelling = Spelling()
    private var linkOpener: Range<Int>?
    /// The length of the run of backticks that opened the code which is being read.
    private var ticks = 0

    /// `origin` is at the first letter, or shortly before it.
    static func spelling(of letters: [Letter], in source: Bytes, from origin: Int, variables: [String: String])
        -> Spelling?
    {
        let lineEnd = min(source.index(of: .lineFeed, from: min(origin, source.count)) ?? source.count, origin + 24)
        for first in stride(from: origin, through: lineEnd, by: 1) where first == origin || source.at(first - 1).isSpace
        {
            // A bullet is no emphasis.
            if source.at(first).isSpace
                || (source.at(first) == "*" && source.at(first + 1).isSpace && letters[0].value != "*")
            {
                continue
            }
            let start = startOfFormat(before: first, in: source)
            var scanner = SpellingScanner(source: source, letters: letters, variables: variables, position: start)
            guard scanner.read(upTo: letters.count) else { continue }
            while scanner.readMarkup(onlyFormat: scanner.linkOpener == nil) {}
            let opening = min(
                scanner.spelling.markup.first?.range.lowerBound ?? .max, scanner.spelling.ranges[0].lowerBound)
            scanner.spelling.extent = opening..<scanner.position
            return scanner.spelling
        }
        return nil
    }

    private static func startOfFormat(before origin: Int, in source: Bytes) -> Int {
        var start = origin
        while start > 0 {
            if source[start - 1].isOne(of: "*_~`[!\\<") {
                start -= 1
            } else if source[start - 1] == ">",
                let open = source[max(0, start - 2000)..<start].lastIndex(where: { $0 == "<" }),
                formatTags.contains(source.part(open + 1..<source.skip(from: open + 1, while: \.isLetter)).keyword)
            {
                start = open
            } else {
                break
            }
        }
        return start
    }

    /// In a trial, reaching another tag is as good as reaching the end.
    private mutating func read(upTo end: Int, isTrial: Bool = false) -> Bool {
        while next < end {
            if ticks == 0, let (kind, range) = tag() {
                if isTrial { return true }
                guard readTag(kind, at: range) else { return false }
            } else if !(opensOrClosesFormat && readMarkup()), !readLetter(), !readMarkup() {
                // An image has spaces around it that the source need not have.
                guard letters[next].isSpace else { return false }
                take(0)
            }
        }
        return true
    }

    /// Whether a mark that could be the next letter is more likely markup, since the format changes here.
    private var opensOrClosesFormat: Bool {
        guard source.at(position).isOne(of: "[]`<*_~") else { return false }
        let before = next > 0 ? letters[next - 1] : Letter(value: " ")
        let hasMarkup = spelling.markup.last?.letter == next
        if source[position] == "]" {
            return linkOpener != nil && (before.look.link != letters[next].look.link || !letters[next].isMarked)
        }
        if source[position] == "[" { return linkOpener == nil && letters[next].look.link != nil }
        return !hasMarkup && (before.look != letters[next].look || before.unseen != letters[next].unseen)
    }

    private mutating func take(_ length: Int) {
        spelling.ranges.append(position..<position + length)
        position += length
        next += 1
    }

    private mutating func readLetter() -> Bool {
        guard position < source.count else { return false }
        let wanted = letters[next]
        if wanted.isSpace {
            let end = endOfSpace(from: position, isBreak: wanted.value == "\n")
            // A space before the end of a link's text is not the one that follows the link.
            guard end > position, linkOpener == nil || wanted.look.link != nil || source.at(end) != "]" else {
                return false
            }
            take(end - position)
            return true
        }
        let (value, length) = source.scalar(at: position)
        if ticks == 0 || wanted.value == "|", value == 0x5C, UInt32(source.at(position + 1)) == wanted.value.value,
            !wanted.isInWord
        {
            take(2)
        } else if ticks == 0, let end = endOfEntity(at: position),
            wanted.value != "&" || source.has("&amp;", at: position)
        {
            take(end - position)
        } else if value == wanted.value.value {
            take(length)
        } else {
            return false
        }
        return true
    }

    private func endOfEntity(at start: Int) -> Int? {
        guard source.at(start) == "&",
            case let end = source.skip(from: start + 1, while: { $0.isAlphanumeric || $0 == "#" }),
            end > start + 2, source.at(end) == ";"
        else { return nil }
        return end + 1
    }

    /// White space takes the marks of a quotation on the next line with it.
    private func endOfSpace(from start: Int, isBreak: Bool) -> Int {
        var index = start
        var isNewLine = false
        while index < source.count, case (let value, let length) = source.scalar(at: index) {
            if Wording.Role(of: value) == .space || (isNewLine && value == 0x3E) {
                isNewLine = isNewLine || value == 0x0A
                index += length
            } else if source.has("&nbsp;", at: index) || source.has("&#160;", at: index)
                || source.has("&#32;", at: index), let end = endOfEntity(at: index)
            {
                index = end
            } else if isBreak, value == 0x5C, source.at(index + 1).isOne(of: "\r\n") {
                index += 1
            } else if isBreak, source.has("<br", at: index),
                let end = source.cut(at: index + 8).index(of: 0x3E, from: index)
            {
                index = end + 1
            } else {
                break
            }
        }
        return index
    }

    private mutating func readMarkup(onlyFormat: Bool = false) -> Bool {
        guard position < source.count, let (end, isFormat) = markup(), isFormat || !onlyFormat else { return false }
        let range = position..<end
        // After the last letter, only what closes can follow.
        if onlyFormat,
            !letters[next - 1].isMarked || source[position] == "["
                || (source[position] == "<" && source.at(position + 1) != "/")
        {
            return false
        }
        if source[position] == "`" { ticks = ticks == 0 ? range.count : 0 }
        if source[position] == "[" || source.has("<a ", at: position) { linkOpener = range }
        if source[position] == "]" || source.has("</a", at: position), let opener = linkOpener.take(), next > 0,
            let link = letters[next - 1].look.link
        {
            spelling.links[link] = (opener, range)
        }
        spelling.markup.append(Spelling.Markup(range: range, isFormat: isFormat, letter: next))
        position = end
        return true
    }

    private func markup() -> (end: Int, isFormat: Bool)? {
        let (value, length) = source.scalar(at: position)
        let near = source.cut(at: position + 8000)
        switch source[position] {
        case "*", "_", "~", "`": return (source.skip(from: position) { $0 == source[position] }, true)
        case "[", ">": return (position + 1, true)
        case "]":
            let opener = source.at(position + 1)
            return (opener.isOne(of: "([{") ? endOfBrackets(from: position + 1) ?? position + 1 : position + 1, true)
        case "<" where source.has("<!--", at: position):
            return source.index(of: "-->", from: position).map { ($0 + 3, false) }
        case "<":
            let nameStart = position + (source.at(position + 1) == "/" ? 2 : 1)
            let nameEnd = source.skip(from: nameStart, while: \.isAlphanumeric)
            // The bracket of `<https://example.com>` is no tag.
            guard source.at(nameEnd).isSpace || source.at(nameEnd).isOne(of: "/>"),
                let end = near.index(of: 0x3E, from: position)
            else {
                return (position + 1, true)
            }
            let name = source.part(nameStart..<nameEnd).keyword
            let isAnchor =
                name == "a"
                && (nameStart > position + 1 ? linkOpener == nil : source.part(position..<end).index(of: "href") == nil)
            return (end + 1, Self.formatTags.contains(name) && !isAnchor)
        case "{": return endOfBrackets(from: position).map { ($0, false) }
        case "&": return endOfEntity(at: position).map { ($0, false) }
        default:
            guard Wording.Role(of: value) != .visible else { return nil }
            return (max(position + length, endOfSpace(from: position, isBreak: false)), false)
        }
    }

    private func endOfBrackets(from start: Int) -> Int? {
        let opener = source[start]
        let closer = opener == "(" ? opener + 1 : opener + 2
        var depth = 0
        var index = start
        while index < min(source.count, start + 8000) {
            if source[index] == "\\" {
                index += 1
            } else if source[index] == opener {
                depth += 1
            } else if source[index] == closer {
                depth -= 1
            }
            index += 1
            if depth == 0 { return index }
        }
        return nil
    }

    private func tag() -> (Spelling.Tag.Kind, Range<Int>)? {
        guard source.at(position).isOne(of: "{![<") else { return nil }
        let near = source.cut(at: position + 2000)
        if source.has("{{", at: position), let close = near.index(of: "}}", from: position) {
            let name = source.part(position + 2..<close).trimmed.string
            let kind: Spelling.Tag.Kind =
                name.hasPrefix(">")
                ? .partial(String(name.dropFirst()).trimmed) : name.hasPrefix("clause ") ? .clause : .variable(name)
            return (kind, position..<close + 2)
        }
        if source.has("[^", at: position), letters[next].look.link != nil {
            return endOfBrackets(from: position).map { (.note, position..<$0) }
        }
        if source.has("<img", at: position) {
            return near.index(of: 0x3E, from: position).map { (.image, position..<$0 + 1) }
        }
        guard source.has("![", at: position), letters[next].value != "!", let middle = endOfBrackets(from: position + 1)
        else { return nil }
        return (.image, position..<(source.at(middle).isOne(of: "([") ? endOfBrackets(from: middle) ?? middle : middle))
    }

    /// A tag printed as many letters as must be taken for the source after it to fit.
    private mutating func readTag(_ kind: Spelling.Tag.Kind, at range: Range<Int>) -> Bool {
        var counts = Array((kind == .image ? 0 : 1)...(letters.count - next))
        if case .variable(let name) = kind, let value = variables[name] {
            counts = [[Letter]([Run(value)], isBold: false).count].filter { next + $0 <= letters.count }
        }
        let found = counts.first { count in
            var trial = SpellingScanner(
                source: source, letters: letters, variables: variables, position: range.upperBound)
            (trial.next, trial.linkOpener) = (next + count, linkOpener)
            guard trial.read(upTo: min(letters.count, trial.next + Self.evidence), isTrial: true) else { return false }
            return trial.next < letters.count || !source.at(trial.position).isWordByte
        }
        guard let count = found ?? (counts.count == 1 ? counts.first : nil) else { return false }
        if count == 0 {
            spelling.markup.append(Spelling.Markup(range: range, isFormat: false, letter: next))
        } else {
            spelling.tags.append(Spelling.Tag(kind: kind, letters: next..<next + count, range: range))
            spelling.ranges += [range] + repeatElement(range.upperBound..<range.upperBound, count: count - 1)
        }
        (position, next) = (range.upperBound, next + count)
        return true
    }

    private init(source: Bytes, letters: [Letter], variables: [String: String], position: Int) {
        (self.source, self.letters, self.variables, self.position) = (source, letters, variables, position)
    }
}
