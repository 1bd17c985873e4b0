import NoticeText
import PublishedSite
import SiteSettings

/// The names and addresses that a released notice has had. Each list is oldest first, and ends with the present one.
///
/// The frozen files and the record know most of them. A build writes to neither, so the site on disk knows the rest
/// until the next command records them.
package struct NoticePast: Sendable {
    package let sources: [String]
    /// The files of the site that were its own page.
    package let pages: [String]
    package let styles: [URLStyle]
    /// Whether the archive alone knows the notice's present source and address.
    package let isRecorded: Bool

    init(
        _ stored: ArchiveFolder, owner: Route?, isCopy: (FrozenVersion) -> Bool, site: PublishedVersions.Notice?,
        style: URLStyle
    ) {
        let own = stored.versions.filter { !isCopy($0) }
        let copied = Set(stored.versions.filter(isCopy).map(\.source))
        let entries = (stored.record?.entries ?? []).filter { !copied.contains($0.values[.source] ?? "") }
        let sources = own.map(\.source) + entries.compactMap { $0.values[.source] }
        let pages = own.map(\.page) + entries.compactMap { $0.values[.page] }
        // A version does not say which style it was released under, but only `directories` makes a folder of each page.
        let inferred = own.filter { $0.released == nil }.compactMap { version -> URLStyle? in
            let isIndex = version.page.lastPathPart == SiteFile.indexPage
            if !isIndex { return style == .directories ? .files : style }
            return Route.name(ofNotice: version.source).lastPathPart == "index" ? style : .directories
        }
        let styles = inferred + entries.compactMap { $0.values[.urls].flatMap(URLStyle.init) }
        isRecorded =
            owner.map { sources.last == $0.source.precomposed && pages.contains($0.output) && styles.contains(style) }
            ?? true
        self.sources = Self.distinct(
            sources + (site?.sources ?? []), endingWith: owner?.source.precomposed ?? sources.last)
        self.pages = Self.distinct(pages + (site?.pages ?? []), endingWith: owner?.output ?? pages.last)
        self.styles = Self.distinct(styles + (site?.styles.compactMap(URLStyle.init) ?? []), endingWith: style)
    }

    private static func distinct<Value: Hashable>(_ values: [Value], endingWith last: Value?) -> [Value] {
        var seen = Set([last].compactMap { $0 })
        return values.filter { seen.insert($0).inserted } + [last].compactMap { $0 }
    }
}
