import NoticeChecks
import NoticeConversion
import NoticeDiff
import NoticeSite
import NoticeText
import SiteContent
import SystemAccess

/// What speaks against a new version, given its date and the versions around it.
struct ReleaseRules {
    /// A notice may be updated this long before it takes effect, to give its readers time.
    private static let usualNotice = 60

    private let notice: Notice
    private let version: FrozenVersion
    private let released: [FrozenVersion]
    private let previous: FrozenVersion?
    private let options: Release.Options
    private let session: ArchiveSession
    private var found: [Diagnostic] = []

    private var day: CalendarDay { version.effective }
    private var name: String { notice.route.source.asShellWord }

    /// `previous` is the index of the version that the new one follows.
    init(
        _ candidate: ReleaseCandidate, as version: FrozenVersion, after previous: Int?, options: Release.Options,
        session: ArchiveSession
    ) {
        notice = candidate.notice
        self.version = version
        released = candidate.archive?.versions ?? []
        self.previous = previous.flatMap { candidate.archive?.versions[$0] }
        self.options = options
        self.session = session
    }

    mutating func objections(reader: inout VersionReader) throws(Diagnostic) -> [Diagnostic] {
        checkDay()
        guard let previous else {
            checkDateLines(after: nil)
            return found
        }
        let earlier = try reader.document(of: previous, seenFrom: notice.route.output)
        checkDateLines(after: earlier)
        let later = released.filter { $0.effective > day }
        if later.first.map({ $0.effective > session.today }) == true {
            try compare(with: later, base: phrases(of: earlier, in: previous), reader: &reader)
        }
        return found
    }

    private mutating func checkDay() {
        let isHistory = options.olderText != nil && options.effective != nil && session.isPast(day)
        guard !released.isEmpty, !isHistory else { return }
        let position = options.effective == nil ? notice.settings.datePositions[.effective] : nil
        if session.isPast(day), !options.isBackdated {
            let message =
                "this would publish new wording as in force since \(day), which is in the past; give the day on which it "
                + "takes effect, as in --effective \(session.today), or --backdate if it really has applied since then"
            found.append(Diagnostic(.error, .cannotRelease, message, at: position))
        } else if version.isMaterial, released[0].effective <= session.today || day > released[0].effective,
            let message = session.shortNotice(of: notice.route.source, until: day)
        {
            found.append(Diagnostic(.error, .cannotRelease, message + ", or --editorial if it is none", at: position))
        }
    }

    /// Holds lines such as "Last updated: 4 May 2026" to the dates of the release.
    private mutating func checkDateLines(after earlier: Document?) {
        for kind in DeclaredDate.Kind.allCases {
            let word = kind.word
            let stated = kind.statements(in: notice.conversion.document, language: notice.language)
            let before = earlier.map { kind.statements(in: $0, language: previous?.language) } ?? []
            guard let first = stated.first, !stated.contains(where: { $0.day == day }) else { continue }
            let isKept = before.contains { $0.day == first.day }
            let problem: String
            if word == .updated, let updated = version.updated, !stated.contains(where: { $0.day == updated }) {
                problem = "'updated' is \(updated)"
            } else if isKept, !version.isMaterial || previous?.effective == day {
                // A correction leaves the dates as they are.
                continue
            } else if word == .updated, !isKept, version.updated != nil || isPlausibleUpdate(first.day) {
                continue
            } else {
                problem = "this version takes effect on \(day)"
            }
            let message =
                "\(problem), but the notice says \(first.text.quoted())\(isKept ? ", as the version before did" : ""); make them agree"
            let position = notice.settings.datePositions[word] ?? notice.settings.datePositions[.effective]
            found.append(Diagnostic(.warning, .dateMismatch, message, about: first.text, at: position))
        }
    }

    private func isPlausibleUpdate(_ updated: CalendarDay) -> Bool {
        updated <= day && updated.daysSince1970 >= min(day, session.today).daysSince1970 - Self.usualNotice
    }

    /// A version that comes before upcoming ones must have none of their changes, and they must have all of its.
    private mutating func compare(with upcoming: [FrozenVersion], base: PhraseCounts, reader: inout VersionReader)
        throws(Diagnostic)
    {
        guard let previous else { return }
        let own = phrases(of: notice.conversion.document, in: version)
        let added = Set(own.gains(over: base))
        let removed = Set(base.gains(over: own))
        var corrections: Set<PhraseCounts.Phrase> = []
        var before = base
        for (index, next) in upcoming.enumerated() {
            let theirs = phrases(of: try reader.document(of: next, seenFrom: notice.route.output), in: next)
            // The correction that the remedy asks for is in both.
            if index > 0, !next.isMaterial, upcoming[index - 1].effective == next.effective {
                corrections.formUnion(theirs.gains(over: before))
            }
            before = theirs
            guard index + 1 == upcoming.count || upcoming[index + 1].effective != next.effective else { continue }
            let announced = theirs.gains(over: base).filter { !corrections.contains($0) }
            let early = announced.filter(added.contains)
            let correctNext = "run 'smallprint release \(name) --effective \(next.effective) --editorial'"
            if let example = early.first {
                let frozen = FileSystem.join(session.contentPath, previous.file).asShellWord
                let message =
                    "this would put in force on \(day) what is announced for \(next.effective), such as "
                    + "\(example.text.quoted()). To correct both versions, first \(correctNext); then copy \(frozen) to "
                    + "fix.html, make the same correction there, and run 'smallprint release \(name) --from fix.html "
                    + "--effective \(day) --editorial'. To bring the announced change forward, use 'smallprint amend'"
                let isSure = 2 * early.count > announced.count && options.olderText == nil
                return found.append(
                    Diagnostic(isSure ? .error : .warning, isSure ? .cannotRelease : .upcomingVersion, message))
            }
            if let example = theirs.gains(over: own).first(where: removed.contains) {
                let message =
                    "this change would be undone on \(next.effective), because the version for that day still has "
                    + "\(example.text.quoted()). To correct both versions, first make the correction in the upcoming "
                    + "wording and \(correctNext); then release this text with --from"
                return found.append(Diagnostic(.warning, .upcomingVersion, message))
            }
        }
    }

    /// Each version has dates of its own, so the lines that state them are left out.
    private func phrases(of document: Document, in version: FrozenVersion) -> PhraseCounts {
        let lines = DeclaredDate.Kind.allCases.flatMap { $0.statements(in: document, language: version.language) }.map(
            \.text)
        var wording = document
        wording.blocks.removeAll { block in lines.contains { block.runs?.text.trimmed.hasPrefix($0) == true } }
        let files = version.files.sortedByBytes(of: \.key).map { "\($0.key) \($0.value.prefix(12))" }
        return PhraseCounts(wording, extras: [version.title] + files)
    }
}
