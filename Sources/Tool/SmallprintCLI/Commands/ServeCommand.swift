import NoticeSite
import NoticeText
import SitePreview
import SystemAccess

extension Command {
    static let serve = Command(
        name: "serve", summary: "Preview the site in a browser while you edit",
        details: """
            Builds the site, serves it to this computer alone, and builds it again after
            each change. Open pages reload and show any errors. Ctrl-C stops it.
            With --drafts and no --output, it builds in a temporary folder.
            """,
        options: [ServeCommand.port] + BuildCommand.siteOptions,
        examples: ["smallprint serve", "smallprint serve --port 4000 --drafts"], run: ServeCommand.run)
}

private enum ServeCommand {
    static let port = Option(
        name: "port", value: .text("N"), defaultValue: "8000", help: "The port, or 0 for any free one")

    static func run(_ arguments: Arguments, _ terminal: Terminal) throws -> ExitStatus {
        var options = try BuildCommand.buildOptions(from: arguments, terminal)
        guard let number = UInt16(arguments.value(of: port)) else {
            throw UsageError("--port needs a number from 0 to 65535, not \(arguments.value(of: port).quoted())")
        }
        let listener = try Listener(port: number)
        Interruption.expect()
        // A look at a draft must not leave it in the folder that gets published.
        let scratch = options.includesDrafts && !arguments.has(BuildCommand.output) ? try ScratchFolder() : nil
        defer { scratch?.delete() }
        options.output = scratch?.path ?? options.output

        let preview = Preview(options, listener: listener) { options in
            let report = BuildCommand.build(options, terminal)
            try? terminal.summarize(BuildCommand.summary(of: report, options))
            return report
        }
        guard preview.rebuild() != .couldNotRun else { return .couldNotRun }
        if Interruption.hasCome { return .fine }
        try terminal.print("Serving at \(preview.address)")
        terminal.explain("Pages reload when you save a change. Press Ctrl-C to stop.")
        preview.run { Interruption.hasCome }
        return .fine
    }
}
