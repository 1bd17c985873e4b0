import NoticeText
import SiteSettings
import SourceDecoding
import SystemAccess

/// Walks the content folder, and says why for each file that it passes over.
struct ContentScanner {
    /// A folder on the way down.
    private struct ScannedFolder {
        var source = ""
        var location = ""
        var depth = 0
        var isBehindLink = false
        var holdsAttachments = false
        /// Whether it is in `_static`.
        var isStatic = false
    }

    private static let maximumDepth = 64

    /// In the byte order of each folder's names.
    private(set) var routes: [Route] = []
    /// Their files are relative to the content folder.
    private(set) var diagnostics: [Diagnostic] = []
    /// The files in which Hugo or Eleventy keeps settings for other files.
    private(set) var ruleFiles: [Route] = []
    /// The Word documents that would be notices if the configuration named them.
    private(set) var wordFiles: [String] = []
    private let content: Folder
    private let configuration: SiteConfiguration
    /// The patterns of `exclude` that have matched something.
    private var usedPatterns: Set<Int> = []

    init(scanning content: Folder, configuration: SiteConfiguration) {
        self.content = content
        self.configuration = configuration
        scan(ScannedFolder())
        if !configuration.folders.isEmpty { routes = routes.map { $0.moved(by: configuration.folders) } }
    }

    /// A note for each pattern of `exclude` that left nothing out, since a slip in one would publish a file.
    var unusedPatterns: [Diagnostic] {
        configuration.exclusions.enumerated().filter { !usedPatterns.contains($0.offset) }.map { _, rule in
            let message =
                "\(rule.pattern.quoted(limit: 100)) leaves nothing out; correct it, or remove it from 'exclude'"
            return Diagnostic(.note, .unusedRule, message, file: configuration.file, at: rule.position)
        }
    }

    private mutating func isExcluded(_ source: String) -> Bool {
        guard !configuration.exclusions.isEmpty else { return false }
        let path = Glob.Path(source)
        let matching = configuration.exclusions.indices.filter { configuration.exclusions[$0].glob.matches(path) }
        usedPatterns.formUnion(matching)
        return !matching.isEmpty
    }

    /// Whether an entry is looked at. Outside `_static`, a name that starts with `_` or a dot is not.
    private mutating func admits(_ name: String, at entry: inout ScannedFolder) -> Bool {
        if isExcluded(entry.source) { return false }
        if entry.isStatic {
            if FileRole.isClutter(name) { return false }
            guard FileRole.mayHoldSecrets(name), !configuration.clears(entry.source) else { return true }
            diagnostics.append(Withholding.mayHoldSecrets.note(about: entry.source, configuration: configuration))
            return false
        }
        entry.isStatic = entry.source == SiteConfiguration.staticFolder
        if !entry.isStatic, !entry.holdsAttachments, FileRole.isForHost(name) {
            let message =
                "to publish this as it is, move it into '\(SiteConfiguration.staticFolder)' in the content folder"
            diagnostics.append(Diagnostic(.note, .unpublishedFile, message, file: entry.source))
            return SourceSyntax(extension: name.pathExtension) != nil
        }
        if !entry.isStatic, !entry.holdsAttachments, name.hasPrefix("_"),
            hidesNotices(entry)
        {
            let message =
                "not published, because its name starts with '_'; rename it, or list it under 'exclude' to silence this"
            diagnostics.append(Diagnostic(.note, .unpublishedFile, message, file: entry.source))
        }
        return entry.isStatic || name.utf8.first?.isOne(of: "_.") == false
    }

    /// Whether a name that starts with `_` is that of a notice, or of a folder of them such as one of Jekyll's collections.
    private func hidesNotices(_ entry: ScannedFolder) -> Bool {
        let name = entry.source.lastPathPart
        let known = ["_partials", "_versions", "_includes", "_layouts", "_site", "_site.yml.txt"]
        let names = (try? content.list(entry.location))?.map(\.name) ?? [name]
        return !known.contains(name) && names.contains { SourceSyntax(extension: $0.pathExtension) != nil }
    }

    /// Hugo's `_index.md` is its folder's page, unless it has only settings.
    private mutating func addFolderPage(_ file: ScannedFolder, besideNotices stems: Set<String>) {
        let stem = file.source.lastPathPart.removingPathExtension.dropFirst()
        guard let syntax = SourceSyntax(extension: file.source.pathExtension), syntax != .docx else { return }
        let route = Route(source: file.source, location: file.location, kind: .notice(syntax))
        // Converting it reports a file that cannot be read.
        guard body(of: route)?.allSatisfy(\.isSpace) != true else { return }
        guard !stems.contains(String(stem).folded) else {
            return skip(file, "the folder has another page, '\(stem)'; keep one of them")
        }
        routes.append(route)
    }

    private func body(of route: Route) -> [UInt8]? {
        let file = try? content.read(route.location, limit: Limits.sourceBytes)
        return file.flatMap { try? NoticeSource($0, at: route, configuration: configuration) }?.withBody { Array($0) }
    }

