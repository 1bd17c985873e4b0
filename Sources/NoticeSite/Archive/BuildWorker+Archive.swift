import NoticeDiff
import NoticeText
import SiteContent
import SiteOutput
import SystemAccess

/// The part of a build that publishes released versions.
extension BuildWorker {
    /// Stages the version in force at a notice's address, and says if the source has moved on.
    mutating func stage(releaseOf source: Notice, in archive: NoticeArchive) throws(Diagnostic) -> SourceSummary {
        let newest = archive.versions[archive.versions.count - 1]
        let files = try source.linkedFiles(in: plan, reader: &reader).mapValues(SHA256.hex)
        let isChanged = try ReleaseComparison(source, files: files, with: newest, reader: &versions).isChanged
        if isChanged, plan.includesDrafts {
            var draft = source
            draft.planned = source.planned.asDraft
            draft.banner = VersionBanner(unreleasedIn: archive, vocabulary: renderer.vocabulary(in: source.language))
                .placed(on: source.route.output, by: plan.addresses)
            return stage(draft)
        }
        var shown = try shownRelease(of: source.planned, frontMatter: source.frontMatter, in: archive, liveFiles: files)
        // An image that has not been released yet stays out of the site.
        let released = archive.versions[archive.shown].files
        shown.embeddedImages = source.embeddedImages.filter { released[$0.key] != nil }
        var summary = stage(shown)
        summary.assetsOfSource = source.linkedAssets(by: plan.rewriter(on: source.route.output))
        summary.contentDiagnostics = source.diagnostics.map { $0.naming($0.file ?? source.route.source) }
        guard isChanged else { return summary }
        let message =
            "this differs from its newest release, \(newest.id), and the site shows only released wording; publish it "
            + "with 'smallprint release \(source.route.source.printable)', or preview it with --drafts"
        summary.contentDiagnostics.append(
            Diagnostic(
                .warning, .unreleasedChange, message, file: source.route.source, at: SourcePosition(line: 1, column: 1))
        )
        return summary
    }

    /// The clauses that the notice's page will have, if those are not its source's.
    mutating func citableRelease(of source: Notice) throws(Diagnostic) -> CitableNotice? {
        guard let archive = plan.archive(of: source.route), !plan.includesDrafts else { return nil }
        return try shownRelease(of: source.planned, frontMatter: nil, in: archive, liveFiles: [:]).citable
    }

    /// Stages a version at its permanent address, with its page of changes.
    mutating func build(version index: Int, of archive: NoticeArchive) -> SourceSummary {
        let version = archive.versions[index]
        let home = archive.route.flatMap { plan.languages.placements[$0.source]?.home } ?? RouteTable.indexPage
        do {
            let page = archive.route(ofVersion: index).output
            let previous =
                index == 0 ? nil : try versions.document(of: archive.versions[index - 1], seenFrom: version.page)
            let placement = version.language.map { LanguagePlan.Placement(unlistedIn: $0, home: home) }
            let planned = PlannedNotice(version, at: archive.route(ofVersion: index), placement: placement)
            var notice = try versions.notice(of: version, as: planned) { archive.address(ofFile: $0, in: index) }
            let vocabulary = renderer.vocabulary(in: notice.language)
            notice.banner = VersionBanner(of: index, in: archive, isPermanent: true, vocabulary: vocabulary).placed(
                on: page, by: plan.addresses)
            var summary = stage(notice, versionOf: archive.source)
            summary.contentDiagnostics = []
            if let previous, let route = archive.changesRoute(of: index) {
                let redline = Redline(
                    from: previous, to: try versions.document(of: version, seenFrom: version.page),
                    checksReferences: false)
                let page = ArchivePage(
                    changesOf: index, in: archive, at: route, redline: redline, vocabulary: vocabulary,
                    addresses: plan.addresses)
                stage(page, home: home, into: &summary.staged)
            }
            return summary
        } catch {
            return SourceSummary(contentDiagnostics: [error])
        }
    }

    /// Copies a file that a version froze, unless it has changed since.
    mutating func copy(frozen file: Route, hash: String) -> SourceSummary {
        var summary = SourceSummary()
        guard let bytes = try? reader.read(file), SHA256.hex(of: bytes) == hash else {
            let message =
                "a released version links to this file, and it is missing or was changed; restore it, as with 'git checkout'"
            return SourceSummary(contentDiagnostics: [Diagnostic(.error, .editedVersion, message, file: file.source)])
        }
        stager.stage(bytes, at: file.output, page: nil, into: &summary.staged)
        return summary
    }

    /// Stages each history, `versions.json` and the feed.
    mutating func stageHistories(into staged: inout StagedFiles) {
        guard !plan.archives.isEmpty else { return }
        for archive in plan.archives {
            let vocabulary = renderer.vocabulary(
                in: archive.versions[archive.shown].language ?? plan.configuration.language)
            let home = archive.route.flatMap { plan.languages.placements[$0.source]?.home } ?? RouteTable.indexPage
            for route in archive.historyRoutes {
                stage(
                    ArchivePage(historyOf: archive, at: route, vocabulary: vocabulary, addresses: plan.addresses),
                    home: home, into: &staged)
            }
        }
        let lists = VersionLists(plan: plan)
        stager.stage(lists.json, at: SiteVersions.fileName, page: RouteTable.indexPage, into: &staged)
        stager.stage(lists.feed, at: RouteTable.feed, page: RouteTable.indexPage, into: &staged)
    }

    /// A file that is still as it was released keeps its ordinary address, so the page is what a plain build gives.
    mutating func shownRelease(
        of source: PlannedNotice, frontMatter: DataNode?, in archive: NoticeArchive, liveFiles: [String: String]
    ) throws(Diagnostic) -> Notice {
        let version = archive.versions[archive.shown]
        var planned = PlannedNotice(version, at: source.route, placement: source.placement)
        planned.settings.listing = source.settings.listing
        var shown = try versions.notice(of: version, as: planned, frontMatter: frontMatter) { path in
            liveFiles[path] == version.files[path] ? path : archive.address(ofFile: path, in: archive.shown)
        }
        shown.banner = VersionBanner(
            of: archive.shown, in: archive, isPermanent: false, vocabulary: renderer.vocabulary(in: shown.language)
        )
        .placed(on: source.route.output, by: plan.addresses)
        return shown
    }

    private mutating func stage(_ page: ArchivePage, home: String, into staged: inout StagedFiles) {
        var bytes: [UInt8] = []
        do {
            try renderer.write(page, home: home, into: &bytes)
            stager.stage(bytes, at: page.route.output, page: page.route.output, into: &staged)
        } catch {
            staged.diagnostics.append(error)
        }
    }
}
