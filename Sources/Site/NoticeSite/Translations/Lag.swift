import NoticeText
import SiteContent
import SiteSettings

/// How far a translation is behind its original, by their releases or else by the dates in their front matter.
package struct Lag {
    /// The index of the original's version that the translation's newest one translates.
    package private(set) var translated: Int?
    /// What is wrong and what to do, if it is outdated.
    package private(set) var problem: String?

    package init(
        of own: Route, _ revision: Revision, behind original: Route, _ originalRevision: Revision, in plan: SitePlan
    ) {
        guard let archive = plan.archive(of: original), !archive.versions.isEmpty else {
            problem = revision.lag(behind: originalRevision).map {
                "'\($0.key)' is \($0.own) here, but \($0.original) in the original, '\(original.source)'; bring the translation up to date"
            }
            return
        }
        let newest = plan.archive(of: own)?.versions.last
        translated = newest.flatMap(archive.index(translatedBy:)) ?? revision.effective.flatMap(archive.lastIndex(by:))
        // An editorial release of the original, such as the mending of a typing slip, asks for no new translation.
        let wanted = archive.versions.lastIndex(where: \.isMaterial) ?? 0
        let isDated = newest != nil || revision.effective != nil
        guard
            translated.map({ archive.all[$0].order < archive.versions[wanted].order })
                ?? (isDated || archive.versions.count > 1)
        else { return }
        let state =
            newest != nil && translated != nil
            ? "translates \(archive.all[translated ?? 0].id)"
            : (newest?.effective ?? revision.effective).map { "is from \($0)" } ?? "has no date"
        problem =
            "the original, '\(archive.source)', has a material release, \(archive.versions[wanted].id), but this \(state); see what "
            + "changed with 'smallprint translations \(own.source.asShellWord)', and release the new translation for "
            + archive.versions[wanted].effective.description
    }
}
