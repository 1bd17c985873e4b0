import NoticeText
import TextScanning

/// The parts of a notice whose blanks are for the reader to fill in.
enum ModelForms {
    private static let names: [StaticString] = [
        "withdrawal form", "cancellation form", "model form", "form of notice", "widerrufsformular",
        "formulaire de rétractation", "formulario de desistimiento", "modulo di recesso", "modelformulier", "template",
        "sample notice", "sample letter",
    ]
    /// The wording that the law gives such a form, which shows it where nothing names it.
    private static let phrases: [StaticString] = ["i/we", "hereby give notice", "ordered on", "ich/wir"]
    /// After one of these, the rest of a licence says how to apply it.
    private static let appendices: [StaticString] = [
        "how to apply", "end of terms and conditions", "how to use this license", "exhibit a - source code form",
    ]
    /// How many lines a form may have if no heading opens it.
    private static let reach = 20

    static func lines(in notice: NoticeLines) -> Set<Int> {
        var lines: Set<Int> = []
        var end = 0
        for (number, line) in notice.lines.enumerated() {
            if line.isHeading { end = 0 }
            let text = line.range.count <= 400 ? notice.text(ofLine: number).lowercased() : ""
            if text.utf8.count <= 120, appendices.contains(where: text.includes), !text.includes("how to apply for") {
                return lines.union(number..<notice.lines.count)
            }
            if names.contains(where: text.includes), line.isHeading || !text.includes("template"),
                number > 0 || text.includes("form")
            {
                end = line.isHeading ? .max : max(end, number + reach)
            }
            if phrases.contains(where: text.includes) { end = max(end, number + reach / 2) }
            if number < end { lines.insert(number) }
        }
        return lines
    }
}