    private mutating func scan(_ place: ScannedFolder) {
        let entries: [FolderEntry]
        do {
            entries = try content.list(place.location)
        } catch {
            return diagnostics.append(Diagnostic(error).naming(place.source))
        }
        let notices = entries.lazy.map(\.name).filter {
            SourceSyntax(extension: $0.pathExtension).map { $0 != .docx } ?? false
        }
        let stems = Set(notices.map(\.removingPathExtension.folded))

        for entry in entries {
            var inner = place
            inner.source = FileSystem.join(place.source, entry.name)
            inner.location = FileSystem.join(place.location, entry.name)
            inner.depth += 1
            if !place.isStatic, entry.kind == .file, FolderRules.isSource(inner.source, besideNotices: stems) {
                ruleFiles.append(Route(asset: inner.source, from: inner.source, location: inner.location))
                if entry.name.hasPrefix("_index."), !isExcluded(inner.source) {
                    addFolderPage(inner, besideNotices: stems)
                }
                continue
            }
            guard admits(entry.name, at: &inner), let kind = entry.kind == .symbolicLink ? follow(&inner) : entry.kind
            else { continue }
            let isDocx = kind == .file && entry.name.pathExtension == "docx"
            let takesDocx = isDocx && configuration.settings(for: inner.source).takesDocx == true
            let role = inner.isStatic ? .asset : FileRole(name: entry.name, takesDocx: takesDocx)
            // Beside its export, a document is the original that the author keeps.
            var stem: String { entry.name.removingPathExtension.folded }
            if role == .notice(.docx), stems.contains(stem) { continue }
            if let problem = problem(with: role, at: inner.source) {
                if place.holdsAttachments || stems.contains(stem) { continue }
                if role == .unnamedDocx { wordFiles.append(inner.source) }
                report(Diagnostic(.warning, .unsupportedFormat, problem, file: inner.source))
            } else if entry.name.includes("\u{FFFD}"), content.status(inner.location) == nil {
                skip(inner, "its name is not UTF-8; rename it")
            } else if kind == .folder, inner.depth > Self.maximumDepth {
                skip(inner, "it is past the limit of \(Self.maximumDepth) nested folders; move it up")
            } else if kind == .folder {
                if let page = FileRole.page(owning: entry.name), stems.contains(page) {
                    inner.holdsAttachments = true
                }
                scan(inner)
            } else if kind == .file {
                add(inner, role: role)
            } else {
                skip(inner, "it is a pipe, a socket or a device; replace it with a file")
            }
        }
    }

    private func problem(with role: FileRole, at source: String) -> String? {
        switch role {
        case .unnamedDocx:
            "a Word document may be a draft, so it is published only if you "
                + configuration.advice(toSet: "docx: true", for: source)
        case .document(let advice): "this kind of file is not published; \(advice)"
        default: nil
        }
    }

    private mutating func add(_ file: ScannedFolder, role: FileRole) {
        if file.isStatic {
            guard let path = file.source.path(inside: SiteConfiguration.staticFolder), !path.isEmpty else { return }
            return routes.append(Route(asset: path.precomposed, from: file.source, location: file.location))
        }
        let kind: Route.Kind
        switch role {
        case .asset:
            kind = file.holdsAttachments ? .attachment : .asset
        // Browsers and Word save frames and page headers as HTML, but never write Markdown.
        case .notice(let syntax) where !file.holdsAttachments || syntax == .markdown:
            kind = .notice(syntax)
            let route = Route(source: file.source, location: file.location, kind: kind)
            if file.source.pathExtension == "mdx", let code = body(of: route)?.withBytes(MDX.firstCode) {
                return skip(file, "it has the code \(code.quoted()), which only MDX can run; write out what that shows")
            }
        case .unknown where !file.holdsAttachments:
            let remedy =
                switch file.source.pathExtension {
                case "zip": "it is an archive; unpack it here"
                case "yml", "yaml": "it is not a notice; if it is the configuration, name it _site.yml"
                default:
                    "it is not a notice (.md, .html, .txt, .docx), PDF, image or font; rename it, or start its name with _"
                }
            return skip(file, remedy)
        default:
            return
        }
        routes.append(Route(source: file.source, location: file.location, kind: kind))
    }

    /// Moves `link` to where it leads, if that is inside the content folder.
    private mutating func follow(_ link: inout ScannedFolder) -> FileKind? {
        guard let root = try? FileSystem.realPath(content.path),
            let target = try? FileSystem.realPath(FileSystem.join(content.path, link.location))
        else {
            skip(link, "it is a symbolic link that leads nowhere; repair or remove it")
            return nil
        }
        guard let location = target.path(inside: root) else {
            skip(link, "it is a symbolic link that leaves the content folder; copy what it leads to instead")
            return nil
        }
        let kind = location.isEmpty ? .folder : content.status(location)?.kind ?? .other
        // One linked folder on a path is enough for real uses, and more could multiply without end.
        if kind == .folder, link.isBehindLink || location.isEmpty || link.location.path(inside: location) != nil {
            skip(link, "it is a symbolic link that loops, or lies in a linked folder; remove it")
            return nil
        }
        link.location = location
        link.isBehindLink = true
        return kind
    }

    private mutating func skip(_ place: ScannedFolder, _ reason: String) {
        report(Diagnostic(.warning, .unpublishedFile, "not published: " + reason, file: place.source))
    }

    /// It is no fault that a draft cannot be published.
    private mutating func report(_ problem: Diagnostic) {
        let source = problem.file ?? ""
        guard let withholding = Withholding(ofFileNamed: source) else { return diagnostics.append(problem) }
        diagnostics.append(Diagnostic(.note, .keptBack, "kept back, because \(withholding.reason)", file: source))
    }
}
