import NoticeChecks
import NoticeSite
import NoticeText
import SiteContent

/// One run of `amend` or `withdraw`. Both add to a notice's record, and leave its frozen files as they are.
package struct Repair {
    package struct Options: Sendable {
        package var site = BuildOptions()
        package var notice = ""
        package var id: String?
        /// As it was typed.
        package var effective: String?
        package var summary: String?
        package var isMaterial: Bool?
        /// The id of the original's version that a translation's version stands for.
        package var translates: String?

        package var asksForChange: Bool { effective != nil || summary != nil || isMaterial != nil || translates != nil }

        package init() {}
    }

    private let options: Options
    private let session: ArchiveSession
    private let archive: NoticeArchive
    private var entries: [RecordEntry] = []
    /// What was done, a sentence each.
    private var done: [String] = []

    private var name: String { archive.source.asShellWord }

    package static func amend(_ options: Options) -> (report: BuildReport, done: [String]) {
        run(options) { repair throws(Diagnostic) in try repair.amend() }
    }

    package static func withdraw(_ options: Options) -> (report: BuildReport, done: [String]) {
        run(options) { repair throws(Diagnostic) in
            if let id = options.id { try repair.takeBack(repair.index(of: id)) } else { try repair.end() }
        }
    }

    private static func run(_ options: Options, _ work: (inout Repair) throws(Diagnostic) -> Void) -> (
        report: BuildReport, done: [String]
    ) {
        var done: [String] = []
        let report = ArchiveSession.run(options.site, writes: true) { session throws(Diagnostic) in
            var repair = Repair(options: options, session: session, archive: try session.archive(named: options.notice))
            try work(&repair)
            let archive = repair.archive
            let record = session.plan.record(
                of: archive.owner, in: archive, adding: repair.entries, at: session.inputs.now)
            session.files = [record].compactMap { $0 }
            let place =
                record == nil
                ? "The record says this already, so nothing was written." : "Recorded where \(archive.source) is."
            done = repair.done.isEmpty ? [place] : repair.done
        }
        return (report, done)
    }

    private mutating func amend() throws(Diagnostic) {
        guard let id = options.id else {
            if !options.asksForChange { return }
            throw refusal("name the version after the notice; \(choices)")
        }
        let index = try index(of: id)
        let version = archive.versions[index]
        if let summary = options.summary?.trimmed, summary != version.summary ?? "" {
            add(.amend, [.id: id, .summary: summary], "Corrected the summary of \(archive.source) \(id).")
        }
        if let isMaterial = options.isMaterial, isMaterial != version.isMaterial {
            let kind = isMaterial ? "a material change" : "an editorial change"
            add(.amend, [.id: id, .material: String(isMaterial)], "Marked \(archive.source) \(id) as \(kind).")
        }
        if let wanted = options.translates, wanted != version.translates {
            let plan = session.plan
            guard
                let original = plan.languages.placements[archive.owner?.source ?? ""]?.original.flatMap({
                    plan.archive(at: plan.page(of: $0))
                })
            else { throw refusal("this is no translation of a released notice; leave out --translates") }
            guard original.versions.contains(where: { $0.id == wanted }) else {
                throw refusal("'\(original.source)' has no version \(wanted.quoted()); \(Self.choices(in: original))")
            }
            add(
                .amend, [.id: id, .translates: wanted],
                "Recorded that \(archive.source) \(id) translates \(original.source) \(wanted).")
        }
        if let day = try typedDay(), day != version.effective { try move(index, to: day) }
    }

    /// The corrections of a version move with it.
    private mutating func move(_ index: Int, to day: CalendarDay) throws(Diagnostic) {
        let date = archive.versions[index].effective
        try requireUpcoming(index, "its date cannot move")
        guard !session.isPast(day) else { throw refusal("\(day) is in the past; choose \(session.today) or later") }
        let moved = archive.versions.filter { $0.effective == date }
        let range = min(date, day)...max(date, day)
        if let other = archive.versions.first(where: { $0.effective != date && range.contains($0.effective) }) {
            throw refusal(
                "version \(other.id) takes effect on \(other.effective), and versions keep their order; choose a day "
                    + (day < date ? "after that" : "before that, or move that version first"))
        }
        if let end = archive.versions.lazy.compactMap(\.end?.day).first(where: range.contains) {
            throw refusal("the notice is withdrawn on \(end), and the version cannot move past that day; withdraw it")
        }
        let isMaterial = moved.contains { $0.id == options.id ? options.isMaterial ?? $0.isMaterial : $0.isMaterial }
        if day < date, isMaterial, archive.versions[0].effective != date,
            let problem = session.shortNotice(of: archive.source, until: day)
        {
            throw refusal(problem)
        }
        var reader = VersionReader(session.inputs)
        let last = moved[moved.count - 1]
        let wording = try reader.document(of: last, seenFrom: last.page)
        let lines = DeclaredDate.Kind.effective.statements(in: wording, language: last.language)
        if let stated = lines.first(where: { $0.day == date }) {
            throw refusal(
                "its frozen wording says \(stated.text.quoted()), so it cannot move; run 'smallprint withdraw \(name) "
                    + "\(moved[0].id)', correct that line, and release it for \(day)")
        }
        for version in moved {
            add(
                .amend, [.id: version.id, .effective: day.description],
                "Moved \(archive.source) \(version.id) from \(date) to \(day). It keeps its id and its address.")
        }
    }

    /// The later corrections of a version hold its changes too, and go with it.
    private mutating func takeBack(_ index: Int) throws(Diagnostic) {
        try requireUpcoming(index, "it cannot be taken back")
        let taken = archive.versions[index...].prefix { $0.effective == archive.versions[index].effective }
        let later = archive.versions[taken.endIndex...]
        if taken.contains(where: \.isMaterial), let next = later.first, !next.isMaterial {
            throw refusal(
                "version \(next.id) would then bring this material change as an editorial one; withdraw that first, or "
                    + "run 'smallprint amend \(name) \(next.id) --material'")
        }
        for version in taken {
            add(
                .withdraw, [.id: version.id],
                "Withdrew \(archive.source) \(version.id). Its page says that it never took effect.")
        }
    }

    private mutating func end() throws(Diagnostic) {
        let day = try typedDay() ?? session.today
        guard let last = archive.versions.last else { throw refusal("every version has been withdrawn already") }
        if let end = last.end?.day, end <= session.today {
            throw refusal("this notice was withdrawn on \(end); to bring it back, release it again")
        }
        if last.effective > session.today, last.effective >= day || options.effective == nil {
            throw refusal(
                "version \(last.id) is still to come; take it back with 'smallprint withdraw \(name) \(last.id)', or end "
                    + "the notice on a later day with --effective")
        }
        // A notice whose source is gone has been shown as withdrawn for some time, and only its date is missing.
        guard day >= last.effective, !session.isPast(day) || archive.owner == nil else {
            throw refusal(
                "the notice was in force after \(day), and that cannot change; choose \(session.today) or later")
        }
        guard last.end?.day != day else { return }
        let sentence = "\(archive.source) no longer applies from \(day). Its versions stay published."
        add(.withdraw, [.effective: day.description], sentence)
    }

    private func index(of id: String) throws(Diagnostic) -> Int {
        if let index = archive.versions.firstIndex(where: { $0.id == id }) { return index }
        let isTakenBack = archive.all.contains { $0.id == id }
        throw refusal(
            isTakenBack
                ? "version \(id) was withdrawn; release it again" : "there is no version \(id.quoted()); \(choices)")
    }

    private var choices: String { Self.choices(in: archive) }

    private static func choices(in archive: NoticeArchive) -> String {
        "the newest ids are " + archive.all.suffix(5).reversed().map(\.id).joined(separator: ", ")
    }

    private func requireUpcoming(_ index: Int, _ consequence: String) throws(Diagnostic) {
        let version = archive.versions[index]
        guard version.effective <= session.today else { return }
        throw refusal(
            "version \(version.id) took effect on \(version.effective), so \(consequence); release a new version")
    }

    private func typedDay() throws(Diagnostic) -> CalendarDay? {
        guard let typed = options.effective else { return nil }
        return try ArchiveSession.day(typed, language: archive.all[archive.shown].language)
    }

    private func refusal(_ message: String) -> Diagnostic {
        session.refusal(message, about: archive.owner?.source ?? archive.folder)
    }

    private mutating func add(_ event: RecordEntry.Event, _ values: [RecordEntry.Key: String?], _ sentence: String) {
        entries.append(RecordEntry(event, at: session.inputs.now, values))
        done.append(sentence)
    }
}
