import NoticeConversion
import NoticeText
import PublishedSite
import SiteContent
import SiteSettings

/// The references of a staged notice to other texts. Keeping only these, until the clauses of all notices are known,
/// takes far less memory than keeping the notice.
struct OutwardReferences: Sendable {
    /// Each with its place among the references of the page.
    private let references: [(offset: Int, element: CrossReference)]
    private let route: Route
    private let language: LanguageTag?
    private let paragraphNames: ParagraphNames?

    init(_ notice: Notice) {
        references = notice.clauses.references.enumerated().filter { $0.element.elsewhere != nil }
        route = notice.route
        language = notice.language
        paragraphNames = notice.conversion.paragraphNames
    }

    /// The notice's summary, with each reference to another notice of the site checked there.
    func completing(_ summary: SourceSummary, among all: CitableNotices, in plan: SitePlan) -> SourceSummary {
        let others = OtherNotices(all, seenFrom: route, language: language, in: plan)
        var summary = summary
        for (index, reference) in references {
            guard let checked = others.checked(reference), let old = summary.page?.references[index] else { continue }
            var listed = ListedReference(checked, position: old.position, file: old.file)
            listed.problem = listed.problem.map { paragraphNames?.explaining($0, at: old.position) ?? $0 }
            summary.page?.references[index] = listed
            summary.contentDiagnostics += Diagnostic.about([], [listed]).map { $0.naming($0.file ?? route.source) }
        }
        summary.waiting = nil
        summary.encodePage()
        return summary
    }
}
