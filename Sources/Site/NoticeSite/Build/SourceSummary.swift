import NoticeConversion
import NoticeText
import PublishedSite
import SiteContent
import SiteOutput
import SitePages
import SystemAccess

/// All that is kept of a source once its files are staged, so that memory follows the largest notice and not the site.
package struct SourceSummary: Sendable {
    var staged = StagedFiles()
    /// The problems of the source. Their files are relative to the content folder.
    package var contentDiagnostics: [Diagnostic] = []
    package var page: Manifest.Page?
    var encodedPage: [UInt8] = []
    var indexEntry: IndexEntry?
    /// The assets that it links to or shows.
    var assets: [String] = []
    /// Those that its source links to, if its page shows a released version.
    var assetsOfSource: [String] = []
    /// The files of the site that hold the images inside it.
    package var embeddedImages: [String] = []
    /// The clauses of its page.
    var citable: CitableNotice?
    var translated: TranslatedNotice?
    var waiting: Waiting?

    /// What cannot be finished until the clauses and titles of the other notices are known.
    indirect enum Waiting {
        /// Nothing of it is staged yet.
        case notice(Notice)
        /// It is still to be converted, or converted again.
        case source(PlannedNotice, isCounted: Bool)
        /// The version in force of a notice whose source is kept back. Nothing of it is staged yet.
        case release(PlannedNotice)
        /// Its files are staged, and only its entry in the manifest is open.
        case references(OutwardReferences)
    }

    /// Writes the page's entry in the manifest, and then drops what only that needs.
    mutating func encodePage() {
        // A copy has no spare capacity.
        encodedPage = page?.encoded().withBytes { Array($0) } ?? []
        page?.clauses = []
        // The rest of a build needs only to know which partials have problems.
        let kept = page?.references.filter { $0.file != nil && $0.problem != nil }
        page?.references = kept ?? []
    }
}

extension SourceSummary {
    package init(_ notice: Notice, links: LinkRewriter, hasText: Bool, versionOf source: String? = nil) {
        let route = notice.route
        let settings = notice.settings
        let text = hasText ? route.output(as: .text) : nil
        var page = Manifest.Page(
            source: route.source.precomposed, html: route.output, text: text, title: notice.title,
            language: notice.language?.description ?? "en",
            wordingSHA256: SHA256.hex(of: Wording.digestInput(of: notice.clauses.outline.notice)),
            anchors: notice.anchors,
            links: notice.conversion.links.map(Manifest.Link.init))
        if let names = notice.conversion.paragraphNames {
            for (index, link) in page.links.enumerated() {
                page.links[index].paragraph = link.position.flatMap { names.place(of: $0.line) }
            }
        }
        embeddedImages = notice.embeddedImages.keys.sorted()
        page.refused = notice.conversion.refusedLinks
        page.effective = settings.revision.effective?.description
        page.updated = settings.revision.updated?.description
        page.version = settings.revision.version
        page.translationOf = notice.placement?.original?.precomposed
        page.clauses = notice.clauses.listedClauses
        page.references = notice.clauses.listedReferences
        page.versionOf = source
        if let released = notice.release?.wordingSHA256, released != page.wordingSHA256 {
            (page.wordingSHA256, page.pageSHA256) = (released, page.wordingSHA256)
        }
        page.release = notice.release?.id
        page.releaseSHA256 = notice.release?.seal
        if source == nil, let file = notice.release?.file { page.placeEverything(in: file) }
        self.page = page
        contentDiagnostics = notice.diagnostics.map { $0.naming($0.file ?? route.source) }
        assets = notice.linkedAssets(by: links)
        if source == nil { indexEntry = IndexEntry(notice, text: text) }
    }
}

extension Manifest.Link {
    fileprivate init(_ link: LinkOccurrence) {
        let address = link.destination.address
        let kind: Kind =
            switch link.destination.kind {
            case .web: .external
            case .email: .email
            case .phone: .phone
            case .app: .app
            case .fragment: .fragment
            case .relative:
                link.isImage || FileRole.isAsset(extension: address.splittingAddress().path.pathExtension)
                    ? .asset : .internal
            }
        self.init(
            url: address, written: link.written, kind: kind, text: link.text, section: link.section,
            position: link.position, file: link.file, isImage: link.isImage)
    }
}

extension Manifest.Page {
    /// Says that the positions refer to a released version's file, and not to the source.
    fileprivate mutating func placeEverything(in file: String) {
        for index in links.indices { links[index].file = file }
        for index in refused.indices { refused[index].file = file }
        for index in clauses.indices { clauses[index].file = file }
        for index in references.indices { references[index].file = file }
    }
}
