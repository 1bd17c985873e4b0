import NoticeSite
import Releasing
import SiteContent

extension Command {
    static let announce = Command(
        name: "announce", summary: "Write the message that tells customers of a version",
        details: """
            Writes the date, the summary and what changed, with full addresses, in the
            notice's language. It goes to standard output, and nothing is sent.
            """,
        operands: [AnnounceCommand.notice, AnnounceCommand.id],
        options: [AnnounceCommand.format, BuildCommand.content, BuildCommand.config, BuildCommand.baseURL],
        examples: ["smallprint announce terms.md", "smallprint announce terms.md 2026-06-01 --format html"],
        run: AnnounceCommand.run)
}

private enum AnnounceCommand {
    static let notice = Operand(name: "NOTICE", value: .file, isRequired: true, help: "A notice that has been released")
    static let id = Operand(name: "ID", value: .text("ID"), help: "One of its versions, if not the newest")
    static let format = Option(
        name: "format", value: .choice(["text", "html"]), defaultValue: "text", help: "The form of the message")

    static func run(_ arguments: Arguments, _ terminal: Terminal) throws -> ExitStatus {
        var site = try BuildCommand.contentOptions(from: arguments, terminal)
        site.baseURL = try BuildCommand.address(from: arguments)
        let (report, announcement) = Announcement.of(arguments.value(of: notice), id: arguments[id], site: site)
        terminal.report(report.diagnostics)
        if let announcement {
            try terminal.write(arguments.value(of: format) == "html" ? announcement.html : announcement.text)
        }
        return report.status
    }
}
