import NoticeConversion
import NoticeDiff
import NoticeText
import SiteContent

/// The archives whose notice has gone from the content without a word, and so may only have been renamed.
package struct LostNotices: Sendable {
    private var lost: [(archive: NoticeArchive, phrases: PhraseCounts)] = []

    package init(_ inputs: SiteInputs) {
        var reader = VersionReader(inputs)
        for archive in inputs.plan.archives where archive.owner == nil && !archive.wasShownWithdrawn {
            guard let last = archive.versions.last, last.end == nil,
                let document = try? reader.document(of: last, seenFrom: last.page)
            else { continue }
            lost.append((archive, PhraseCounts(document)))
        }
    }

    /// An error if a notice that has no archive plainly is one of these.
    package func claim(on notice: Notice) -> Diagnostic? {
        guard !lost.isEmpty else { return nil }
        let phrases = PhraseCounts(notice.conversion.document)
        for (archive, released) in lost {
            let last = archive.all[archive.shown]
            let resemblance = phrases.resemblance(to: released)
            let signs = [
                last.title.folded == notice.title.folded && last.language?.primary == notice.language?.primary ?? "en",
                resemblance >= 0.55, resemblance >= 0.9,
            ]
            // Before there were records, deleting its source was the way to withdraw a notice.
            guard signs.count(where: { $0 }) >= (archive.hasRecord ? 1 : 2) else { continue }
            let message =
                "this looks like \(archive.source.quoted(limit: 100)), which was released and is gone; if it is that "
                + "notice, \(archive.joiningAdvice); if not, run 'smallprint withdraw \(archive.source.asShellWord)'"
            return Diagnostic(.error, .movedNotice, message, file: notice.route.source)
        }
        return nil
    }
}
