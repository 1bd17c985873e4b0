import NoticeText
import PublishedSite
import SiteSettings
import SystemAccess

/// The archives of a site, and what is wrong between them, their notices and the site on disk.
struct ArchivePlan {
    /// In the order of their folders.
    private(set) var archives: [NoticeArchive] = []
    /// Their files are relative to the content folder.
    private(set) var diagnostics: [Diagnostic]

    /// `notices` include those that are kept back.
    init(
        _ content: Folder, notices: [PlannedNotice], site: PublishedVersions, day: CalendarDay,
        configuration: SiteConfiguration
    ) {
        let scan = ArchiveScan(content)
        diagnostics = scan.diagnostics
        let owners = ArchiveOwners(of: scan.folders, among: notices, baseURL: configuration.baseURL).routes
        // The versions that lie in the archive of the notice that they name.
        let atHome = Set(
            zip(scan.folders, owners).flatMap { folder, owner in
                folder.versions.filter { Route.name(ofNotice: $0.source) == owner?.name }.map(\.seal)
            })
        var matched: Set<String> = []
        let listed = Dictionary(site.notices.flatMap { notice in notice.sources.map { ($0, notice) } }) { $1 }
        for (folder, owner) in zip(scan.folders, owners) {
            func isCopy(_ version: FrozenVersion) -> Bool {
                atHome.contains(version.seal) && Route.name(ofNotice: version.source) != owner?.name
            }
            let sources =
                [owner?.source.precomposed, folder.recordedSource]
                + folder.versions.map { isCopy($0) ? nil : $0.source }
            let known = sources.lazy.compactMap { $0.flatMap { listed[$0] } }.first
            let archive = NoticeArchive(
                folder, owner: owner, isCopy: isCopy, site: known, day: day, style: configuration.urls)
            archives.append(archive)
            report(archive)
            if let known, matched.insert(known.source).inserted { compare(known, with: archive) }
        }
        for notice in site.notices where !matched.contains(notice.source) { compare(notice, with: nil) }
    }

    private mutating func report(_ archive: NoticeArchive) {
        let source = archive.source.asShellWord
        if let owner = archive.owner, archive.isWithdrawn {
            let message =
                "not published, because the notice was withdrawn; delete this file, or release it again to bring the notice back"
            diagnostics.append(Diagnostic(.note, .withdrawnNotice, message, file: owner.source))
        } else if let owner = archive.owner, !archive.past.isRecorded {
            let message =
                "this released notice has a new name or address; run 'smallprint amend \(source)' to add it to the "
                + "record, so that it too keeps answering after another move"
            diagnostics.append(Diagnostic(.note, .movedNotice, message, file: owner.source))
        } else if archive.owner == nil, archive.versions.last.map({ $0.end == nil }) == true {
            let message =
                "no notice has this archive, so it is published as withdrawn, with no date; run 'smallprint withdraw "
                + "\(source)', or if the notice was renamed, \(archive.joiningAdvice)"
            diagnostics.append(
                Diagnostic(archive.hasRecord ? .warning : .note, .withdrawnNotice, message, file: archive.folder))
        }
    }

    /// Holds the content to what the site on disk has shown, which covers a record that was lost with its files.
    private mutating func compare(_ published: PublishedVersions.Notice, with archive: NoticeArchive?) {
        let folder = archive?.folder ?? FrozenVersion.folder + "/" + Route.name(ofNotice: published.source)
        // A damaged or missing file has been reported already.
        guard !diagnostics.contains(where: { $0.severity == .error && $0.file?.parentPath == folder }) else { return }
        for shown in published.versions where shown.hasApplied {
            let version = archive?.all.first { $0.id == shown.id }
            let dates = version.map { [$0.effective] + $0.formerDates.map(\.day) } ?? []
            guard
                version?.wordingSHA256 != shown.wordingSHA256
                    || !dates.contains(where: { $0.description == shown.effective })
            else { continue }
            let message =
                "the site shows this version of \(published.source.quoted(limit: 100)) as in force from "
                + "\(shown.effective), but the content \(version == nil ? "lacks it" : "has another in its place"); restore "
                + "it, as with 'git checkout'. If that site was built from other content, choose another --output"
            diagnostics.append(Diagnostic(.error, .missingVersion, message, file: "\(folder)/\(shown.id).html"))
        }
    }
}

extension NoticeArchive {
    /// How a renamed notice takes over this archive.
    package var joiningAdvice: String {
        let address = WrittenAddress.key(for: past.pages.last ?? "")
        return
            "give it 'redirect_from: /\(address.printable)' in its front matter, or rename \(folder.quoted(limit: 200)) to match"
    }
}
