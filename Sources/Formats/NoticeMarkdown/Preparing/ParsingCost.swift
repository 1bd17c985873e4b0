import NoticeHTML
import NoticeText
import TextScanning

/// Refuses input on which libcmark, which cannot be interrupted, would take too much time or memory.
///
/// One value counts for a notice and its partials together.
struct ParsingCost {
    /// Each Markdown mark may become a node of a few hundred bytes.
    private static let mostMarks = 1_000_000
    private static let mostSteps = 100_000_000
    /// A source of at most this many bytes cannot reach either limit, and is not checked.
    private static let harmlessSize = 12_000

    private var size = 0
    private var nestingSteps = 0
    private var paragraphSteps = 0

    mutating func add(_ source: Bytes, lines: SourceLines) throws(LimitReached) {
        size += source.count
        guard size > Self.harmlessSize else { return }
        try Self.checkNesting(source, lines: lines, steps: &nestingSteps)
        try Self.checkParagraphs(source, steps: &paragraphSteps)
        try Self.checkMarks(source)
    }

    private static func checkMarks(_ source: Bytes) throws(LimitReached) {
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
    private static func checkNesting(_ source: Bytes, lines: SourceLines, steps: inout Int) throws(LimitReached) {
        var depth = 0
        for start in lines.starts {
            var index = start
            var column = 0
            var marks = 0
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
    private static func checkParagraphs(_ source: Bytes, steps: inout Int) throws(LimitReached) {
        var index = 0
        var previous = 0
        var brackets = 0
        var comments = 0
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
            default:
                brackets = 0
                comments = 0
            }
            guard steps <= mostSteps else {
                throw LimitReached(
                    mostSteps, "steps of work on unclosed brackets and comments",
                    remedy: "close them, or put blank lines between paragraphs", at: index)
            }
            previous = index
            index += 1
        }
    }
}
