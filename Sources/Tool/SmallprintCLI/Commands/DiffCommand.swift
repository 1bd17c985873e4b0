import NoticeConversion
import NoticeDiff
import NoticeDocx
import NoticeSite
import NoticeText
import PublishedSite
import SiteContent
import SourceDecoding
import SystemAccess

extension Command {
    static let diff = Command(
        name: "diff", summary: "Show how the wording differs between two sites or two notices",
        details: """
            Compares words, clause numbers, links, and places in lists and tables, never
            markup. Emphasis and replaced files are listed too. Two notices can be in any
            two formats. The status is 0 if both say the same, 1 if they differ, and 2 if
            they could not be compared. '--fail-on any' also fails on emphasis and files,
            and '--fail-on undated' only on wording that changed under an unchanged date.
            """,
        operands: [DiffCommand.old, DiffCommand.new],
        options: [DiffCommand.format, DiffCommand.failOn, DiffCommand.config],
        examples: [
            "smallprint diff published site", "smallprint diff published site --format html",
            "smallprint diff content/terms.md returned.docx --config content/_site.yml",
        ],
        run: DiffCommand.run)
}

private enum DiffCommand {
    static let old = Operand(name: "OLD", value: .file, isRequired: true, help: "The earlier built site, or notice")
    static let new = Operand(name: "NEW", value: .file, isRequired: true, help: "The later built site, or notice")
    static let format = Option(
        name: "format", value: .choice(SiteComparison.Format.allCases.map(\.rawValue) + ["docx"]), defaultValue: "text",
        help: "The form of the report")
    static let failOn = Option(
        name: "fail-on", value: .choice(SiteComparison.Threshold.allCases.map(\.rawValue)), defaultValue: "wording",
        help: "What gives status 1")
    static let config = Option(name: "config", value: .file, help: "A _site.yml, for reading notices and for the font")

    /// What the command line asks for.
    private struct Request {
        var paths: [String]
        /// Word's tracked changes are none of the reports' formats, and are `nil` here.
        var format: SiteComparison.Format?
        var threshold: SiteComparison.Threshold
        var file: ConfigurationFile
        var terminal: Terminal
    }

    static func run(_ arguments: Arguments, _ terminal: Terminal) throws -> ExitStatus {
        let format = SiteComparison.Format(rawValue: arguments.value(of: format))
        if format == nil { try terminal.refuseDocumentOnTerminal() }
        guard let file = try ConfigurationFile(at: arguments[config], terminal: terminal) else { return .couldNotRun }
        let request = Request(
            paths: [old, new].map { arguments.value(of: $0) }, format: format,
            threshold: SiteComparison.Threshold(rawValue: arguments.value(of: failOn)) ?? .wording, file: file,
            terminal: terminal)
        let isSite = request.paths.map { FileSystem.status($0)?.kind == .folder || $0.pathExtension == "json" }
        let isNotice = request.paths.map { SourceSyntax(extension: $0.pathExtension) != nil }
        let areNotices = !isSite.contains(true) && isNotice.contains(true)
        if let site = isSite.firstIndex(of: true), isNotice[1 - site], !isSite[1 - site] {
            throw UsageError(
                "\(request.paths[1 - site].quoted(limit: 200)) is neither a site's folder nor its \(Manifest.fileName); "
                    + "name two sites or two notices")
        }
        guard let comparison = try areNotices ? compareNotices(request) : compareSites(request) else {
            return .couldNotRun
        }
        if let format {
            try terminal.write(comparison.report(as: format, usesColor: terminal.console.usesColor(on: .output)))
        }
        if format == .text { try terminal.summarize(comparison.summary) }
        if format == nil { terminal.explain(comparison.brief) }
        return comparison.isDifferent ? .findings : .fine
    }

    /// Like `compareNotices`, this writes the Word document if one is asked for, and gives `nil` after an error.
    private static func compareSites(_ request: Request) throws -> SiteComparison? {
        let sites = try request.paths.map { path in
            let site = try BuiltSite(at: path, terminal: request.terminal)
            return BuiltPages(folder: site.folder, manifest: site.manifest)
        }
        let comparison: SiteComparison
        do {
            comparison = try SiteComparison(
                from: sites[0], to: sites[1], threshold: request.threshold, keepsContext: request.format == .html)
        } catch {
            request.terminal.report(error.diagnostics)
            return nil
        }
        if request.format == nil {
            try write(comparison.manuscripts(from: sites[0], to: sites[1]), title: "Redline", for: request)
        }
        return comparison
    }

    private static func compareNotices(_ request: Request) throws -> SiteComparison? {
        let files = try request.paths.compactMap { path in
            guard let syntax = SourceSyntax(extension: path.pathExtension) else {
                throw UsageError(
                    "cannot tell the format of \(path.quoted(limit: 200)); end its name with .md, .html, .txt or .docx")
            }
            return try NoticeFile(
                at: path, syntax: syntax, keepsImages: true, configuration: request.file, terminal: request.terminal)
        }
        guard files.count == 2 else { return nil }
        let involvesWord = request.format == nil || files.contains { $0.path.pathExtension == "docx" }
        let addresses =
            involvesWord ? files.lazy.compactMap { $0.fullAddresses(request.file.configuration) }.first : nil
        let pair = NoticePair(
            old: files[0].revision, new: files[1].revision,
            configuration: request.file.configuration, addresses: addresses)
        if request.format == nil {
            guard let before = files[0].manuscript(of: pair.old.headedDocument, isRedline: true),
                let after = files[1].manuscript(of: pair.new.headedDocument, isRedline: true)
            else { return nil }
            try write([Manuscript(from: before, to: after)], title: pair.new.page.title, for: request)
        }
        return SiteComparison(
            from: (pair.old.page, pair.old.document, pair.old.notes),
            to: (pair.new.page, pair.new.document, pair.new.notes),
            threshold: request.threshold, keepsContext: request.format == .html)
    }

    private static func write(_ manuscripts: [Manuscript], title: String, for request: Request) throws {
        try request.terminal.write(
            DocxWriter(manuscripts, theme: request.file.configuration.theme, title: title).file())
    }
}
