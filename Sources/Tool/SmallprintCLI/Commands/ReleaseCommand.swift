import NoticeSite
import NoticeText
import Releasing
import SiteContent
import SystemAccess

extension Command {
    static let release = Command(
        name: "release", summary: "Freeze a notice as a dated version",
        details: """
            Writes the notice as it reads now to _versions in the content folder. From then
            on, a build publishes only released wording, and keeps every version. With no
            notice named, it releases each archived notice that has changed. A warning
            stops it, and so does a date in the past. It releases all or nothing.
            """,
        operands: [ReleaseCommand.notices], options: ReleaseCommand.options,
        examples: [
            "smallprint release terms.md", "smallprint release terms.md --effective 2026-06-01 --summary Refunds",
            "smallprint release terms.md --from terms-2019.md --effective 2019-05-25",
        ], run: ReleaseCommand.run)
}

private enum ReleaseCommand {
    static let notices = Operand(name: "NOTICE", value: .file, isRepeated: true, help: "A notice in the content folder")
    static let effective = Option(
        name: "effective", value: .text("DATE"), help: "The day it takes effect, if not the front matter's")
    static let summary = Option(name: "summary", value: .text("TEXT"), help: "What changed, in plain words")
    static let editorial = Option(name: "editorial", help: "The change needs no new acceptance")
    static let from = Option(name: "from", value: .file, help: "An older text to freeze in place of the notice's")
    static let dryRun = Option(name: "dry-run", help: "Show the redline and the findings, and write nothing")
    static let backdate = Option(name: "backdate", help: "Allow it to change what was in force on a past day")
    static let allowWarnings = Option(name: "allow-warnings", help: "Release in spite of warnings")
    static let options = [
        effective, summary, editorial, from, dryRun, backdate, allowWarnings, BuildCommand.content, BuildCommand.config,
    ]

    static func run(_ arguments: Arguments, _ terminal: Terminal) throws -> ExitStatus {
        var options = Release.Options()
        options.site = try BuildCommand.contentOptions(from: arguments, terminal)
        options.isDryRun = arguments.has(dryRun)
        options.isBackdated = arguments.has(backdate)
        options.allowsWarnings = arguments.has(allowWarnings)
        options.notices = arguments.values(of: notices)
        options.effective = arguments[effective]
        options.summary = arguments[summary]
        options.isEditorial = arguments.has(editorial)
        options.olderText = arguments[from]
        guard options.olderText == nil || options.notices.count == 1 else {
            throw UsageError(
                "--from needs the one notice that the text is a version of, as in 'release terms.md --from old.md'")
        }
        let release = Release(options)
        let report = release.report
        terminal.report(report.diagnostics)
        let isDone = report.outcome == .current
        for outcome in release.outcomes where isDone || options.isDryRun {
            for line in lines(for: outcome, options: options, isDone: isDone) { try terminal.summarize(line) }
        }
        if release.isStoppedByWarnings {
            let warnings = report.warnings.counting("warning")
            try terminal.summarize(
                "Nothing was released: \(warnings). A version is frozen for good, so mend what they say, or give --allow-warnings."
            )
        } else if !isDone {
            try terminal.summarize(report.failure(saying: "Nothing was released"))
        } else if options.notices.isEmpty, release.outcomes.allSatisfy({ $0.version == nil }) {
            try terminal.summarize("No archived notice has changed, so nothing was written.")
        }
        return report.status
    }

    private static func lines(for outcome: Release.Outcome, options: Release.Options, isDone: Bool) -> [String] {
        let changes =
            outcome.changes.isEmpty
            ? [] : ["\(outcome.source): changes since \(outcome.previous ?? "")"] + outcome.changes + [""]
        guard isDone else { return changes }
        guard let version = outcome.version else {
            let line = "\(outcome.source) has not changed since \(outcome.previous ?? ""), so nothing was written."
            return options.notices.isEmpty ? [] : [line]
        }
        let kind =
            outcome.previous == nil
            ? "its first version" : version.isMaterial ? "a material change" : "an editorial change"
        let file = FileSystem.join(options.site.content, version.file)
        return changes + [
            "\(options.isDryRun ? "Would release" : "Released") \(outcome.source) as \(kind), effective \(version.effective).",
            options.isDryRun ? "Nothing was written, because of --dry-run." : "Wrote \(file)",
        ]
    }
}

extension BuildReport {
    var status: ExitStatus { outcome == .current ? .fine : outcome == .couldNotRun ? .couldNotRun : .findings }

    /// The last line of a command that could not add to the archive.
    func failure(saying nothing: String) -> String {
        written == 0
            ? "\(nothing): \(errors.counting("error"))."
            : "All of it is stored in _versions, but not yet in place. Mend the error, and the next command finishes it."
    }
}
