import NoticeText
import SiteSettings

/// Parts the files of the content into those that are published and those that are kept back.
struct Selection {
    private(set) var published: [PlannedNotice] = []
    private(set) var keptBack: [PlannedNotice] = []
    /// Of notices and assets, in the order of the scan.
    private(set) var routes: [Route] = []
    private(set) var keptBackRoutes: [Route] = []
    /// What was kept back, and why. The files are relative to the content folder.
    private(set) var notes: [Diagnostic] = []

    /// `notices` are those of `scanned`, in their order. One whose source has one of the `archives` is published
    /// for as long as that says, since its released wording is shown. `judge` is asked about each asset.
    init(
        _ notices: [PlannedNotice], among scanned: [Route], archives: [String: NoticeArchive], includesDrafts: Bool,
        configuration: SiteConfiguration, judge: (Route) -> Withholding?
    ) {
        var notices = notices[...]
        for route in scanned {
            let notice = route.syntax == nil ? nil : notices.popFirst()
            var withholding = notice == nil ? judge(route) : notice?.withholding
            if includesDrafts, withholding?.isDraft == true { withholding = nil }
            let archive = archives[route.source]
            let hasRelease = archive?.isWithdrawn == false
            if let withholding, route.kind != .attachment {
                notes.append(
                    withholding.note(about: route.source, configuration: configuration, hasRelease: hasRelease))
            }
            if archive == nil ? withholding == nil : hasRelease {
                routes.append(notice?.route ?? route)
                if let notice { published.append(notice) }
            } else {
                keptBackRoutes.append(notice?.route ?? route)
                if let notice { keptBack.append(notice) }
            }
        }
    }
}
