import NoticeText
import SiteSettings

/// Where a page of the archive, or a link of the footer, is in other languages.
extension SitePlan {
    /// The pages that match one of a version. A language that lacks such a page offers its notice.
    package func editions(ofVersion index: Int, in archive: NoticeArchive, page: (NoticeArchive, Int) -> Route?)
        -> [LanguagePlan.Edition]
    {
        let version = archive.all[index]
        let original = archive.owner.flatMap { languages.placements[$0.source]?.original }.flatMap {
            self.archive(at: self.page(of: $0))
        }
        let origin = original == nil ? version.id : version.translates
        return editions(of: archive) { other in
            if other.folder == archive.folder { return page(archive, index) }
            let match = other.versions.lastIndex {
                origin != nil && (other.folder == original?.folder ? $0.id : $0.translates) == origin
            }
            return (match ?? other.lastIndex(by: version.effective)).flatMap { page(other, $0) }
        }
    }

    package func editions(of archive: NoticeArchive, page: (NoticeArchive) -> Route?) -> [LanguagePlan.Edition] {
        (archive.owner.flatMap { languages.placements[$0.source] }?.editions ?? []).map { edition in
            LanguagePlan.Edition(
                language: edition.language, page: self.archive(at: edition.page).flatMap(page)?.output ?? edition.page)
        }
    }

    /// The edition of a page for readers of a language, if it has one.
    package func page(_ page: String, in language: LanguageTag?) -> String? {
        let isHome = languages.homes.first?.page == page
        let editions =
            isHome
            ? languages.homes : routes.notice(at: page).flatMap { languages.placements[$0.source] }?.editions ?? []
        return
            (editions.first { $0.language == language } ?? editions.first { $0.language.primary == language?.primary })?
            .page
    }
}
