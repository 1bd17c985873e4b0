import NoticeText
import SiteContent
import SiteSettings
import SystemAccess

/// Gives the links of one notice their full addresses under `base_url`, since a Word document is read away from the site.
package struct FullAddresses {
    private let links: LinkRewriter
    private let baseURL: BaseURL
    private let page: String

    /// It is `nil` without a `base_url`, or unless the content has a notice at `source`.
    package init?(for source: String, in content: Folder?, configuration: SiteConfiguration) {
        guard let baseURL = configuration.baseURL, let content, let day = CalendarDay(year: 9999, month: 1, day: 1)
        else { return nil }
        let plan = SitePlan(content: content, configuration: configuration, includesDrafts: true, day: day)
        guard let route = (plan.notices + plan.keptBack).first(where: { $0.route.source == source })?.route else {
            return nil
        }
        self.baseURL = baseURL
        links = plan.rewriter(for: route)
        page = route.output
    }

    /// Images keep their addresses, by which their files are found.
    package func applied(to document: Document) -> Document {
        document.relinked(movesImages: false) { destination in
            guard destination.kind == .relative else { return destination }
            return Destination(baseURL.absolute(links.rewrite(destination), from: page)) ?? destination
        }
    }
}
