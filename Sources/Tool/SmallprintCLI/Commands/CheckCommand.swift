import LinkCheck
import NoticeText
import PublishedSite
import SystemAccess

extension Command {
    static let check = Command(
        name: "check", summary: "Check the links and files of a built site",
        details: """
            Reads links.json, follows each link to a page, an anchor or a file of the site,
            and compares each file with its recorded hash. Only with --external does it
            open a connection.
            """,
        operands: [CheckCommand.site], options: CheckCommand.options,
        examples: [
            "smallprint check", "smallprint check public/legal --content notices --format github",
            "smallprint check --external --cache .cache/links",
        ], run: CheckCommand.run)
}

enum CheckCommand {
    private enum Format: String, CaseIterable {
        case text, json, github, junit, markdown
    }

    static let site = Operand(
        name: "SITE", value: .file, defaultValue: "site", help: "A built site, or its links.json")
    private static let content = Option(
        name: "content", value: .folder, defaultValue: "content",
        help: "The folder to show before the paths of notices; it is not read")
    private static let format = Option(
        name: "format", value: .choice(Format.allCases.map(\.rawValue)), defaultValue: "text",
        help: "The kind of report")
    private static let strict = Option(name: "strict", help: "Fail on warnings")
    private static let external = Option(name: "external", help: "Also request each link to another site")
    private static let fragments = Option(name: "fragments", help: "With --external, look for anchors too")
    private static let allowPrivate = Option(
        name: "allow-private", help: "With --external, also connect to private and loopback addresses")
    private static let cache = Option(
        name: "cache", value: .folder, help: "With --external, where to remember the links that worked")
    static let options = [content, format, strict, external, fragments, allowPrivate, cache]

    static func run(_ arguments: Arguments, _ terminal: Terminal) throws -> ExitStatus {
        let path = arguments.value(of: site)
        let site = try BuiltSite(at: path, terminal: terminal)
        let disk = try checkFiles(of: site, terminal)
        let offline = OfflineCheck(
            site.manifest, absent: disk.absent, includingRefused: true,
            read: { try? site.folder.read($0, limit: 64 << 20) })
        let templates = TemplateLinks(site.manifest, in: site.folder)
        // A build need not wait for other people's servers.
        site.folder.unlock()
        let report = CheckReport(
            site.manifest, manifestPath: path == site.folder.path ? FileSystem.join(path, Manifest.fileName) : path,
            contentFolder: arguments.value(of: content), files: disk.diagnostics + templates.diagnostics,
            offline: offline,
            external: arguments.has(external) ? try checkExternal(site, after: offline, arguments, terminal) : nil,
            isStrict: arguments.has(strict))
        try write(report, as: Format(rawValue: arguments.value(of: format)) ?? .text, to: terminal)
        return report.hasPassed ? .fine : .findings
    }

    private static func checkFiles(of site: BuiltSite, _ terminal: Terminal) throws -> DiskCheck {
        let progress = terminal.progress("Checking")
        let fileCount = site.manifest.files.count
        defer { progress.finish() }
        return try DiskCheck(site.manifest, in: site.folder) { progress.advance(of: fileCount) }
    }

    private static func checkExternal(
        _ site: BuiltSite, after offline: OfflineCheck, _ arguments: Arguments, _ terminal: Terminal
    ) throws -> ExternalCheck {
        let folder = arguments[cache]
        if let folder, try isInside(site.folder.path, folder) {
            throw UsageError("--cache must name a folder outside the site, or the cache would be published with it")
        }
        var options = ExternalCheck.Options(
            limits: site.manifest.rules.external, userAgent: "smallprint/\(Smallprint.version) (link checker)")
        if arguments.has(fragments) { options.limits.fragments = true }
        options.allowsPrivate = arguments.has(allowPrivate)
        options.environment = terminal.console.environment

        var successes = SuccessCache(in: folder, options: options)
        let progress = terminal.progress("Requesting")
        let check = try ExternalCheck(site.manifest, after: offline, options: options, cache: &successes) {
            progress.advance(of: $0)
        }
        progress.finish()
        do {
            if let folder { try successes.write(to: folder) }
        } catch {
            // The verdicts hold all the same.
            let message = "cannot write the cache: \(error.cause); name another folder with --cache"
            terminal.report([Diagnostic(.warning, .unwritableCache, message, file: error.path)])
        }
        return check
    }

    /// Whether `path`, which need not exist yet, is `folder` or lies in it.
    private static func isInside(_ folder: String, _ path: String) throws -> Bool {
        var existing = path
        while FileSystem.status(existing) == nil, FileSystem.split(existing).folder != existing {
            existing = FileSystem.split(existing).folder
        }
        return try (FileSystem.realPath(existing) + "/").utf8.starts(with: (FileSystem.realPath(folder) + "/").utf8)
    }

    private static func write(_ report: CheckReport, as format: Format, to terminal: Terminal) throws {
        switch format {
        case .text: try terminal.write(report.entries.map(\.described), to: .output)
        case .github: try terminal.write(report.githubAnnotations())
        case .json: return try terminal.write(report.json())
        case .junit: return try terminal.write(report.junit())
        case .markdown: return try terminal.write(report.markdown())
        }
        try terminal.summarize(report.summary)
    }
}
