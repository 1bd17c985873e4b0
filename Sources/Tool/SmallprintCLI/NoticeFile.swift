import NoticeConversion
import NoticeDocx
import NoticeSite
import NoticeText
import SiteContent
import SiteSettings
import SourceDecoding
import SystemAccess

/// A notice that a command reads alone, by the same step as a build.
struct NoticeFile {
    let notice: Notice
    /// As messages name the file.
    let path: String
    private let content: Folder?
    private let bytes: [UInt8]
    /// Its path in that folder.
    private let name: String
    private let settings: FileSettings
    private let terminal: Terminal

    /// Reads the file, or standard input if there is no path, and reports its problems. After an error it gives `nil`.
    ///
    /// Without `keepsImages`, the images inside a Word document become their descriptions.
    init?(
        at path: String?, syntax: SourceSyntax, keepsImages: Bool, configuration file: ConfigurationFile,
        terminal: Terminal
    ) throws {
        let configuration = file.configuration
        let source =
            try path.map { try FileSystem.read($0, limit: Limits.sourceBytes) }
            ?? CurrentProcess.readStandardInput(limit: Limits.sourceBytes)
        let (folder, name) = Self.place(of: path, configuration: file.path)
        self.path = path ?? "standard input"
        self.name = name
        bytes = source
        self.terminal = terminal
        content = folder.flatMap { try? Folder($0) }
        settings = configuration.settings(for: name)
        let planned = PlannedNotice(alone: source, path: name, syntax: syntax, configuration: configuration)
        let converter = NoticeConverter(configuration: configuration, content: content)
        var notice: Notice?
        var diagnostics: [Diagnostic]
        do {
            notice = try converter.convert(planned, from: source, keepsImages: keepsImages)
            diagnostics = ((notice?.diagnostics ?? []) + converter.takeDiagnostics()).compactMap {
                // Looking at a draft is what these commands are for.
                $0.code == .trackedChanges ? $0 : configuration.settings(for: $0.file ?? name).adjusting($0)
            }
        } catch {
            diagnostics = [error]
        }
        for index in diagnostics.indices {
            let partial = diagnostics[index].file.map { FileSystem.join(folder ?? "", $0) }
            diagnostics[index].file = partial ?? self.path
            if file.path == nil, diagnostics[index].code == .templateTag, diagnostics[index].message.hasPrefix("'{{") {
                diagnostics[index].message += "; if it is a variable, name your _site.yml with --config"
            }
        }
        diagnostics += planned.settings.configurationDiagnostics.map { $0.naming(file.path ?? "") }
        terminal.report(diagnostics)
        guard let notice, !diagnostics.hasErrors else { return nil }
        self.notice = notice
    }

    /// A released version, which has its images with it.
    init(released notice: Notice, named path: String, in folder: String, terminal: Terminal) {
        self.notice = notice
        self.path = path
        self.terminal = terminal
        content = try? Folder(folder)
        bytes = []
        name = path
        settings = SiteConfiguration().settings(for: path)
    }

    func fullAddresses(_ configuration: SiteConfiguration) -> FullAddresses? {
        FullAddresses(for: name, in: content, configuration: configuration)
    }

    func sent(with configuration: SiteConfiguration) -> SentNotice {
        SentNotice(notice, from: bytes, addresses: fullAddresses(configuration), configuration: configuration)
    }

    /// The notice as one of two that are compared.
    var revision: NoticePair.Source { NoticePair.Source(notice, at: path, in: content) }

    /// Lays out a document of this notice for Word, and reports the images that are left out. It gives `nil` if the
    /// configuration makes that an error.
    func manuscript(of document: Document, isRedline: Bool) -> Manuscript? {
        let manuscript = Manuscript(
            document, countsHeadings: !isRedline, opensWithTitle: !isRedline && notice.addsTitle
        ) { notice.image(at: $0, in: content) }
        let diagnostics = manuscript.missingImageWarnings(file: path).compactMap(settings.adjusting)
        terminal.report(diagnostics)
        return diagnostics.hasErrors ? nil : manuscript
    }

    /// It reports the PDF's problems, and gives `nil` after one that lies in the notice.
    func pdf(with configuration: SiteConfiguration) throws(Diagnostic) -> [UInt8]? {
        let printer = PDFPrinter(
            notice, configuration: configuration, content: content, addresses: fullAddresses(configuration)
        ) { notice.image(at: $0, in: content) }
        var diagnostics = printer.diagnostics.compactMap(settings.adjusting)
        defer { terminal.report(diagnostics.map { $0.naming(path) }) }
        do {
            return diagnostics.hasErrors ? nil : try printer.pdf()
        } catch {
            if error.code.preventsRunning { throw error }
            diagnostics.append(error)
            return nil
        }
    }

    /// The folder that stands for the content folder, and the notice's path in it, which rules under `files` match.
    static func place(of path: String?, configuration: String?) -> (folder: String?, name: String) {
        guard let path else { return (nil, "notice") }
        let (parent, name) = FileSystem.split(path)
        guard let configuration, let root = try? FileSystem.realPath(FileSystem.split(configuration).folder),
            let inner = (try? FileSystem.realPath(parent))?.path(inside: root), !inner.isEmpty
        else { return (parent, name) }
        return (root, inner + "/" + name)
    }
}

/// The `_site.yml` that `--config` names, or the defaults if it names none.
struct ConfigurationFile {
    let path: String?
    let configuration: SiteConfiguration

    /// Reports the file's problems, and gives `nil` after an error.
    init?(at path: String?, terminal: Terminal) throws {
        var diagnostics: [Diagnostic] = []
        self.path = path
        configuration =
            try path.map {
                SiteConfiguration(
                    try FileSystem.read($0, limit: Limits.sourceBytes), file: $0, diagnostics: &diagnostics)
            } ?? SiteConfiguration()
        terminal.report(diagnostics)
        if diagnostics.hasErrors { return nil }
    }
}
