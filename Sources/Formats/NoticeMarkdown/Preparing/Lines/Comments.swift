import NoticeBuilding
import NoticeHTML
import NoticeText
import TextScanning

/// Removes the comments that libcmark would publish, and accepts the changes of CriticMarkup, in all lines but code.
enum Comments {
    static func remove(_ lines: inout LineEditor, source: Bytes, findings: inout Findings) {
        var annotations = Annotations(in: lines.text, isMarkdown: true)
        var verbatim = VerbatimBlock()
        var isInCode = false
        var margin = 0
        var reached = 0
        for number in 0..<lines.count {
            let range = lines.range(of: number)
            guard reached < range.upperBound else { continue }
            let line = lines[number]
            if reached <= range.lowerBound {
                if !line.isBlank {
                    let marker = ClauseMarker(line)
                    let opensCode = marker == nil && lines[number - 1].isBlank
                    isInCode = line.indent >= margin + 4 && (isInCode || opensCode)
                    if !isInCode, marker != nil || line.indent == 0 { margin = marker?.wordingColumn ?? 0 }
                }
                let wasInCode = verbatim.holdsCode
                if !verbatim.holds(line), !line.unquoted.has("<!--") { verbatim.open(line) }
                guard !wasInCode, !verbatim.holdsCode, !isInCode || verbatim.isMarkup else { continue }
            }
            let rest = max(reached, range.lowerBound)..<range.upperBound
            let start = lines.sourceStart(of: number)
            let link = LinkComment(in: lines.text, line: rest, followsBlankLine: lines[number - 1].isBlank)
            let prose = rest.lowerBound..<(link?.range.lowerBound ?? rest.upperBound)
            reached = annotations.read(prose, findings: &findings) { [text = lines.text] index in
                // Masks have moved the columns, so the mark is looked for in the source's line.
                let mark = text.part(index..<index + 2)
                return source.part(0..<source.lineEnd(from: start)).cut(at: start + 2000).index(of: mark, from: start)
                    ?? start
            }
            guard let link, reached <= link.range.lowerBound else { continue }
            annotations.cut(comment: link.range)
            reached = link.range.upperBound
            if !link.isClosed {
                findings.add(.unclosedMarkup, at: start, "this comment is never closed; end it with ')'")
            }
        }
        lines.cut(annotations.ranges)
    }
}
