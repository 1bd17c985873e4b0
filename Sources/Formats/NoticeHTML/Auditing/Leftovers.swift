import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Finds what another tool should have replaced, and would embarrass on a published page.
enum Leftovers {
    /// A tag or a bracket counts only if it closes within this many bytes.
    private static let reach = 200

    static func check(_ node: NodeID, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        let text = cursor.tree.text(of: node)
        let offset = cursor.tree.offset(of: node)
        let isMarkdown = cursor.source.isMarkdown
        if isMarkdown, text.at(0) == "#", output.builder.isAtLineStart {
            checkHeading(text, at: offset, files: cursor.source.files, findings: &output.findings)
        }
        if isMarkdown { checkDialects(node, &cursor, &output) }
        var index = 0
        while true {
            // Stops at `{{`, `${`, `{%`, `<%`, `[` and `**`.
            index = text.scan(from: index) { bytes, following in
                let tags =
                    ((bytes .== 0x7B) .| (bytes .== 0x24)) .& (following .== 0x7B)
                    .| (((bytes .== 0x7B) .| (bytes .== 0x3C)) .& (following .== 0x25))
                return tags .| (bytes .== 0x5B) .| ((bytes .== 0x2A) .& (following .== 0x2A))
            }
            guard index < text.count else { return }
            guard let (code, range, remedy) = leftover(in: text, at: index, isMarkdown: isMarkdown) else {
                index = text[index] == "*" ? text.skip(from: index) { $0 == "*" } : index + 1
                continue
            }
            let found = text.part(range)
            index = range.upperBound
            if cursor.source.surroundings.fillsClauseTags, ClauseTag(in: found, at: 0) != nil { continue }
            let place = output.tracer.offset(of: range.lowerBound, in: node, &cursor)
            output.findings.add(
                code, at: place,
                "\(found.string.quoted()) is published as typed; \(remedy)")
        }
    }

    private static func checkDialects(_ node: NodeID, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        let text = cursor.tree.text(of: node)
        guard let (range, remedy) = Dialects.firstLeftover(in: text, startsLine: output.builder.isAtLineStart) else {
            return
        }
        let found = text.part(range)
        let opening = found.part(0..<2)
        let (offset, files) = (cursor.tree.offset(of: node), cursor.source.files)
        let place = output.tracer.offset(of: range.lowerBound, in: node, &cursor)
        // What the source spells with entities or backslashes is meant as it stands.
        guard files.withSource(from: place, { $0.has(opening, at: 0) }),
            place == offset || files.withSource(from: place - 1, { $0.at(0) != "\\" })
        else { return }
        output.findings.add(.strayMarkup, at: place, "\(found.string.quoted()) is published as typed; \(remedy)")
    }

    /// Finds `##Fees`, which older Markdown tools took for a heading, and a no-break space typed after the marks.
    private static func checkHeading(_ line: Bytes, at offset: Int, files: SourceFiles, findings: inout Findings) {
        let marks = line.skip(from: 0) { $0 == "#" }
        let next = line.scalar(at: marks).value
        // A single `#` may start a hashtag or a number, so it counts only before a capital and several words.
        let isHeading =
            next == 0xA0 || next == 0x3000
            || (marks > 1 ? next > 0x20 : next >= 0x41 && next <= 0x5A && line.index(of: .space) != nil)
        guard (1...6).contains(marks), isHeading, files.withSource(from: offset, { $0.at(0) == "#" }) else { return }
        findings.add(
            .strayMarkup, at: offset,
            "\(line.string.quoted()) is published as typed; if it should be a heading, put an ordinary space after the last #"
        )
    }

    private static func leftover(in text: Bytes, at index: Int, isMarkdown: Bool)
        -> (Diagnostic.Code, Range<Int>, String)?
    {
        let near = text.cut(at: index + reach)
        func end(of closer: StaticString) -> Int? {
            near.index(of: closer, from: min(index + 2, near.count)).map { $0 + closer.utf8CodeUnitCount }
        }
        if text[index].isOne(of: "{<$") {
            let closer: StaticString =
                text[index] == "$" ? "}" : text[index] == "<" ? "%>" : text[index + 1] == "%" ? "%}" : "}}"
            return end(of: closer).map { (.templateTag, index..<$0, remedy(forTag: text.part(index..<$0))) }
        }
        if text[index] == "*" {
            guard !text.at(index + 2).isOne(of: "*)]") else { return nil }
            // In HTML a lone pair is a footnote mark, and in Markdown one between spaces is.
            if text.at(index + 2) > .space, let end = end(of: "**") {
                return (
                    .strayMarkup, index..<end, "if it should be bold, " + (isMarkdown ? boldRemedy : "use <strong>")
                )
            }
            guard isMarkdown else { return nil }
            return (.strayMarkup, index..<index + 2, "write \\*\\* if it is meant, or else " + boldRemedy)
        }
        let close = near.skip(from: index + 1) { $0 != "]" && $0 != "[" }
        guard near.at(close) == "]" else { return nil }
        if text.has("[email", at: index), text.has("protected]", at: close - 9) {
            return (.maskedEmail, index..<close + 1, "the site it was saved from masked this address, so type it in")
        }
        if isMarkdown, text.at(index + 1) == "^" {
            return (
                .unresolvedReference, index..<close + 1, "add the footnote, as '[^name]: text' on a line of its own"
            )
        }
        if text.at(close + 1) == "(", text.has("{{", at: close + 2) || text.has("{%", at: close + 2) {
            // The tag is what keeps this from being a link, and is reported next.
            return nil
        }
        if isShortcode(text.part(index + 1..<close)) {
            return (.templateTag, index..<close + 1, "replace the shortcode with its wording, or remove it")
        }
        if text.at(close + 1) == "(", isMarkdown || text.has("http", at: close + 2),
            let end = near.index(of: ")", from: close).map({ $0 + 1 })
        {
            return (.strayMarkup, index..<end, isMarkdown ? "put <> around an address with spaces" : "use <a href>")
        }
        guard isMarkdown, text.at(close + 1) == "[", let end = near.index(of: "]", from: close + 1) else { return nil }
        return (
            .unresolvedReference, index..<end + 1, "define the reference, as '[name]: address' on a line of its own"
        )
    }

    /// Whether this, in square brackets, is WordPress's `/caption` or `button url="…"`.
    private static func isShortcode(_ inner: Bytes) -> Bool {
        let start = inner.at(0) == "/" ? 1 : 0
        let end = inner.skip(from: start) { ($0.isAlphanumeric && $0 == $0.lowercased) || $0.isOne(of: "_-") }
        guard end - start >= 3, inner[start].isLetter else { return false }
        if start == 1 { return end == inner.count }
        let key = inner.skip(from: end + 1) { $0.isLetter || $0.isOne(of: "_-") }
        return inner.at(end) == .space && key > end + 1 && inner.at(key) == "="
    }

    private static func remedy(forTag tag: Bytes) -> String {
        let words = tag.string.split { "{}<>%\"' ".contains($0) }.filter { $0 != "-" }
        switch words.first {
        case "ref", "relref", "link", "post_url":
            let path = words.dropFirst().first.map(String.init) ?? "terms.md"
            return "replace the tag with the path from this notice to that file, as in \("[text](\(path))".quoted())"
        default:
            return "replace the template tag with its wording"
        }
    }

    private static let boldRemedy = "pair the asterisks, with no space or punctuation just inside them"
}
