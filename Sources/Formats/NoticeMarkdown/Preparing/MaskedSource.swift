import NoticeHTML
import NoticeText
import TextScanning

/// The source with everything masked that libcmark would misread. It has the same lines as the source.
struct MaskedSource {
    private(set) var text: [UInt8] = []
    private(set) var masks = Masks()
    /// Whether there may be a comment or a tracked change that `Comments` must remove.
    private(set) var hasComments = false
    /// Where an asterisk first follows a word and closes no emphasis, as the mark of a note does.
    var firstNoteMark: Int?
    let source: Bytes
    private(set) var copied = 0
    private var tags: TypedTags

    init(_ source: Bytes) {
        self.source = source
        tags = TypedTags(source)

        text.reserveCapacity(source.count + 64)
        var index = 0
        while true {
            // Stops at `\`, `<`, `{`, `%%`, `:/`, `]:`, `w.`, `__`, `_[`, `*`, the characters that masks are made
            // of, and what stands before an asterisk if that is `_`, `-` or `.`.
            index = source.scan(from: index) { bytes, following in
                let pairs =
                    ((bytes .== 0x3A) .& (following .== 0x2F)) .| ((bytes .== 0x5D) .& (following .== 0x3A))
                    .| ((bytes .== 0x77) .& (following .== 0x2E)) .| ((bytes .== 0x25) .& (following .== 0x25))
                    .| ((bytes .== 0x5F) .& ((following .== 0x5F) .| (following .== 0x5B)))
                let ours = ((bytes .== 0xEF) .& (following .== 0xA3)) .| ((bytes .== 0xE2) .& (following .== 0xB8))
                let beforeStar = (bytes .== 0x5F) .| (bytes .== 0x2D) .| (bytes .== 0x2E)
                let besideSymbol =
                    ((bytes .>= 0x80) .& (following .== 0x5F)) .| ((bytes .== 0x5F) .& (following .>= 0xC2))
                let stars = (beforeStar .& (following .== 0x2A)) .| (bytes .== 0x2A) .| besideSymbol
                return (bytes .== 0x5C) .| (bytes .== 0x3C) .| (bytes .== 0x7B) .| pairs .| ours .| stars
            }
            guard index < source.count else { break }
            index = max(index + 1, mask(at: index))
        }
        copy(upTo: source.count)
    }

    /// Masks what starts at or around `index`, and returns where to go on.
    private mutating func mask(at index: Int) -> Int {
        switch source[index] {
        case "\\":
            if source.at(index + 1).isOne(of: "*~:@.{}[]()^!%$<") { markEscape(endingAt: index + 2) }
            return source.at(index + 1) < 0x80 ? index + 2 : index + 1
        case "<":
            if source.has("<!--", at: index) { return maskComment(at: index) }
            if opensAnnotation(at: index) { break }
            // libcmark 0.31 would drop `<!name>` as a declaration, which to 0.30 must be in capitals.
            let initial = source.at(index + 2)
            let isDeclaration = source.at(index + 1) == "!" && initial.isLetter && initial == initial.lowercased
            guard isDeclaration || tags.isPlaceholder(at: index) else { break }
            maskName(before: index)
            replace(index..<index + 1)
        case "%":
            _ = opensAnnotation(at: index)
        case "{":
            if opensAnnotation(at: index) { return index + 2 }
            // A destination cannot hold the spaces of a tag.
            if source.has("](", at: index - 2) || source.has("]: ", at: index - 3),
                let tag = PageTag(opening: source.part(from: index))
            {
                return replace(index..<index + tag.length)
            }
            if let length = AttributeList.headingIDLength(opening: source.part(from: index)) {
                return replace(index..<index + length)
            }
            let followsBracket = source.at(index - 1).isOne(of: "])")
            let list = AttributeList(opening: source.part(from: index), mayOpenWithKey: followsBracket)
            if list != nil, source.at(index - 1) == "]" { masks.hasSpans = true }
            if list == nil { maskName(before: index) }
            // Spaces would break a link to `{{ address }}`, and `_blank` could start emphasis.
            let end = source.cut(at: index + 200).skip(from: index) {
                $0 >= .space && !$0.isOne(of: "}`\\|[]&<")
            }
            let isVariable = source.at(index + 1) == "{" && source.at(index + 2) != "%" && source.has("}}", at: end)
            guard isVariable || list?.length == end + 1 - index else {
                return index
            }
            return replace(index..<end + 1)
        case "_" where source.at(index + 1) == "[":
            let close = source.skip(from: index + 2) { $0.isLetter || $0.isOne(of: "-_") }
            if close > index + 3, source.at(close) == "]", !source.at(close + 1).isOne(of: "([") {
                maskName(before: index + 1)
            }
        case "_" where source.at(index + 1) >= 0xC2:
            return partFromSymbols(index..<index + 1)
        case "_":
            if source.at(index + 1) == "*" { return maskWildcard(at: index + 1) }
            let end = maskBlank(at: index)
            return partFromSymbols(end..<end)
        case "-", ".":
            return maskWildcard(at: index + 1)
        case "*":
            return readAsterisks(at: index)
        case 0x80..<0xC0:
            partFromSymbols(index + 1..<index + 1)
        case "]":
            let isFootnote = source.part(0..<index).suffix(200).lastIndex(of: UInt8(ascii: "[")).map {
                source[$0 + 1] == "^"
            }
            guard isFootnote != true, LinkComment.mayStand(in: source, labelEnd: index) else {
                return maskDefinition(labelEnd: index)
            }
            hasComments = true
        case ":", "w":
            return maskAddress(around: index)
        default:
            let value = source.scalar(at: index).value
            if value == 0x2E19 { markEscape(endingAt: index + 3) }
            if value == 0xF8F0 { return replace(index..<index + 3) }
        }
        return index
    }

