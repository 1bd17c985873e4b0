import NoticeConversion
import NoticeDocx
import NoticeSite
import NoticeText
import Releasing
import SiteContent
import SiteSettings
import SourceDecoding
import SystemAccess
import TextScanning

extension Command {
    static let convert = Command(
        name: "convert", summary: "Convert one notice to another format",
        details: """
            Reads a notice as a build does, and writes it to standard output. Links stay as
            they were written. After an error, nothing is written. With --as-of, it writes
            the released version that was in force on that day, by default as text.
            """,
        operands: [ConvertCommand.file],
        options: [
            ConvertCommand.from, ConvertCommand.to, ConvertCommand.config, ConvertCommand.asOf, ConvertCommand.content,
        ],
        examples: [
            "smallprint convert terms.html --to markdown",
            "smallprint convert content/terms.md --to json --config content/_site.yml",
            "smallprint convert - --from html --to text", "smallprint convert terms.md --as-of 2026-03-04",
        ],
        run: ConvertCommand.run)
}

enum ConvertCommand {
    static let file = Operand(name: "FILE", value: .file, isRequired: true, help: "The notice, or - for standard input")
    static let from = Option(
        name: "from", value: .choice(["html", "markdown", "text", "docx"]),
        help: "Its format, if its name does not tell")
    static let to = Option(
        name: "to", value: .choice(targets), help: "The format to write; required")
    static let config = Option(name: "config", value: .file, help: "A _site.yml, for its theme and reading options")
    static let asOf = Option(name: "as-of", value: .text("DATE"), help: "Write the version in force on this day")
    static let content = Option(name: "content", value: .folder, help: "The notices and their archive, for --as-of")

    private static let targets = OutputFormat.allCases.map(\.rawValue) + ["docx"]

    static func run(_ arguments: Arguments, _ terminal: Terminal) throws -> ExitStatus {
        guard let name = arguments[to] ?? arguments[asOf].map({ _ in "text" }) else {
            throw UsageError("--to is missing; choose \(targets.joined(separator: ", "))")
        }
        // A build writes every format but Word's, which is `nil` here.
        let target = OutputFormat(rawValue: name)
        let isDocument = target == nil || target == .pdf
        if isDocument { try terminal.refuseDocumentOnTerminal(name) }
        if let day = try BuildCommand.day(from: arguments) {
            var site = try BuildCommand.contentOptions(from: arguments, terminal)
            site.content = contentFolder(arguments)
            let text = TextInForce(of: arguments.value(of: file), on: day, site: site)
            terminal.report(text.report.diagnostics)
            guard let (notice, configuration) = text.found else { return text.report.status }
            let source = NoticeFile(
                released: notice, named: arguments.value(of: file), in: site.content, terminal: terminal)
            return try write(source, as: target, configuration: configuration, to: terminal)
        }
        let path = arguments[file] == "-" ? nil : arguments[file]
        let syntax = try syntax(of: path, given: arguments[from])
        guard let site = try ConfigurationFile(at: arguments[config], terminal: terminal) else { return .couldNotRun }
        let source = try NoticeFile(
            at: path, syntax: syntax, keepsImages: isDocument, configuration: site, terminal: terminal)
        return try source.map { try write($0, as: target, configuration: site.configuration, to: terminal) }
            ?? .findings
    }

    /// The folder that is given, or else the nearest one around the file that has an archive.
    private static func contentFolder(_ arguments: Arguments) -> String {
        let around = arguments.value(of: file).parentPath.pathAndParents.map { $0.isEmpty ? "." : $0 } + ["."]
        return arguments[content] ?? around.first {
            FileSystem.status(FileSystem.join($0, FrozenVersion.folder)) != nil
        }
            ?? arguments.value(of: BuildCommand.content)
    }

    private static func write(
        _ source: NoticeFile, as target: OutputFormat?, configuration: SiteConfiguration, to terminal: Terminal
    ) throws -> ExitStatus {
        if target == .pdf {
            guard let pdf = try source.pdf(with: configuration) else { return .findings }
            try terminal.write(pdf)
            return .fine
        }
        if let target {
            try terminal.write(write(source.notice, as: target, configuration: configuration))
            return .fine
        }
        let sent = source.sent(with: configuration)
        guard let manuscript = source.manuscript(of: sent.document, isRedline: false) else { return .findings }
        func writer(recording record: String?) -> DocxWriter {
            DocxWriter(
                [manuscript], theme: configuration.theme, title: source.notice.title,
                frontMatter: source.notice.carriedFrontMatter(configuration: configuration), sent: record)
        }
        try terminal.write(
            writer(recording: sent.record(of: writer(recording: nil), configuration: configuration)).file())
        return .fine
    }

    private static func syntax(of path: String?, given: String?) throws(UsageError) -> SourceSyntax {
        let suffix = path?.split(separator: ".").dropFirst().last?.lowercased()
        if let syntax = given.flatMap(SourceSyntax.init(rawValue:)) ?? suffix.flatMap(SourceSyntax.init(extension:)) {
            return syntax
        }
        let subject = path.map { $0.quoted(limit: 200) } ?? "standard input"
        throw UsageError("cannot tell the format of \(subject); give --from html, markdown, text or docx")
    }

    private static func write(_ notice: Notice, as target: OutputFormat, configuration: SiteConfiguration) -> [UInt8] {
        let document = notice.standaloneDocument(configuration: configuration)
        var output: [UInt8] = []
        switch target {
        case .html: output.put(text: document.htmlPage(theme: configuration.theme, title: notice.title))
        case .fragment: HTMLWriter.writeFragment(document, into: &output)
        case .text: PlainTextWriter.write(document, into: &output)
        case .markdown: MarkdownWriter.write(document, into: &output)
        case .json: StyledJSON.write(document, theme: configuration.theme, into: &output)
        case .pdf: break
        }
        return output
    }
}
