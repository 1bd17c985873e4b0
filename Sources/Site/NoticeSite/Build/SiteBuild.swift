import LinkCheck
import NoticeText
import PublishedSite
import SiteContent
import SiteOutput
import SystemAccess

/// One build, in three phases: plan the site, convert and stage each notice, then check the links and commit.
///
/// Nothing in the site changes before the commit, and there is no commit after an error.
package struct SiteBuild {
    private let options: BuildOptions
    private var log: DiagnosticLog
    private var report = BuildReport()
    /// What a detailed report says beside the diagnostics.
    private var checked = (findings: [Finding](), notices: [String](), fileCount: 0, links: (own: 0, external: 0))

    /// Builds a site, or checks that it is up to date.
    ///
    /// - Parameters:
    ///   - options: What to build, and where.
    ///   - onWait: Called before waiting for another build of the same site.
    ///   - onNotice: Called on any thread after each conversion, with the number of notices.
    /// - Returns: Every problem found, and what was written.
    package static func run(
        _ options: BuildOptions, onWait: () -> Void = {}, onNotice: @escaping @Sendable (Int) -> Void = { _ in }
    ) -> BuildReport {
        var build = SiteBuild(options: options, log: DiagnosticLog(contentFolder: options.content))
        if let inputs = SiteInputs(options, log: &build.log) {
            do {
                let output = try OutputFolder(options.output, isReadOnly: options.isCheck, onWait: onWait)
                var leftover: (any Sendable)? = build.assemble(inputs, into: output, onNotice: onNotice)
                Parallel.discard(&leftover)
                output.folder?.unlock()
            } catch {
                build.log.add([error])
            }
        }
        if build.hasFailed { build.report.outcome = build.log.couldNotRun ? .couldNotRun : .failed }
        build.log.finish(&build.report)
        if options.wantsDetails {
            let (findings, notices, fileCount, links) = build.checked
            build.report.details = CheckReport(
                ofBuild: build.report.diagnostics, findings: findings, notices: notices, fileCount: fileCount,
                links: links,
                isStrict: options.isStrict)
        }
        return build.report
    }

    private var hasFailed: Bool {
        report.outcome != .stale && (log.hasErrors || (options.isStrict && log.hasWarnings))
    }

    /// Returns what it no longer needs, which for a large site is slow to free.
    private mutating func assemble(
        _ inputs: SiteInputs, into output: OutputFolder, onNotice: @escaping @Sendable (Int) -> Void
    ) -> any Sendable {
        let site = SiteAssembly(inputs, into: output, onNotice: onNotice)
        let (links, record) = Parallel.both(
            { check(site, against: inputs.plan) }, and: { SiteRecord(site, inputs: inputs, output: output) })
        log.add(record.diagnostics)
        log.addUnusedAllowances()
        checked.fileCount = record.listing.files.count
        if !publish(record, to: output) { output.abandon() }
        return (site.summaries, site.manifest, inputs, links, record)
    }

    private mutating func check(_ site: SiteAssembly, against plan: SitePlan) -> OfflineCheck {
        for index in site.summaries.indices {
            log.add(inContent: site.summaries[index].contentDiagnostics)
            log.add(site.summaries[index].staged.diagnostics)
        }
        log.add(inContent: site.notes)
        log.add(inContent: TranslationCheck(site.summaries, plan: plan).diagnostics)
        report.notices = plan.notices.count
        report.versions = plan.archives.reduce(0) { $0 + $1.versions.count }
        report.nextChange = plan.nextChange
        report.drafts = plan.keptBack.count

        var rootedCounts: [String: Int] = [:]
        let links = OfflineCheck(
            site.manifest,
            wantsSuggestion: { [options] in
                options.wantsDetails || RootedLinks.deservesSuggestion($0.url, counts: &rootedCounts)
            })
        let configuration = plan.configuration
        let findings = links.findings.map { $0.explainingDraft(in: plan) }
        if options.wantsDetails {
            log.add(inContent: findings.map { $0.diagnostic(.warning) })
            let notices = plan.notices.map { FileSystem.join(options.content, $0.route.source) }
            checked = (findings, notices, 0, (links.checkedCount, links.externalCount))
        } else {
            log.add(inContent: RootedLinks(folding: findings, plan: plan).diagnostics)
        }
        log.add(
            links.missingRequired.map {
                Diagnostic(
                    $0.severity, $0.code, $0.message, file: configuration.file, at: configuration.requiredPosition)
            })
        return links
    }

    /// Returns whether the staged files were committed.
    private mutating func publish(_ record: SiteRecord, to output: OutputFolder) -> Bool {
        guard !log.hasErrors else { return false }
        let staged = record.staged
        let manifest = record.manifest
        let oldManifest = try? output.folder?.read(Manifest.fileName, limit: 2 * manifest.count)
        let isManifestCurrent = oldManifest == manifest || oldManifest.map(LineEnds.unix) == manifest

        let leftovers = output.leftovers(beside: record.listing)
        let deleted = Set(leftovers.ours)
        for file in staged {
            guard let cause = file.obstacle, !output.isCleared(for: file.path, by: deleted) else { continue }
            log.add([output.blocked(file.path, by: cause)])
        }
        guard !log.hasErrors else { return false }
        let written = staged.count + (isManifestCurrent ? 0 : 1)
        report.written = written
        report.unchanged = record.listing.files.count + 1 - written
        report.deleted = leftovers.ours.count

        if options.isCheck {
            let own = isManifestCurrent ? [] : [(Manifest.fileName, !output.hasManifest)]
            reportStale(staged.map { ($0.path, $0.state == .new) } + own, leftovers: leftovers.ours)
            return false
        }
        let edited =
            "the site no longer needs this file, but it may be someone's own work, so it is kept; delete it yourself"
        log.add(leftovers.edited.map { Diagnostic(.warning, .editedOutput, edited, file: shown($0)) })
        guard !hasFailed else { return false }
        do {
            try output.commit(
                journal: record.journal, changing: record.changedFolders, leftovers: leftovers.ours,
                manifest: isManifestCurrent ? nil : manifest
            )
            return true
        } catch {
            log.add([Diagnostic(error)])
            return false
        }
    }

    private mutating func reportStale(_ files: [(path: String, isNew: Bool)], leftovers: [String]) {
        let faults =
            files.map { ($0.path, $0.isNew ? "is missing" : "differs from what the content gives") }
            + leftovers.map { ($0, "no longer has a source") }
        log.add(
            faults.map { Diagnostic(.error, .staleSite, "this file \($1); run 'smallprint build'", file: shown($0)) })
        if !faults.isEmpty { report.outcome = .stale }
    }

    private func shown(_ path: String) -> String { FileSystem.join(options.output, path) }
}
