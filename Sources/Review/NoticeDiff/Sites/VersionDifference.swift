import NoticeText
import PublishedSite

/// What happened to a released version's permanent page between two sites.
struct VersionDifference: Sendable {
    enum Status: String, Sendable, CaseIterable {
        /// Only the new site has it.
        case released
        /// It was taken back, or given another date, before it took effect.
        case withdrawn, rescheduled
        case changed, moved, vanished
    }

    let status: Status
    /// The two pages, and the changes between them.
    let pages: NoticeDifference
    /// Whether the version had yet to take effect: in the old site, or in the new one if it was just released.
    let isUpcoming: Bool

    /// The notice's source.
    var notice: String { pages.page.versionOf ?? "" }
    var id: String { pages.page.release ?? "" }

    /// Whether the archive broke its promise that a version stays as it was, and answers where it did.
    var isFault: Bool { status == .changed || status == .vanished || (status == .moved && !pages.isRedirected) }

    /// It is `nil` if the version is as it was. Its page may still have another banner or theme.
    init?(_ pages: NoticeDifference, from old: PublishedVersions, to new: PublishedVersions) {
        self.pages = pages
        isUpcoming = pages.old.map(old.isUpcoming) ?? new.isUpcoming(pages.page)
        guard let before = pages.old else {
            status = .released
            return
        }
        guard let after = pages.new, !new.isTakenBack(after) || old.isTakenBack(before) else {
            status = isUpcoming ? .withdrawn : .vanished
            return
        }
        if before.releaseSHA256 != after.releaseSHA256 || pages.readsDifferently {
            status = .changed
        } else if before.effective != after.effective {
            status = isUpcoming ? .rescheduled : .changed
        } else if pages.status == .renamed {
            status = .moved
        } else {
            return nil
        }
    }

    /// Such as "Version 2026-01-01 of terms.md has vanished: …".
    var phrase: String {
        let subject = "\(isUpcoming ? "The upcoming version" : "Version") \(id) of \(notice)"
        let path = pages.page.html
        switch status {
        case .released: return "\(subject) was released, at \(path)."
        case .withdrawn: return "\(subject) was withdrawn."
        case .rescheduled: return "\(subject) now takes effect on \(pages.page.effective ?? "")."
        case .changed: return "\(subject) has changed since it was published at \(path)."
        case .vanished: return "\(subject) has vanished from \(path). Restore its file under _versions."
        case .moved:
            return "\(subject) has moved from \(pages.old?.html ?? "") to \(path)."
                + (pages.isRedirected ? "" : " Nothing redirects from its old address.")
        }
    }
}

extension PublishedVersions {
    /// Without a readable list no version counts as upcoming, so none can go without being reported as vanished.
    fileprivate func isUpcoming(_ page: Manifest.Page) -> Bool {
        notice(of: page)?.versions.first { $0.id == page.release }?.hasApplied == false
    }

    fileprivate func isTakenBack(_ page: Manifest.Page) -> Bool {
        notice(of: page)?.takenBack.contains { $0 == page.release } == true
    }

    private func notice(of page: Manifest.Page) -> Notice? { notices.first { $0.source == page.versionOf } }
}
