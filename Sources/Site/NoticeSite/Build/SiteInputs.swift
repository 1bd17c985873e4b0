import NoticeConversion
import NoticeText
import PublishedSite
import SiteContent
import SitePages
import SiteSettings
import SystemAccess

/// The first phase of a build, which settles all that can be known before a notice is converted.
package struct SiteInputs: Sendable {
    package let content: Folder
    package let plan: SitePlan
    package let now: Moment
    let layout: Layout
    let shownVersions: ShownVersions

    /// Returns `nil` after logging why the build cannot run. A command that writes no site locks the archive itself.
    package init?(_ options: BuildOptions, writesSite: Bool = true, log: inout DiagnosticLog) {
        var problems: [Diagnostic] = []
        guard let content = Self.open(options.content, option: "--content", problems: &problems) else {
            log.add(problems)
            return nil
        }
        if writesSite, let overlap = Self.overlap(in: options) { problems.append(overlap) }
        var configuration = SiteConfiguration.read(options.configuration, in: content, problems: &problems)
        configuration.baseURL = options.baseURL ?? configuration.baseURL
        let folder = options.templates ?? (FileSystem.status("Templates")?.kind == .folder ? "Templates" : nil)
        let templates = TemplateSet(
            folder: folder.flatMap { Self.open($0, option: "--templates", problems: &problems) }, diagnostics: &problems
        )
        var layout: Layout?
        do {
            if let templates {
                layout = try Layout(templates: templates, configuration: configuration, content: content)
            }
        } catch {
            problems.append(error)
        }
        log.configuration = configuration
        log.add(problems + configuration.contrastProblems)
        guard let layout, !problems.hasErrors else { return nil }

        self.content = content
        self.layout = layout
        guard let now = options.now ?? Moment(secondsSince1970: CurrentProcess.secondsSince1970) else {
            let message = "this computer's clock is wrong; set it, or set SOURCE_DATE_EPOCH"
            log.add([Diagnostic(.error, .invalidConfiguration, message)])
            return nil
        }
        self.now = now
        var lock: ArchiveWriter?
        do {
            // A release that is under way is seen whole or not at all.
            if writesSite { lock = try ArchiveWriter(locking: content, forWriting: false) }
        } catch {
            log.add([Diagnostic(error)])
            return nil
        }
        let site = writesSite ? try? Folder(options.output) : nil
        plan = SitePlan(
            content: content, configuration: configuration, includesDrafts: options.includesDrafts,
            day: options.day ?? now.day,
            site: site.map { PublishedVersions(in: $0, base: configuration.baseURL?.description) }
                ?? PublishedVersions())
        lock?.unlock()
        shownVersions = ShownVersions(in: plan)
        log.configuration = plan.configuration
        log.add(inContent: plan.diagnostics)
        log.add(plan.configurationDiagnostics)
        if writesSite, !plan.archives.isEmpty, let fault = layout.templates.missingBanner {
            log.add([fault])
            return nil
        }
        // Going on would empty the site because of a mistyped path.
        guard !plan.notices.isEmpty || !plan.keptBack.isEmpty || !plan.archives.isEmpty else {
            let message =
                "there are no notices to publish here; add a .md, .html or .txt file, or name another folder with --content"
            log.add([Diagnostic(.error, .noNotices, message, file: options.content)])
            return nil
        }
    }

    /// A converter for one thread.
    package func makeConverter() -> NoticeConverter {
        NoticeConverter(for: plan, content: content, reservedAnchors: layout.templates.reservedAnchors)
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

    private static func overlap(in options: BuildOptions) -> Diagnostic? {
        let content = resolved(options.content)
        let output = resolved(options.output)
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
