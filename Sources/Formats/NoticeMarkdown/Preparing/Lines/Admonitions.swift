import NoticeText
import TextScanning

/// Rewrites MkDocs' `!!! warning "Title"`, and the indented lines below it, as a quote that opens with a heading.
enum Admonitions {
    private static let deepest = 8

    /// Returns the kind of each admonition, by the offset of its first line in the source.
    static func rewrite(_ lines: inout LineEditor) -> [Int: Quote.Alert] {
        var alerts: [Int: Quote.Alert] = [:]
        var openIndents: [Int] = []
        var verbatim = VerbatimBlock()
        var isInList = false
        for number in 0..<lines.count {
            let line = lines[number]
            while let last = openIndents.last, line.quoteDepth > 0 || (!line.isBlank && line.indent < last + 2) {
                openIndents.removeLast()
            }
            var prefix: [UInt8] = []
            var margin = 0
            for indent in openIndents {
                prefix.putSpaces(indent - margin)
                prefix.put("> ")
                margin = indent + 4
            }
            let isVerbatim = verbatim.holds(line) || verbatim.open(line)
            if !line.isBlank, line.indent <= margin { isInList = line.listMarkerLength != nil }
            if !isVerbatim, line.quoteDepth == 0, line.indent < margin + (isInList ? 12 : 4),
                openIndents.count < deepest, let (type, title) = opening(line.content),
                title != nil || lines[lines[number + 1].isBlank ? number + 2 : number + 1].indent >= line.indent + 2
            {
                // The empty line keeps this quote apart from one above it.
                lines.replace(number..<number) { $0 += prefix }
                lines.replace(number..<number + 1) { output in
                    output += prefix
                    output.putSpaces(line.indent - margin)
                    output.put(text: "> # \(title ?? type.prefix(1).uppercased() + type.dropFirst()) #")
                }
                alerts[lines.sourceStart(of: number)] = alert(for: type)
                openIndents.append(line.indent)
            } else if !openIndents.isEmpty {
                lines.replace(number..<number + 1) { output in
                    output += prefix
                    output.putSpaces(line.indent - margin)
                    output.put(bytes: line.content)
                }
            }
        }
        return alerts
    }

    /// Any other word after the type could be wording, so such a line opens no admonition.
    private static func opening(_ line: Bytes) -> (type: String, title: String?)? {
        guard line.has("!!!") || line.has("???") else { return nil }
        let text = line.part(from: line.at(3) == "+" ? 4 : 3).trimmed
        let quote = text.skip(from: 0) { $0.isLetter || $0 == "-" || $0 == .space }
        let words = text.part(0..<quote).keyword.words
        guard let type = words.first, words.dropFirst().allSatisfy({ $0 == "inline" || $0 == "end" }) else {
            return nil
        }
        if quote == text.count { return (type, nil) }
        guard quote < text.count - 1, text[quote].isOne(of: "\"'"), text.last == text[quote] else { return nil }
        return (type, text.part(quote + 1..<text.count - 1).string)
    }

    private static func alert(for type: String) -> Quote.Alert {
        switch type {
        case "danger", "error", "failure", "bug": .caution
        case "attention": .warning
        case "hint", "success": .tip
        default: Quote.Alert(rawValue: type) ?? .note
        }
    }
}
