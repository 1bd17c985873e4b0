import NoticeConversion
import NoticeText
import SiteContent

/// What a build says of a source that no longer agrees with its newest release.
package struct SourceDrift {
    let source: Notice
    let newest: FrozenVersion
    let today: CalendarDay

    package init(source: Notice, newest: FrozenVersion, today: CalendarDay) {
        self.source = source
        self.newest = newest
        self.today = today
    }

    private var name: String { source.route.source.asShellWord }

    var ofWording: Diagnostic {
        let stated = source.settings.revision.effective
        let isDated = stated.map { $0 >= today && $0 >= newest.effective } == true
        let message =
            "this differs from its newest release, \(newest.id), and the site shows only released wording; publish it "
            + "with 'smallprint release \(name)\(isDated ? "" : " --effective DATE")', or preview it with --drafts"
        return Diagnostic(
            .warning, .unreleasedChange, message, file: source.route.source, at: SourcePosition(line: 1, column: 1))
    }

    /// It is `nil` unless the same wording has been given another date, in its front matter or on the command line.
    package func ofDate(_ stated: CalendarDay?, isTyped: Bool = false) -> Diagnostic? {
        let known = [newest.effective] + (isTyped ? [] : [newest.statedDate] + newest.formerDates.map(\.day))
        guard let stated, !known.contains(stated) else { return nil }
        let remedy =
            newest.effective > today
            ? "to move the date, run 'smallprint amend \(name) \(newest.id) --effective \(stated)'"
            : "'smallprint amend' moves a date only until it has come, so \(isTyped ? "it stays" : "write that one again")"
        let message = "this date changes nothing, because the wording was released for \(newest.effective); \(remedy)"
        // Without a record, the date may be one that --effective overruled.
        return Diagnostic(
            newest.released == nil && !isTyped ? .note : .warning, .unreleasedChange, message,
            file: source.route.source,
            at: isTyped ? nil : source.settings.datePositions[.effective])
    }
}
