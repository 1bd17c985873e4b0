import NoticeConversion
import NoticeDiff
import NoticeText
import SiteContent

/// Finds the notices that cite a clause by a number which a release takes from it.
struct CitedClauses {
    private let reading: ReleaseReading
    /// The first day of each notice that is being released.
    private let releasedFrom: [String: CalendarDay]
    private var plan: SitePlan { reading.inputs.plan }

    init(_ reading: ReleaseReading, together: Set<String>) {
        self.reading = reading
        let released = reading.candidates.filter { together.contains($0.source) }
        releasedFrom = Dictionary(released.map { ($0.source, $0.citingDay) }) { $1 }
    }

    /// A warning for each clause and each text that cites it, among those that apply once the release does.
    func warnings(about release: Freezer.Result) -> [Diagnostic] {
        guard let day = release.outcome.version?.effective,
            day >= plan.day || release.previous?.index == release.candidate.archive?.current,
            let archive = release.candidate.archive, let (index, changes) = release.previous, let redline = changes,
            let old = reading.dated.version(index, of: archive)?.citable,
            old.clauses.contains(where: { redline.fate(ofClause: $0.anchor) != nil })
        else { return [] }
        let numbers = (old: old.citations, new: release.candidate.notice.citable.citations)
        var warnings: [Diagnostic] = []
        for planned in plan.notices where planned.route.source != release.candidate.source {
            for (notice, version) in texts(of: planned, from: day) {
                // By the number that it cites.
                var fates: [String: String] = [:]
                for (target, number) in version?.citations ?? [:] {
                    guard let source = archive.past.sources.first(where: { target.hasPrefix($0 + "#") }) else {
                        continue
                    }
                    let anchor = String(target.dropFirst(source.count + 1))
                    guard numbers.old[anchor] == number, numbers.new[anchor] != number else { continue }
                    fates[number] = numbers.new[anchor].map { "is now \($0)" } ?? "was removed"
                }
                let others = OtherNotices(reading.citable, seenFrom: notice.route, language: notice.language, in: plan)
                {
                    $0 == old.page ? old : nil
                }
                for reference in notice.clauses.references.compactMap(others.checked) where reference.page == old.page {
                    guard let anchor = reference.anchor, let fate = redline.fate(ofClause: anchor) else { continue }
                    fates[numbers.old[anchor] ?? anchor] = fate
                }
                let name =
                    planned.route.source.quoted(limit: 100) + (version.map { ", in its version \($0.id)," } ?? "")
                let remedy = version == nil ? "correct it there" : "release both notices together"
                warnings += fates.sortedByBytes(of: \.key).map { number, fate in
                    let message =
                        "\(name) cites clause \(number.printable), which \(fate.printable); keep the number, or \(remedy)"
                    return Diagnostic(.warning, .citedClause, message, file: release.candidate.source)
                }
            }
        }
        return warnings
    }

    /// What a notice's page shows on a day or later, but for what is being released of it.
    private func texts(of planned: PlannedNotice, from day: CalendarDay) -> [(Notice, FrozenVersion?)] {
        let replaced = releasedFrom[planned.route.source]
        guard let archive = plan.archive(of: planned.route) else {
            let source = ReleaseReading.source(planned, with: reading.inputs.makeConverter(), inputs: reading.inputs)
            return replaced == nil ? source.map { [($0, nil)] } ?? [] : []
        }
        let days = Set([day] + archive.versions.map(\.effective).filter { $0 > day }).sorted()
        return days.compactMap { day in
            guard let index = archive.inForce(on: day) else { return nil }
            if let replaced, (archive.all[index].effective...day).contains(replaced) { return nil }
            return reading.dated.version(index, of: archive).map { ($0, archive.all[index]) }
        }
    }
}
