import LinkCheck
import NoticeText
import PublishedSite
import SiteContent
import SystemAccess

/// One run of `release`: it freezes notices as they read now. After an error, nothing is written.
package struct Release {
    package struct Options: Sendable {
        /// Where the content and the configuration are.
        package var site = BuildOptions()
        /// The notices as the user named them. Without any, each archived notice that has changed is released.
        package var notices: [String] = []
        /// As it was typed, since the notice's language may decide how it reads.
        package var effective: String?
        package var summary: String?
        package var isEditorial = false
        /// A file to freeze in place of the notice's source.
        package var olderText: String?

        package init() {}
    }

    /// What became of one notice.
    package struct Outcome: Sendable {
        package let source: String
        /// The version that it was compared with.
        package let previous: String?
        /// What changed since then, a line each.
        package var changes: [String] = []
        /// The version that was written, or `nil` if nothing had changed.
        package var version: FrozenVersion?
    }

    package private(set) var report = BuildReport()
    package private(set) var outcomes: [Outcome] = []
    private let options: Options
    private var log: DiagnosticLog

    package init(_ options: Options) {
        self.options = options
        log = DiagnosticLog(contentFolder: options.site.content)
        // Two releases at once must not both take one id.
        let lock = try? Folder(options.site.content)
        try? lock?.lock()
        defer { lock?.unlock() }
        var planning = DiagnosticLog(contentFolder: options.site.content)
        let inputs = SiteInputs(options.site, writesSite: false, log: &planning)
        // The warnings of other notices are the build's to give.
        log.configuration = planning.configuration
        log.add(planning.errors)
        if let inputs, !log.hasErrors { run(inputs) }
        if log.hasErrors {
            report.outcome = log.couldNotRun ? .couldNotRun : .failed
            outcomes = []
        }
        log.finish(&report)
    }

    private mutating func run(_ inputs: SiteInputs) {
        let chosen = choose(in: inputs.plan)
        guard !log.hasErrors, !chosen.isEmpty else { return }
        var reading = ReleaseReading(inputs)
        let notices = reading.read(chosen, olderText: options.olderText)
        var freezer = Freezer(inputs, options: options)
        var files: [(path: String, bytes: [UInt8])] = []
        var unchanged: Set<String> = []
        for notice in notices {
            do {
                let (outcome, own) = try freezer.freeze(notice)
                outcomes.append(outcome)
                files += own
                if outcome.version == nil, options.notices.isEmpty { unchanged.insert(outcome.source) }
            } catch {
                log.add(inContent: [error.naming(error.file ?? notice.route.source)])
            }
        }
        for (source, diagnostics) in reading.diagnostics where !unchanged.contains(source) || diagnostics.hasErrors {
            log.add(inContent: diagnostics)
        }
        if let file = options.olderText, let source = chosen.first?.route.source { log.rename(source, to: file) }
        guard !log.hasErrors else { return }
        do {
            // Each version's file comes after those that it needs, and appears whole or not at all.
            for file in files {
                try inputs.content.folder(file.path.parentPath, creating: true).replace(
                    file.path.lastPathPart, with: file.bytes)
            }
        } catch {
            log.add([Diagnostic(error)])
        }
    }

    private mutating func choose(in plan: SitePlan) -> [PlannedNotice] {
        guard !options.notices.isEmpty else {
            if plan.archives.isEmpty {
                let message = "no notice has been released yet; name the first, as in 'smallprint release terms.md'"
                log.add([Diagnostic(.error, .cannotRelease, message, file: options.site.content)])
            }
            return plan.notices.filter { plan.archive(of: $0.route) != nil && !$0.settings.isDraft }
        }
        var chosen: [PlannedNotice] = []
        for name in options.notices {
            let spellings = spellings(of: name)
            let all = plan.notices + plan.keptBack
            let notice = spellings.lazy.compactMap { path in all.first { $0.route.source == path } }.first
            if let notice, let withholding = notice.withholding,
                options.olderText == nil || plan.archive(of: notice.route) == nil
            {
                var refusal = withholding.note(about: notice.route.source, configuration: plan.configuration)
                refusal.severity = .error
                refusal.code = .cannotRelease
                log.add(inContent: [refusal])
            } else if let notice {
                if !chosen.contains(where: { $0.route.source == notice.route.source }) { chosen.append(notice) }
            } else {
                let sources = plan.notices.map(\.route.source)
                let near =
                    sources.first { spellings.contains($0.removingPathExtension) }
                    ?? spellings[0].nearest(among: sources)
                let remedy =
                    near.map { "did you mean '\($0)'?" }
                    ?? "give its path in that folder, or name the folder with --content"
                log.add([
                    Diagnostic(
                        .error, .fileAccess, "'\(options.site.content)' has no such notice; \(remedy)", file: name)
                ])
            }
        }
        return chosen
    }

    /// The paths in the content folder that a name may mean, with or without that folder in front.
    private func spellings(of name: String) -> [String] {
        let (folder, file) = FileSystem.split(name)
        let inner = try? FileSystem.realPath(folder).path(inside: FileSystem.realPath(options.site.content))
        let plain = String(utf8: name.utf8.map { $0 == UInt8(ascii: "\\") ? UInt8(ascii: "/") : $0 })
            .removingDotSegments().path
        return [inner.map { FileSystem.join($0, file) }, plain].compactMap { $0 }
    }
}
