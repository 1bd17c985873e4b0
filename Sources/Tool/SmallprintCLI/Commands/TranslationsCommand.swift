import NoticeSite
import NoticeTranslations
import Releasing

extension Command {
    static let translations = Command(
        name: "translations", summary: "Show which translations are current, and what to revise",
        details: """
            Lists each notice by language: current, outdated, missing or with findings. For
            one notice, it shows what changed in the original since each translation, and
            the passage to revise. The HTML is one file with the two texts side by side.
            """,
        operands: [TranslationsCommand.notice],
        options: [TranslationsCommand.format, BuildCommand.content, BuildCommand.config],
        examples: ["smallprint translations", "smallprint translations terms.de.md --format html"],
        run: TranslationsCommand.run)
}

private enum TranslationsCommand {
    static let notice = Operand(name: "NOTICE", value: .file, help: "An original, or one of its translations")
    static let format = Option(
        name: "format", value: .choice(TranslationReport.Format.allCases.map(\.rawValue)), defaultValue: "text",
        help: "The form of the report")

    static func run(_ arguments: Arguments, _ terminal: Terminal) throws -> ExitStatus {
        let (run, report) = TranslationSurvey.run(
            try BuildCommand.contentOptions(from: arguments, terminal), notice: arguments[notice])
        terminal.report(run.diagnostics)
        if let report, run.outcome == .current {
            try terminal.write(
                report.write(as: TranslationReport.Format(rawValue: arguments.value(of: format)) ?? .text))
        }
        return run.status
    }
}
