import NoticeSite
import NoticeText
import Releasing

extension Command {
    static let amend = Command(
        name: "amend", summary: "Correct a version's summary, kind or upcoming date",
        details: """
            Adds the correction to the notice's record. The frozen wording stays as it is,
            and so do the version's id and address. With only a notice, it records that
            notice's new name or address.
            """,
        operands: [RepairCommand.notice, RepairCommand.id],
        options: [
            RepairCommand.summary, RepairCommand.editorial, RepairCommand.material, RepairCommand.newDate,
            RepairCommand.translates, BuildCommand.content, BuildCommand.config,
        ],
        examples: [
            "smallprint amend terms.md 2026-06-01 --material",
            "smallprint amend terms.md 2026-06-01 --effective 2026-07-01",
        ], run: RepairCommand.amend)

    static let withdraw = Command(
        name: "withdraw", summary: "Take back an upcoming version, or end a notice",
        details: """
            With an id, the version will not take effect. Without one, the notice ends today
            or on the day given. Every page stays published, and says what became of it.
            """,
        operands: [RepairCommand.notice, RepairCommand.id],
        options: [RepairCommand.endDate, BuildCommand.content, BuildCommand.config],
        examples: ["smallprint withdraw terms.md 2026-06-01", "smallprint withdraw offer.md --effective 2026-12-31"],
        run: RepairCommand.withdraw)
}

private enum RepairCommand {
    static let notice = Operand(name: "NOTICE", value: .file, isRequired: true, help: "A notice that has been released")
    static let id = Operand(name: "ID", value: .text("ID"), help: "One of its versions, such as 2026-06-01")
    static let summary = Option(name: "summary", value: .text("TEXT"), help: "What changed, in plain words")
    static let editorial = Option(name: "editorial", help: "The change needs no new acceptance")
    static let material = Option(name: "material", help: "The change needs a new acceptance")
    static let newDate = Option(name: "effective", value: .text("DATE"), help: "The day it is to take effect instead")
    static let translates = Option(
        name: "translates", value: .text("ID"), help: "The original's version that it still matches")
    static let endDate = Option(name: "effective", value: .text("DATE"), help: "The first day without the notice")

    static func amend(_ arguments: Arguments, _ terminal: Terminal) throws -> ExitStatus {
        var options = try options(from: arguments, terminal)
        options.summary = arguments[summary]
        if arguments.has(editorial), arguments.has(material) {
            throw UsageError("give --editorial or --material, not both")
        }
        if arguments.has(editorial) || arguments.has(material) { options.isMaterial = arguments.has(material) }
        options.translates = arguments[translates]
        if options.id != nil, !options.asksForChange {
            throw UsageError("say what to amend, with --summary, --editorial, --material, --effective or --translates")
        }
        return try show(Repair.amend(options), failing: "Nothing was amended", on: terminal)
    }

    static func withdraw(_ arguments: Arguments, _ terminal: Terminal) throws -> ExitStatus {
        let options = try options(from: arguments, terminal)
        guard options.id == nil || options.effective == nil else {
            throw UsageError("give an id to take back a version, or --effective to end the notice, not both")
        }
        return try show(Repair.withdraw(options), failing: "Nothing was withdrawn", on: terminal)
    }

    private static func options(from arguments: Arguments, _ terminal: Terminal) throws(UsageError) -> Repair.Options {
        var options = Repair.Options()
        options.site = try BuildCommand.contentOptions(from: arguments, terminal)
        options.notice = arguments.value(of: notice)
        options.id = arguments[id]
        options.effective = arguments[newDate]
        return options
    }

    private static func show(_ result: (report: BuildReport, done: [String]), failing: String, on terminal: Terminal)
        throws
        -> ExitStatus
    {
        terminal.report(result.report.diagnostics)
        let lines = result.report.outcome == .current ? result.done : [result.report.failure(saying: failing)]
        for line in lines { try terminal.summarize(line) }
        return result.report.status
    }
}
