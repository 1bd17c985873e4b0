import NoticeConversion
import NoticeText
import NoticeTranslations
import SiteContent

/// The original of a translation that is being released, as it will read on the day of that release.
struct TranslatedVersion {
    /// It is `nil` if the original has no archive.
    private(set) var id: String?
    private let original: Notice?
    private let plan: SitePlan

    /// `released` are the notices that are released with it. It gives `nil` for a notice that is no translation.
    init?(of candidate: ReleaseCandidate, beside released: [Freezer.Result], reading: ReleaseReading) {
        let plan = reading.inputs.plan
        guard let source = candidate.notice.placement?.original, let day = try? candidate.day.get(),
            let planned = plan.notices.first(where: { $0.route.source == source })
        else { return nil }
        self.plan = plan
        let archive = plan.archive(of: planned.route)
        let index = archive?.shown(on: day)
        if let fresh = released.first(where: { $0.outcome.source == source }), let version = fresh.outcome.version,
            version.effective <= day || index == nil
        {
            (id, original) = (version.id, fresh.candidate.notice)
        } else if let archive, let index {
            (id, original) = (archive.all[index].id, reading.dated.version(index, of: archive))
        } else {
            var notice = ReleaseReading.source(planned, with: reading.inputs.makeConverter(), inputs: reading.inputs)
            notice?.settleClauses(
                among: OtherNotices(reading.citable, seenFrom: planned.route, language: nil, in: plan), linkingBy: nil)
            original = notice
        }
    }

    /// Where the translation says something else. The files are relative to the content folder.
    func differences(from translation: Notice) -> [Diagnostic] {
        original.map { Comparison(translation.edition(in: plan), with: $0.edition(in: plan)).diagnostics } ?? []
    }
}
