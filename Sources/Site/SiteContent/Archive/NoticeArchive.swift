import NoticeText
import PublishedSite
import SiteSettings

/// The released versions of one notice, as they stand on the day that a site is built for.
package struct NoticeArchive: Sendable {
    package enum Standing: Sendable {
        case upcoming, current, superseded
        /// It is the last version of a notice that has ended.
        case withdrawn
        /// It was taken back, or replaced by another for the same day, before that day came.
        case neverInForce
    }

    /// Its folder in the content.
    package let folder: String
    /// The versions that stand, in the order in which they take effect.
    package let versions: [FrozenVersion]
    /// The same, and after them those that were taken back. There is at least one, and every index refers to this.
    package let all: [FrozenVersion]
    /// The notice in the content that it belongs to.
    package let owner: Route?
    /// The index of the version in force, and of the next to take effect.
    package private(set) var current: Int?
    package private(set) var upcoming: Int?
    /// Every source, page and style of address that the notice is known to have had.
    package let past: NoticePast
    /// Whether the site on disk already shows it as withdrawn.
    package let wasShownWithdrawn: Bool
    let record: ArchiveRecord?
    let style: URLStyle
    private let day: CalendarDay
    /// The folder of the site that each version's pages are in. It stays the same when the notice is renamed.
    let bases: [String]

    /// - Parameters:
    ///   - stored: Its files.
    ///   - owner: Its notice.
    ///   - isCopy: Whether a version was copied from another notice's archive, whose addresses it must not take.
    ///   - site: What the site on disk says of it.
    ///   - day: The day of the build.
    ///   - style: The site's style of address.
    init(
        _ stored: ArchiveFolder, owner: Route?, isCopy: (FrozenVersion) -> Bool, site: PublishedVersions.Notice?,
        day: CalendarDay, style: URLStyle
    ) {
        folder = stored.path
        record = stored.record
        self.owner = owner
        self.day = day
        self.style = style
        versions = stored.versions.filter { $0.takenBack == nil }
        all = versions + stored.versions.filter { $0.takenBack != nil }
        bases = all.map { Self.base(of: isCopy($0) ? owner?.path ?? stored.name : $0.page.removingPathExtension) }
        past = NoticePast(stored, owner: owner, isCopy: isCopy, site: site, style: style)
        wasShownWithdrawn = site?.isWithdrawn == true
        // Deleting a source ends its notice, unless the record gives another day for that.
        guard owner != nil || versions.last?.end != nil else { return }
        let next = versions.first { $0.effective > day }?.effective
        current = inForce(on: day)
        upcoming = versions.lastIndex { $0.effective == next }
    }

    /// Whether no version is in force, and none is to come.
    package var isWithdrawn: Bool { current == nil && upcoming == nil }

    /// The route of the notice's own page, or `nil` if the site has only its archive.
    package var route: Route? { isWithdrawn ? nil : owner }

    /// The version that the notice's own address shows.
    package var shown: Int { current ?? upcoming ?? (versions.isEmpty ? all.count : versions.count) - 1 }

    /// The notice's source, or its last one.
    package var source: String { owner?.source.precomposed ?? past.sources.last ?? all[0].source }

    package var hasRecord: Bool { record != nil }

    /// The next day on which a version takes effect or the notice ends.
    package var nextChange: CalendarDay? {
        [upcoming.map { versions[$0].effective }, current.flatMap { versions[$0].end?.day }].compactMap { $0 }.min()
    }

    package func inForce(on day: CalendarDay) -> Int? {
        versions.lastIndex { $0.effective <= day }.flatMap { index in
            versions[index].end.map { $0.day <= day } == true ? nil : index
        }
    }

    /// The version that the notice's address showed or will show on a day, or `nil` if all were taken back.
    package func shown(on day: CalendarDay) -> Int? {
        versions.lastIndex { $0.effective <= day } ?? versions.lastIndex { $0.effective == versions[0].effective }
    }

    package func standing(of index: Int) -> Standing {
        if index == current { return .current }
        if index >= versions.count || wasReplacedInAdvance(index) { return .neverInForce }
        if versions[index].end.map({ $0.day <= day }) ?? (isWithdrawn && index == shown) { return .withdrawn }
        return versions[index].effective > day && !isWithdrawn ? .upcoming : .superseded
    }

    /// Of several releases for one day, only the last ever applies.
    private func wasReplacedInAdvance(_ index: Int) -> Bool {
        guard index + 1 < versions.count, versions[index + 1].effective == versions[index].effective else {
            return false
        }
        return versions[index + 1].released?.day ?? day < versions[index].effective
    }

    /// The version that a page of changes starts from. One that never applied is passed over, or the correction of
    /// an announced version would hide what that changes.
    package func predecessor(of index: Int) -> Int? {
        let earlier = all.indices.filter { all[$0].order < all[index].order }
        return earlier.last { standing(of: $0) != .neverInForce } ?? earlier.last
    }

    /// Whether all that a version changes from its predecessor is editorial.
    package func isEditorial(_ index: Int) -> Bool { !releases(in: index).contains(where: \.isMaterial) }

    /// The releases whose changes a version brings: itself, and those since its predecessor that never applied.
    package func releases(in index: Int) -> ArraySlice<FrozenVersion> {
        let first = index < versions.count ? predecessor(of: index).map { min($0 + 1, index) } ?? 0 : index
        return all[first...index]
    }

    /// `terms/index.md` keeps its versions beside itself.
    static func base(of name: String) -> String {
        name.lastPathPart == "index" && !name.parentPath.isEmpty ? name.parentPath : name
    }
}

extension NoticeArchive {
    /// The last version that takes effect by a day.
    package func lastIndex(by day: CalendarDay) -> Int? { versions.lastIndex { $0.effective <= day } }

    /// The version of this original that a version of a translation stands for. Where no record says, the dates do.
    package func index(translatedBy version: FrozenVersion) -> Int? {
        version.translates.flatMap { id in all.firstIndex { $0.id == id } } ?? lastIndex(by: version.effective)
    }
}
