import NoticeText
import PublishedSite
import SystemAccess

/// The differences in wording between two built sites. Only pages whose bytes differ are converted.
package struct SiteComparison: Sendable {
    package enum Format: String, Sendable, CaseIterable {
        case text, markdown, html, json
    }

    /// What makes two sites different.
    package enum Threshold: String, Sendable, CaseIterable {
        case wording
        /// Also emphasis, the words that carry a link, images and linked files.
        case any
        /// Only wording that changed while its dates and version stayed the same, and faults of the archive.
        case undated

        func isMet(by notice: NoticeDifference) -> Bool {
            switch self {
            case .wording: notice.status != .unchanged && !notice.hasOnlyMoved
            case .any: notice.status != .unchanged || notice.looksDifferent
            case .undated: notice.isUndated
            }
        }

        func isMet(by version: VersionDifference) -> Bool {
            self == .any || version.isFault
        }
    }

    /// The pages that could not be read back. A comparison without them would hide changes.
    package struct Failure: Error {
        package let diagnostics: [Diagnostic]
    }

    /// By path. Notices with nothing to report are left out.
    let notices: [NoticeDifference]
    let unchangedCount: Int
    /// What happened in the archive, by path.
    let versions: [VersionDifference]

    package let isDifferent: Bool

    /// With `keepsContext`, which the HTML report needs, the whole of each changed or added notice stays in memory.
    package init(
        from old: BuiltPages, to new: BuiltPages, threshold: Threshold = .wording, keepsContext: Bool = true
    ) throws(Failure) {
        let all = (PagePairs.ofNotices(from: old, to: new) + PagePairs.ofVersions(from: old, to: new))
            .sorted { $0.page.html.utf8.lexicographicallyPrecedes($1.page.html.utf8) }
        let results = Parallel.map(count: all.count) { index -> Result<NoticeDifference, Diagnostic> in
            var notice = all[index]
            do throws(Diagnostic) {
                try notice.read(from: old, and: new, keepsContext: keepsContext && notice.page.versionOf == nil)
                return .success(notice)
            } catch {
                return .failure(error)
            }
        }
        let faults = results.compactMap { if case .failure(let fault) = $0 { fault } else { nil } }
        guard faults.isEmpty else { throw Failure(diagnostics: faults) }
        let pages = results.compactMap { try? $0.get() }
        let inForce = [old, new].map { PublishedVersions(in: $0.folder) }
        let versions = pages.filter { $0.page.versionOf != nil }
            .compactMap { VersionDifference($0, from: inForce[0], to: inForce[1]) }
        var read = pages.filter { $0.page.versionOf == nil }
        let renumbered = read.filter { $0.redline?.succession.moves.isEmpty == false }.map { ($0.old?.html ?? "", $0) }
        let others = Dictionary(renumbered) { first, _ in first }
        for index in read.indices where !others.isEmpty { read[index].findStaleReferences(to: others) }
        self.init(read: read, versions: versions, threshold: threshold)
    }

    /// Compares two notices that are in no site, as if each were a site's only page.
    package init(
        from old: (page: Manifest.Page, document: Document, notes: SourceNotes),
        to new: (page: Manifest.Page, document: Document, notes: SourceNotes),
        threshold: Threshold, keepsContext: Bool
    ) {
        var notice = NoticeDifference(from: old.page, to: new.page)
        notice.compare(old.document, with: new.document, notes: (old.notes, new.notes), keepsContext: keepsContext)
        self.init(read: [notice], versions: [], threshold: threshold)
    }

    private init(read: [NoticeDifference], versions: [VersionDifference], threshold: Threshold) {
        self.versions = versions
        notices = read.filter {
            $0.status != .unchanged || $0.looksDifferent || !$0.details.isEmpty || !$0.staleReferences.isEmpty
                || !$0.comments.isEmpty
        }
        unchangedCount = read.count { $0.status == .unchanged }
        isDifferent = read.contains(where: threshold.isMet) || versions.contains(where: threshold.isMet)
    }

    /// Colour applies only to text.
    package func report(as format: Format, usesColor: Bool = false) -> [UInt8] {
        let report =
            switch format {
            case .text: LineReport(style: usesColor ? .coloredText : .text).write(self)
            case .markdown: LineReport(style: .markdown).write(self)
            case .html: HTMLReport.write(self)
            case .json: JSONReport.write(self)
            }
        return report.spellingOutSteeringCharacters(sparingEscape: format == .text && usesColor) { code in
            format == .json ? "\\u" + code : "⟨U+\(code)⟩"
        }
    }

    /// Such as "1 notice changed, 2 added, 5 unchanged."
    package var summary: String {
        let counts = VersionDifference.Status.allCases.map { status in (status, versions.count { $0.status == status })
        }
        let archive = counts.filter { $0.1 > 0 }.map { "\($1.counting("version")) \($0.rawValue)" }
        return summaryOfNotices + (archive.isEmpty ? "" : " Archive: \(archive.joined(separator: ", ")).")
    }

    private var summaryOfNotices: String {
        let restyled = notices.count { $0.status == .unchanged && $0.looksDifferent }
        let aside = restyled == 0 ? "" : " Emphasis, form, links or files differ in \(restyled)."
        guard notices.contains(where: { $0.status != .unchanged }) else {
            let total = unchangedCount.counting("notice")
            return restyled == 0 ? "No differences in the wording of \(total)." : "Same wording in \(total)." + aside
        }
        let counts = NoticeDifference.Status.allCases.map { ($0, count(of: $0)) }.filter { $0.1 > 0 }
        return counts.enumerated().map { ($0 == 0 ? $1.1.counting("notice") : String($1.1)) + " " + $1.0.rawValue }
            .joined(separator: ", ") + "." + (restyled == 0 ? "" : String(aside.dropLast()) + " of the unchanged.")
    }

    /// The summary after the warnings, which a Word document has no place for.
    package var brief: String {
        let warnings = notices.flatMap { notice in notice.warnings.map { "\(notice.page.html): \($0)" } }
        let lines = (warnings + versions.map(\.phrase) + [summary]).map(\.printable).joined(separator: "\n")
        return String(utf8: Array(lines.utf8).spellingOutSteeringCharacters(sparingEscape: false) { "⟨U+\($0)⟩" })
    }

    func count(of status: NoticeDifference.Status) -> Int {
        status == .unchanged ? unchangedCount : notices.count { $0.status == status }
    }
}
