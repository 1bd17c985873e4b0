import Mustache
import NoticeText

/// Mustache. A form feed parts the template from its partial, `part`.
enum TemplateFuzzing {
    /// They start with a character that marks them in the output.
    private static let words = "\u{10FFFD}<\"'&"

    static func render(_ input: [UInt8]) throws -> Bool {
        let sources = input.split(separator: 0x0C, maxSplits: 1, omittingEmptySubsequences: false)
        let templates = sources.compactMap { try? Template(Array($0)) }
        guard templates.count == sources.count else { return false }
        let page = TemplateValue.object(["title": .text(words), "pages": .list([])])
        let context = TemplateValue.object([
            "title": .text(words), "name": .string("é & \"a\""), "content": .markup(Array("<p>One\nTwo</p>".utf8)),
            "yes": .flag(true), "no": .flag(false), "none": .nothing, "page": page,
            "pages": .list([page, .text(words), .list([.flag(true)])]),
        ])
        var output: [UInt8] = []
        do {
            try templates[0].render(
                [context], partials: templates.count > 1 ? ["part": templates[1]] : [:], into: &output)
        } catch {
            return false
        }
        try Violation.check(utf8: output, of: "the page")
        let isUnescaped = output.withExactCopy { $0.index(of: "\u{10FFFD}<") != nil }
        let isTyped = input.withExactCopy { $0.index(of: "\u{10FFFD}") != nil }
        try Violation.check(!isUnescaped || isTyped, "someone's words are written without escaping")
        return true
    }
}
