import NoticeText
import SystemAccess

/// The first phase of a build: all that is known before any notice is read.
struct SiteInputs: Sendable {
    let content: Folder
    let configuration: SiteConfiguration
    let templates: TemplateSet
    /// Rendered once, for every page.
    let stylesheet: [UInt8]
    let includesDrafts: Bool
    let hasPartials: Bool
    var routes: RouteTable
    private(set) var languages: LanguagePlan
    /// The indexes that the content does not bring itself.
    private(set) var generatedIndexes: [String] = []
    private let marks: LanguageMarks

    /// Returns `nil` after logging why the build cannot run.
    init?(_ options: BuildOptions, log: inout DiagnosticLog) {
        var problems: [Diagnostic] = []
        guard let content = Self.open(options.content, option: "--content", problems: &problems) else {
            log.add(problems)
            return nil
        }
        if let overlap = Self.overlap(in: options) { problems.append(overlap) }
        var configuration = Self.readConfiguration(options, in: content, problems: &problems)
        configuration.baseURL = options.baseURL ?? configuration.baseURL
        let folder = options.templates ?? (FileSystem.status("Templates")?.kind == .folder ? "Templates" : nil)
        let templates = TemplateSet(
            folder: folder.flatMap { Self.open($0, option: "--templates", problems: &problems) }, diagnostics: &problems
        )
        var stylesheet: [UInt8] = []
        do {
            let values = configuration.stylesheetValues
            try templates?.stylesheet.render([values], partials: templates?.partials ?? [:], into: &stylesheet)
        } catch {
            problems.append(error)
        }
        log.configuration = configuration
        log.add(problems + configuration.contrastProblems)
        guard let templates, !problems.hasErrors else { return nil }

        let scanner = ContentScanner(scanning: content)
        let routes = RouteTable(scanner.routes, formats: configuration.outputs)
        let marks = LanguageMarks(routes.notices, configured: configuration.languages) { route in
            guard let bytes = try? content.read(route.location, limit: Limits.sourceBytes) else { return nil }
            return try? NoticeSource(
                bytes, path: route.source, syntax: route.syntax ?? .text, configuration: configuration)
        }
        (self.routes, self.marks) = (routes, marks)
        languages = LanguagePlan(routes.notices, marks: marks, configuration: configuration)
        includesDrafts = options.includesDrafts
        hasPartials = content.status(PartialFolder.name) != nil
        log.add(inContent: scanner.diagnostics + routes.diagnostics + marks.diagnostics)
        log.add(configuration.missingFonts(among: routes.assets))
        log.add(configuration.unusedRules(among: scanner.routes.map(\.source) + scanner.diagnostics.compactMap(\.file)))
        (self.content, self.configuration) = (content, configuration)
        (self.templates, self.stylesheet) = (templates, stylesheet)
        // Going on would empty the site because of a mistyped path.
        guard !routes.notices.isEmpty else {
            let message =
                "there are no notices here; add a .md, .html or .txt file, or name another folder with --content"
            log.add([Diagnostic(.error, .noNotices, message, file: options.content)])
            return nil
        }
        planIndexes()
    }

    /// The files that no source stands for, other than redirects and the manifest.
    var generatedFiles: [String] { generatedIndexes + (configuration.baseURL == nil ? [] : [Sitemap.fileName]) }

    func rewriter(in folder: String) -> LinkRewriter {
        LinkRewriter(routes: routes, baseURL: configuration.baseURL, folder: folder)
    }

    /// Plans again for the notices that are published, and the languages that they state.
    mutating func narrow(to notices: [Route], stated: [String: LanguageTag]) {
        routes = RouteTable(notices + routes.assets, formats: configuration.outputs)
        languages = LanguagePlan(notices, marks: marks, configuration: configuration, stated: stated)
        planIndexes()
    }

    private mutating func planIndexes() {
        let wanted = [RouteTable.indexPage] + languages.homes.map(\.page).filter { $0 != RouteTable.indexPage }
        generatedIndexes = wanted.filter { !routes.isTaken($0) }
        for path in generatedIndexes { routes.add(index: path) }
    }

    private static func open(_ path: String, option: String, problems: inout [Diagnostic]) -> Folder? {
        do {
            return try Folder(path)
        } catch {
            let message = "cannot open this folder: \(error.cause); name the right folder with \(option)"
            problems.append(Diagnostic(.error, .fileAccess, message, file: path))
            return nil
        }
    }

    private static func readConfiguration(
        _ options: BuildOptions, in content: Folder, problems: inout [Diagnostic]
    ) -> SiteConfiguration {
        do {
            if let path = options.configuration {
                let bytes = try FileSystem.read(path, limit: DataNode.maximumBytes)
                return SiteConfiguration(bytes, file: path, diagnostics: &problems)
            }
            // Notepad adds `.txt` unasked, and Explorer then hides it.
            let spellings = [SiteConfiguration.fileName, "_site.yaml", "_site.yml.txt"]
            let names = try content.list().map(\.name).filter { spellings.contains($0.folded) }
            guard let name = names.first else { return SiteConfiguration() }
            let path = FileSystem.join(content.path, name)
            if names.count > 1 {
                let message = "'\(names[1])' is a configuration too; keep one of them"
                problems.append(Diagnostic(.error, .invalidConfiguration, message, file: path))
            }
            let location = try FileSystem.realPath(path).path(inside: FileSystem.realPath(content.path)) ?? name
            return SiteConfiguration(
                try content.read(location, limit: DataNode.maximumBytes), file: path, diagnostics: &problems)
        } catch {
            problems.append(Diagnostic(.error, .invalidConfiguration, Diagnostic(error).message, file: error.path))
            return SiteConfiguration()
        }
    }

    private static func overlap(in options: BuildOptions) -> Diagnostic? {
        let (content, output) = (resolved(options.content), resolved(options.output))
        guard output.path(inside: content) != nil || content.path(inside: output) != nil else { return nil }
        let message = "the output folder overlaps the content folder '\(options.content)'; choose an --output beside it"
        return Diagnostic(.error, .overlappingFolders, message, file: options.output)
    }

    /// The real path of a folder that may not exist yet.
    private static func resolved(_ path: String) -> String {
        if let real = try? FileSystem.realPath(path) { return real }
        let (parent, name) = FileSystem.split(path)
        guard parent != path else { return path }
        let joined = "/" + (resolved(parent) + "/" + name).removingDotSegments().path
        return (try? FileSystem.realPath(joined)) ?? joined
    }
}
