import NoticeConversion
import NoticeDiff
import NoticeText
import NoticeTypst
import SiteContent
import SiteOutput
import SitePages
import SiteSettings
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
            var summary = stage(draft)
            summary.translated = translated(source: source, version: nil)
            return summary
        }
        var summary = try stage(releaseOf: source.planned, in: archive, beside: (source, files))
        summary.assetsOfSource = source.linkedAssets(by: plan.rewriter(on: source.route.output))
        summary.contentDiagnostics = source.diagnostics.map { $0.naming($0.file ?? source.route.source) }
        summary.translated?.isAsReleased = !isChanged && archive.shown == archive.versions.count - 1
        let drift = SourceDrift(source: source, newest: newest, today: now.day)
        let warning = isChanged ? drift.ofWording : drift.ofDate(source.settings.revision.effective)
        summary.contentDiagnostics += [warning].compactMap { $0 }
        return summary
    }

    /// Stages the version in force at a notice's address. A file that the source still has as it was released keeps its
    /// ordinary address, so the page is what a plain build gives.
    mutating func stage(
        releaseOf live: PlannedNotice, in archive: NoticeArchive,
        beside source: (notice: Notice, files: [String: String])?
    ) throws(Diagnostic) -> SourceSummary {
        let index = archive.shown
        let version = archive.all[index]
        var planned = PlannedNotice(version, at: live.route, placement: live.placement)
        planned.settings.listing = live.settings.listing
        var shown = try versions.notice(of: version, as: planned, frontMatter: source?.notice.frontMatter) { path in
            source?.files[path] == version.files[path] ? path : archive.address(ofFile: path, in: index)
        }
        complete(&shown, as: index, of: archive, isPermanent: false)
        shown.frozenImages = try images(of: index, in: archive)
        // An image that has not been released yet stays out of the site.
        shown.embeddedImages = source?.notice.embeddedImages.filter { version.files[$0.key] != nil } ?? [:]
        var summary = stage(shown)
        summary.contentDiagnostics = []
        // A first version that is still to come is not to be compared with an original that is in force.
        summary.translated = translated(source: source?.notice, version: archive.current == nil ? nil : shown)
        let isCorrection = index > 0 && archive.all[index - 1].effective == version.effective
        let days = [version.effective, isCorrection || archive.current == nil ? version.released?.day : nil]
        if let next = archive.upcoming, let day = archive.nextChange, day == archive.versions[next].effective {
            summary.indexEntry?.change = (
                .announced, day, (archive.changesRoute(of: next) ?? archive.route(ofVersion: next)).output
            )
        } else if let day = archive.nextChange {
            summary.indexEntry?.change = (.ending, day, live.route.output)
        }
        summary.indexEntry?.modified = days.compactMap { $0 }.filter { $0 <= plan.day }.max()
        return summary
    }

    /// Stages a version at its permanent address, with its page of changes.
    mutating func build(version index: Int, of archive: NoticeArchive) -> SourceSummary {
        let version = archive.all[index]
        do throws(Diagnostic) {
            var earlier: (index: Int, document: Document)?
            if let number = archive.predecessor(of: index) {
                earlier = (number, try versions.document(of: archive.all[number], seenFrom: version.page))
            }
            let editions = plan.editions(ofVersion: index, in: archive) { $0.route(ofVersion: $1) }
            let placement = language(of: archive).map {
                LanguagePlan.Placement(unlistedIn: $0, editions: editions, home: home(of: archive))
            }
            let planned = PlannedNotice(version, at: archive.route(ofVersion: index), placement: placement)
            var notice = try versions.notice(of: version, as: planned) { archive.address(ofFile: $0, in: index) }
            complete(&notice, as: index, of: archive, isPermanent: true)
            notice.frozenImages = try images(of: index, in: archive)
            var summary = stage(notice, versionOf: archive.source)
            summary.contentDiagnostics = []
            guard let earlier, let changes = archive.changesRoute(of: index) else { return summary }
            let redline = Redline(
                from: earlier.document, to: try versions.document(of: version, seenFrom: version.page),
                checksReferences: false)
            for route in plan.copies.with(changes) {
                let page = ArchivePage(
                    changesOf: index, since: earlier.index, in: archive, at: route, redline: redline,
                    vocabulary: renderer.vocabulary(in: notice.language), addresses: plan.addresses)
                let editions = plan.editions(ofVersion: index, in: archive) {
                    $0.changesRoute(of: $1) ?? $0.route(ofVersion: $1)
                }
                stage(page, of: archive, among: editions, into: &summary.staged)
            }
            return summary
        } catch {
            return SourceSummary(contentDiagnostics: [error])
        }
    }

    /// Copies a file that a version froze, unless it has changed since.
    mutating func copy(frozen file: Route, hash: String) -> SourceSummary {
        var summary = SourceSummary()
        do {
            stager.stage(try versions.file(at: file, hash: hash), at: file.output, page: nil, into: &summary.staged)
        } catch {
            summary.contentDiagnostics = [error]
        }
        return summary
    }

    /// Stages each history, the feeds and `versions.json`.
    mutating func stageHistories(into staged: inout StagedFiles) {
        guard !plan.archives.isEmpty else { return }
        let feeds = ChangeFeeds(plan, at: now)
        let formerFeeds = Dictionary(grouping: plan.copies.files.keys.sortedByBytes()) { plan.copies.files[$0] }
        for (number, archive) in plan.archives.enumerated() {
            let vocabulary = renderer.vocabulary(in: archive.all[archive.shown].language)
            for route in plan.copies.with(archive.historyRoute) {
                let page = ArchivePage(historyOf: archive, at: route, vocabulary: vocabulary, addresses: plan.addresses)
                stage(page, of: archive, among: plan.editions(of: archive, page: \.historyRoute), into: &staged)
            }
            for path in [archive.feed] + formerFeeds[archive.feed, default: []] {
                stager.stage(
                    feeds.feed(ofArchive: number, at: path), at: path, page: SiteFile.indexPage, into: &staged)
            }
        }
        stager.stage(VersionList(plan: plan).json, at: SiteVersions.fileName, page: SiteFile.indexPage, into: &staged)
        stager.stage(feeds.site, at: SiteFile.feed, page: SiteFile.indexPage, into: &staged)
    }

    /// Gives a version its banner, and links its references to the clauses that they meant on its effective day.
    private mutating func complete(_ notice: inout Notice, as index: Int, of archive: NoticeArchive, isPermanent: Bool)
    {
        let linksReferences = plan.configuration.linksReferences
        notice.settleClauses(
            among: linksReferences ? others(seenFrom: notice, on: archive.all[index].effective) : nil,
            linkingBy: linksReferences ? plan.addresses : nil)
        notice.permanentPage = archive.route(ofVersion: index).output
        notice.banner = VersionBanner(
            of: index, in: archive, isPermanent: isPermanent, vocabulary: renderer.vocabulary(in: notice.language))
    }

    /// The images that a version froze, by each path that the site may have them at. Only a PDF needs them.
    private mutating func images(of index: Int, in archive: NoticeArchive) throws(Diagnostic) -> [String: [UInt8]] {
        var images: [String: [UInt8]] = [:]
        guard plan.configuration.outputs.contains(.pdf) else { return images }
        for path in archive.all[index].files.keys where TypstWriter.imageExtensions.contains(path.pathExtension) {
            images[path] = try versions.file(path, of: archive.all[index])
            images[archive.address(ofFile: path, in: index)] = images[path]
        }
        return images
    }

    private func language(of archive: NoticeArchive) -> LanguageTag? {
        archive.owner.flatMap { plan.languages.placements[$0.source]?.language } ?? archive.all[archive.shown].language
    }

    private func home(of archive: NoticeArchive) -> String {
        archive.route.flatMap { plan.languages.placements[$0.source]?.home } ?? SiteFile.indexPage
    }

    private mutating func stage(
        _ page: ArchivePage, of archive: NoticeArchive, among editions: [LanguagePlan.Edition],
        into staged: inout StagedFiles
    ) {
        var bytes: [UInt8] = []
        do {
            try renderer.write(
                page, home: home(of: archive), language: language(of: archive), editions: editions, into: &bytes)
            stager.stage(bytes, at: page.route.output, page: page.route.output, into: &staged)
        } catch {
            staged.diagnostics.append(error)
        }
    }
}
