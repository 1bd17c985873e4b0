import NoticeText
import SiteSettings
import SourceDecoding

/// What is known of a notice before it is converted.
package struct PlannedNotice: Sendable {
    package private(set) var route: Route
    package var settings: NoticeSettings
    /// Its place among the site's languages, if the site has several.
    package private(set) var placement: LanguagePlan.Placement?
    /// Why its source is not to be published, if it is not.
    package private(set) var withholding: Withholding?
    /// The next day on which its front matter has it appear or expire.
    private(set) var nextChange: CalendarDay?
    private var frontMatter: FrontMatter?

    /// Reads the front matter. A file that cannot be read is planned without any, and converting it reports why.
    init(_ route: Route, file: [UInt8], configuration: SiteConfiguration) {
        self.route = route
        if route.syntax != .docx, FrontMatter.mayOpen(file) {
            // A draft stays a draft while its wording has a merge conflict.
            let encoding = configuration.settings(for: route.source).encoding
            let text = try? DecodedText(file, syntax: route.syntax ?? .text, encoding: encoding, allowsConflicts: true)
            frontMatter = try? text?.bytes.withBytes(FrontMatter.init)
        }
        settings = NoticeSettings(
            frontMatter?.values, configured: configuration.settings(for: route.source).frontMatter,
            variables: configuration.variables)
    }

    /// Plans a notice that is in no site. The rules under `files` are matched against `path`.
    package init(alone file: [UInt8], path: String, syntax: SourceSyntax, configuration: SiteConfiguration) {
        let route = Route(source: path, location: path, kind: .notice(syntax))
        let marked = LanguageMarks.language(in: path, among: configuration.languages ?? [])
        let placement = marked.map { LanguagePlan.Placement(language: $0, isMarked: true, key: "") }
        self = Self(route, file: file, configuration: configuration).placed(placement, configuration: configuration)
        let given = configuration.settings(for: path).frontMatter
        if PublicationSettings(own: frontMatter?.values?.entries ?? [], given: given).withholding != nil {
            settings.markAsDraft()
        }
    }

    /// Plans a released version, at its permanent address or at that of its notice.
    package init(_ version: FrozenVersion, at route: Route, placement: LanguagePlan.Placement?) {
        self.route = route
        self.placement = placement
        settings = NoticeSettings(version)
    }

    /// Plans a notice of a site: its address, and whether it is to be published on `day`.
    init(_ route: Route, file: [UInt8], rules: FolderRules, day: CalendarDay, configuration: SiteConfiguration) {
        self.init(route, file: file, configuration: configuration)
        self.route = settings.place(route, style: configuration.urls, baseURL: configuration.baseURL)
        let publication = PublicationSettings(
            of: route, own: frontMatter?.values?.entries ?? [], rules: rules, day: day, configuration: configuration)
        withholding = publication.withholding
        nextChange = publication.nextChange
        if withholding != nil { settings.markAsDraft() }
    }

    /// Completes the plan. The dates are read only now, because the language decides what `03.04.2026` means.
    func placed(_ placement: LanguagePlan.Placement?, configuration: SiteConfiguration) -> PlannedNotice {
        var placed = self
        placed.placement = placement
        placed.settings.readDates(in: placed.language ?? configuration.language)
        return placed
    }

    /// The same notice with another text, which brings its own front matter.
    package func reading(_ file: [UInt8], as syntax: SourceSyntax, configuration: SiteConfiguration) -> PlannedNotice {
        var route = route
        route.kind = .notice(syntax)
        return Self(route, file: file, configuration: configuration).placed(placement, configuration: configuration)
    }

    /// The same notice at another address.
    package func moved(to route: Route) -> PlannedNotice {
        var moved = self
        moved.route = route
        return moved
    }

    /// The same notice, marked as a draft.
    package var asDraft: PlannedNotice {
        var draft = self
        draft.settings.markAsDraft()
        return draft
    }

    /// The language that its front matter or its place in the site gives it.
    package var language: LanguageTag? { settings.language ?? placement?.language }

    /// The same notice, with the front matter that its Word document turned out to carry.
    package func fillingIn(_ carried: [String: String]) -> PlannedNotice {
        var filled = self
        filled.settings.fillIn(carried)
        return filled
    }

    /// Decodes the notice's file, without parsing its front matter a second time.
    package func source(in file: [UInt8], configuration: SiteConfiguration) throws(Diagnostic) -> NoticeSource {
        try NoticeSource(file, at: route, configuration: configuration, expecting: frontMatter)
    }
}
