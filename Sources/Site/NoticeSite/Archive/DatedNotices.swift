import NoticeConversion
import NoticeText
import SiteContent

/// The released notices of a site as they read on any day. Each version is read once, when it is first asked for.
package final class DatedNotices {
    private let plan: SitePlan
    private var reader: VersionReader
    private var known: [String: (citable: CitableNotice, anchors: [String])?] = [:]

    package init(_ inputs: SiteInputs) {
        plan = inputs.plan
        reader = VersionReader(inputs)
    }

    /// What a page showed or will show on a day. It is `nil` for a notice without an archive.
    package func notice(at page: String, on day: CalendarDay) -> (citable: CitableNotice, anchors: [String])? {
        guard let archive = plan.archive(at: page), let index = archive.shown(on: day) else { return nil }
        let file = archive.all[index].file
        if let found = known[file] { return found }
        var found = version(index, of: archive).map { (citable: $0.citable, anchors: $0.anchors) }
        if index != archive.shown { found?.citable.versionPage = archive.route(ofVersion: index).output }
        known[file] = .some(found)
        return found
    }

    /// A version at its notice's address. The build reports one that cannot be read.
    package func version(_ index: Int, of archive: NoticeArchive) -> Notice? {
        guard let route = archive.owner else { return nil }
        let version = archive.all[index]
        return try? reader.notice(of: version, as: PlannedNotice(version, at: route, placement: nil)) { $0 }
    }
}
