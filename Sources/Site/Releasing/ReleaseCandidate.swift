import NoticeConversion
import NoticeText
import SiteContent

/// A converted notice that is to be released, and the day on which it would take effect.
struct ReleaseCandidate {
    var notice: Notice
    let archive: NoticeArchive?
    /// It matters only if the notice has changed.
    let day: Result<CalendarDay, Diagnostic>
    /// The day on which the other notices are read, for its tags, references and links.
    let citingDay: CalendarDay
    /// The `effective` date in the front matter of the notice's own source.
    let statedDate: CalendarDay?
    /// The version of whose file it is a corrected copy.
    var original: FrozenVersion?
    /// Their files are relative to the content folder.
    var diagnostics: [Diagnostic] = []

    var source: String { notice.route.source }

    init(_ notice: Notice, of planned: PlannedNotice, options: Release.Options, session: ArchiveSession) {
        self.notice = notice
        archive = session.plan.archive(of: planned.route)
        statedDate = planned.settings.revision.effective
        let newest = archive?.versions.last
        let day = Result { () throws(Diagnostic) in try Self.day(of: notice, after: newest, options: options) }
        self.day = day
        // A date that was left over will be refused. Until then the notice is read as a build reads it.
        let isChosen = options.effective != nil || options.isBackdated || newest == nil
        citingDay =
            (try? day.get()).flatMap { isChosen || !session.isPast($0) ? $0 : nil }
            ?? max(session.today, newest?.effective ?? session.today)
    }

    private static func day(of notice: Notice, after newest: FrozenVersion?, options: Release.Options)
        throws(Diagnostic) -> CalendarDay
    {
        if let typed = options.effective { return try ArchiveSession.day(typed, language: notice.language) }
        guard let day = notice.settings.revision.effective else {
            let message =
                "a release needs the day on which it takes effect; give --effective, or 'effective:' in the front matter"
            throw Diagnostic(.error, .cannotRelease, message)
        }
        // The date was most likely left over from an earlier release.
        if let newest, day < newest.effective, options.olderText == nil {
            let message =
                "'effective' is \(day), before the newest release, \(newest.id); change it, or give --effective if this "
                + "version is meant to come first"
            throw Diagnostic(.error, .cannotRelease, message, at: notice.settings.datePositions[.effective])
        }
        return day
    }
}
