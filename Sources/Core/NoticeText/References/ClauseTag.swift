import TextScanning

/// A `{{ clause #fees }}` or a `{{ clause privacy.md#rights }}`, which stands for the citation of a clause.
package struct ClauseTag: Sendable {
    private static let longest = 200

    /// The tag as it was typed.
    package let written: String
    /// The path of the other notice. It is empty for this one.
    package let path: String
    package let anchor: String
    /// From the start of its line.
    package let range: Range<Int>
    /// Its line among the `NoticeLines`.
    package private(set) var line = 0

    package init?(in whole: Bytes, at start: Int) {
        let text = whole.cut(at: start + Self.longest)
        let word = text.skipSpaces(from: start + 2)
        guard text.has("{{", at: start), text.has("clause", at: word), let close = text.index(of: "}}", from: word),
            let hash = text.part(0..<close).lastIndex(of: UInt8(ascii: "#")), hash >= word + 6
        else { return nil }
        range = start..<close + 2
        written = text.part(range).string
        path = text.part(min(hash, text.skipSpaces(from: word + 6))..<hash).trimmed.string
        anchor = text.part(hash + 1..<close).trimmed.string
    }

    /// The tags of a notice, other than those in code.
    package static func all(in notice: NoticeLines) -> [ClauseTag] {
        notice.text.withBytes { whole in
            var tags: [ClauseTag] = []
            var from = 0
            while let start = whole.index(of: "{{", from: from) {
                from = start + 1
                let number = notice.lines.partitioningIndex { $0.range.upperBound > start }
                guard number < notice.lines.count, case let line = notice.lines[number], line.range.contains(start),
                    var tag = ClauseTag(in: whole.part(line.range), at: start - line.range.lowerBound),
                    !notice.span(inLine: number, at: tag.range.lowerBound).traits.contains(.code)
                else { continue }
                tag.line = number
                tags.append(tag)
                from = line.range.lowerBound + tag.range.upperBound
            }
            return tags
        }
    }

    /// A text with the citations in place of the tags.
    package static func filling(_ text: String, with citations: [String: String]) -> String {
        text.withBytes { text in
            var result: [UInt8] = []
            var copied = 0
            while let start = text.index(of: "{{", from: copied) {
                let tag = ClauseTag(in: text, at: start)
                let citation = tag.flatMap { citations[$0.written] }
                result.put(bytes: text.part(copied..<start))
                result.put(text: citation ?? "{")
                copied = citation == nil ? start + 1 : tag?.range.upperBound ?? text.count
            }
            result.put(bytes: text.part(from: copied))
            return String(utf8: result)
        }
    }
}

extension Document {
    /// The document with a citation in place of each tag. `citations` gives them by the tag as it was typed.
    package func filling(_ tags: [ClauseTag], in notice: NoticeLines, with citations: [String: String]) -> Document {
        var edits: [Int: [RunEdit]] = [:]
        for tag in tags {
            guard let citation = citations[tag.written] else { continue }
            let line = notice.lines[tag.line]
            let range = line.offsetInBlock(tag.range.lowerBound)..<line.offsetInBlock(tag.range.upperBound)
            edits[line.block, default: []].append(.replace(range, with: citation))
        }
        return applying(edits, in: notice)
    }
}