    private mutating func opensAnnotation(at index: Int) -> Bool {
        guard Annotations.opens(in: source, at: index) else { return false }
        hasComments = true
        return true
    }

    /// Some versions of libcmark publish a comment that has `--` in it, so they are shown none.
    private mutating func maskComment(at start: Int) -> Int {
        let rest = source.part(from: start + 4)
        let end = rest.scan(from: 0) { ($0 .== 0x0A) .| ($0 .== 0x0D) .| (($0 .== 0x3C) .& ($1 .== 0x21)) }
        if source.at(start - 1) >= .space, rest.has(">") || rest.has("->") { return replace(start..<start + 1) }
        guard let close = rest.part(0..<end).index(of: "-->") else {
            hasComments = true
            return start
        }
        let inner = rest.part(0..<close)
        // On a line of its own it would end a paragraph or a list.
        if source.at(start - 1) <= .space, source.at(start + close + 7) <= .space, start > 2 {
            hasComments = true
        }
        let endsCodeSpan = source.at(start - 1) == "`" && inner.contains(UInt8(ascii: "`"))
        guard inner.contains(UInt8(ascii: "-")), !endsCodeSpan else { return start }
        return replace(start + 4..<start + 4 + close)
    }

    /// Blanks to fill in, as in `____/____/20____`, would pair up as emphasis and vanish.
    private mutating func maskBlank(at start: Int) -> Int {
        let end = source.skip(from: start) { $0 == "_" }
        let before = source.at(start - 1)
        let after = source.at(end)
        // Underscores between spaces need no mask, since libcmark reads them as text or as a rule.
        let standsAlone = (before <= .space || before == ">") && after <= .space
        guard end - start >= 4, !standsAlone, !before.isAlphanumeric, !after.isAlphanumeric else { return end }
        return replace(start..<end)
    }

    /// Masks `_` and `*` in a bare address, as in `/__init__.py`, so that they do not become emphasis.
    private mutating func maskAddress(around index: Int) -> Int {
        guard let link = BareLink.web(around: index, in: source, notBefore: copied, stops: "[]`|\\{>") else {
            return index
        }
        let before = source.at(link.lowerBound - 1)
        let end = link.upperBound
        if before == "<" || (before == "(" && source.at(link.lowerBound - 2) == "]") { return end }
        for place in index..<end {
            let isInsideWord = source[place - 1].isAlphanumeric && source.at(place + 1).isAlphanumeric
            let isWildcard =
                source[place] == "*"
                && (isInsideWord || (source[place - 1].isOne(of: "/=") && source.at(place + 1) != "*"))
            if (source[place] == "_" && !isInsideWord) || isWildcard { replace(place..<place + 1) }
        }
        return end
    }

    /// Masks `[^note]:`, and the address in `[name]: address`, of which libcmark would copy only so much.
    private mutating func maskDefinition(labelEnd: Int) -> Int {
        var start = labelEnd
        while start > copied, labelEnd - start < 1000, !source[start - 1].isOne(of: "\n\r]") { start -= 1 }
        let open = source.skip(from: start) { $0 == .space }
        guard source.at(start - 1) < .space, open - start < 4, source[open] == "[", labelEnd > open + 1 else {
            return labelEnd
        }
        if source[open + 1] == "^", labelEnd > open + 2, !source.part(open..<labelEnd).contains(.space) {
            copy(upTo: open)
            text.put(Masks.footnotePrefix)
            masks.hasFootnotes = true
            return replace(open..<labelEnd + 2)
        }
        let address = source.skip(from: labelEnd + 2) { $0 == .space || $0 == .tab }
        let end = source.skip(from: source.has("€", at: address) ? address + 3 : address) {
            $0.isWordByte && $0 != 0xEF && $0 != 0xE2 || $0.isOne(of: ":/.-#?=%+,@$")
        }
        let lineEnd = source.lineEnd(from: end)
        masks.longestDefinition = max(masks.longestDefinition, lineEnd - end + 16)
        guard end > address else { return labelEnd }
        copy(upTo: address)
        let token = masks.put(source.part(address..<end), into: &text)
        if !Self.looksLikeAddress(source.part(address..<end)) {
            masks.doubtfulDefinitions.append((token, open))
        }
        copied = end
        return end
    }

    /// Tells an address from a value that was typed into a form, such as `5.00`, `10:30` or `N/A`.
    private static func looksLikeAddress(_ text: Bytes) -> Bool {
        text[0].isOne(of: "/.#")
            || text.indices.dropLast().contains { index in
                let next = text[index + 1]
                return (text[index].isOne(of: "/.") && next.isLetter && (next == next.lowercased || text[index] == "."))
                    || (text[index].isOne(of: ":#") && !text.at(index - 1).isDigit)
            }
    }

    private mutating func markEscape(endingAt end: Int) {
        copy(upTo: end)
        text.put(Masks.escapeMark)
        masks.hasEscapeMarks = true
    }

    @discardableResult
    mutating func replace(_ range: Range<Int>) -> Int {
        copy(upTo: range.lowerBound)
        masks.put(source.part(range), into: &text)
        copied = range.upperBound
        return copied
    }

    private mutating func copy(upTo end: Int) {
        text.put(bytes: source.part(copied..<end))
        copied = end
    }
}
