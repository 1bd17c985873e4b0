import NoticeHTML
import NoticeText

/// Refuses input on which libcmark, which cannot be interrupted, would take too much time or memory.
enum ParsingCost {
    /// Each may become a node of a few hundred bytes.
    private static let mostMarks = 1_000_000
    private static let mostSteps = 100_000_000
    /// Nothing shorter can reach either limit.
    private static let harmlessSize = 12_000

    static func check(_ source: Bytes, lines: SourceLines) throws(LimitReached) {
        guard source.count > harmlessSize else { return }
        try checkNesting(source, lines: lines)
        try checkParagraphs(source)
        guard source.count > mostMarks else { return }
        var marks = 0
        for index in source.indices
        where source[index] < 0x80 && !source[index].isAlphanumeric && source[index] != .space {
            let opensItem = source.at(index + 1) <= .space && (source[index] != "." || source.at(index - 1).isDigit)
            if source[index].isOne(of: "*_[]<>`&\\!{~@|\n\r") || (opensItem && source[index].isOne(of: "-+.)")) {
                marks += 1
            }
            guard marks <= mostMarks else {
                throw LimitReached(mostMarks, "lines and Markdown marks", remedy: "split it", at: index)
            }
        }
    }

    /// libcmark walks every open list and quote for every line, blank and lazy ones too.
    private static func checkNesting(_ source: Bytes, lines: SourceLines) throws(LimitReached) {
        var (depth, steps) = (0, 0)
        for start in lines.starts {
            var (index, column, marks) = (start, 0, 0)
            while case let byte = source.at(index),
                byte == .space || byte == .tab || byte.isDigit || byte.isOne(of: ">-+*.)")
            {
                column += byte == .tab ? 4 : 1
                if byte == ">"
                    || (byte.isOne(of: "-+*.)") && source.at(index + 1) <= .space
                        && !source.at(index - 1).isOne(of: "-*."))
                {
                    depth = max(depth, column)
                    marks += 1
                }
                index += 1
            }
            steps += depth + marks * (index - start)
            guard steps <= mostSteps else {
                throw LimitReached(mostSteps, "lines times levels of nesting", remedy: "nest it less deeply", at: start)
            }
        }
    }

    /// Each link passes over the brackets still open in its paragraph, and each unclosed `<!` or `<?` over the rest of it.
    private static func checkParagraphs(_ source: Bytes) throws(LimitReached) {
        var (index, previous, brackets, comments, steps) = (0, 0, 0, 0, 0)
        while index < source.count {
            index = source.scan(from: index) { bytes, following in
                let opensComment = (bytes .== 0x3C) .& ((following .== 0x21) .| (following .== 0x3F))
                let closesComment = (bytes .== 0x2D) .& (following .== 0x3E)
                return (bytes .== 0x5B) .| (bytes .== 0x5D) .| opensComment .| closesComment
                    .| ((bytes .== 0x0A) .& ((following .== 0x0A) .| (following .== 0x0D)))
            }
            steps += comments * (index - previous)
            switch source.at(index) {
            case "[": brackets += 1
            case "]":
                steps += 4 * brackets
                if source.at(index - 1) != "\\" { brackets = max(0, brackets - 1) }
            case "<": comments += 1
            case "-": if source.at(index - 1) == "-" { comments = max(0, comments - 1) }
            default: (brackets, comments) = (0, 0)
            }
            guard steps <= mostSteps else {
                throw LimitReached(
                    mostSteps, "steps of work on unclosed brackets and comments",
                    remedy: "close them, or put blank lines between paragraphs", at: index)
            }
            (previous, index) = (index, index + 1)
        }
    }
}
