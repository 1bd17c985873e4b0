import NoticeSite
import NoticeText
import SiteContent
import SystemAccess

/// One run of a command that reads or adds to the archive. It holds the content's lock, so that two commands at once
/// cannot both take one id.
struct ArchiveSession {
    let inputs: SiteInputs
    let contentPath: String
    var log: DiagnosticLog
    /// What is to be added to the archive. After an error, none of it is.
    var files: [ArchiveWriter.File] = []

    var plan: SitePlan { inputs.plan }
    var today: CalendarDay { inputs.now.day }

    /// The report counts the files as written from the moment at which they can no longer be lost.
    static func run(_ options: BuildOptions, writes: Bool, _ work: (inout ArchiveSession) throws(Diagnostic) -> Void)
        -> BuildReport
    {
        var log = DiagnosticLog(contentFolder: options.content)
        var report = BuildReport()
        do throws(FileError) {
            // Planning says what is wrong with a folder that cannot be opened.
            var writer: ArchiveWriter?
            if let content = try? Folder(options.content) {
                writer = try ArchiveWriter(locking: content, forWriting: writes)
            }
            defer { writer?.unlock() }
            let files = plan(options, log: &log, work)
            if writes, !log.hasErrors, !files.isEmpty {
                try writer?.commit(files)
                report.written = files.count
                try writer?.finish()
            }
        } catch {
            log.add([Diagnostic(error)])
        }
        if log.hasErrors { report.outcome = log.couldNotRun ? .couldNotRun : .failed }
        log.finish(&report)
        return report
    }

    private static func plan(
        _ options: BuildOptions, log: inout DiagnosticLog, _ work: (inout ArchiveSession) throws(Diagnostic) -> Void
    ) -> [ArchiveWriter.File] {
        var planning = log
        let inputs = SiteInputs(options, writesSite: false, log: &planning)
        // The warnings of other notices are the build's to give.
        log.configuration = planning.configuration
        log.add(planning.errors)
        guard let inputs, !log.hasErrors else { return [] }
        var session = ArchiveSession(inputs: inputs, contentPath: options.content, log: log)
        do {
            try work(&session)
        } catch {
            session.log.add([error])
        }
        log = session.log
        return session.files
    }

    /// Whether a day lies so far back that it is over everywhere. Today in UTC is still yesterday for some.
    func isPast(_ day: CalendarDay) -> Bool { day.daysSince1970 < today.daysSince1970 - 1 }

    /// A refusal about a file of the content.
    func refusal(_ message: String, about file: String) -> Diagnostic {
        Diagnostic(.error, .cannotRelease, message, file: FileSystem.join(contentPath, file))
    }

    /// Why a material change may not take effect on `day`, if the terms promise more notice.
    func shortNotice(of source: String, until day: CalendarDay) -> String? {
        guard let promised = plan.configuration.settings(for: source).noticeDays, promised > 0,
            day.daysSince1970 - today.daysSince1970 < promised,
            let first = CalendarDay(secondsSince1970: Double((today.daysSince1970 + promised) * 86400))
        else { return nil }
        return
            "'notice_days' promises \(promised.counting("day")) of notice before a material change, and \(day) gives "
            + "less; choose \(first) or later"
    }

    static func day(_ typed: String, language: LanguageTag?) throws(Diagnostic) -> CalendarDay {
        if let day = try? TypedDate.day(in: typed, language: language) { return day }
        throw Diagnostic(
            .error, .invalidConfiguration, "--effective needs one clear day such as 2026-03-04, not \(typed.quoted())")
    }

    /// The notice that the user named, whether or not it is published.
    func notice(named name: String) throws(Diagnostic) -> PlannedNotice {
        let spellings = spellings(of: name)
        let all = plan.notices + plan.keptBack
        if let found = spellings.lazy.compactMap({ path in all.first { $0.route.source == path } }).first {
            return found
        }
        let sources = plan.notices.map(\.route.source)
        let near =
            sources.first { spellings.contains($0.removingPathExtension) } ?? spellings[0].nearest(among: sources)
        let remedy =
            near.map { "did you mean '\($0)'?" } ?? "give its path in that folder, or name the folder with --content"
        throw Diagnostic(.error, .fileAccess, "'\(contentPath)' has no such notice; \(remedy)", file: name)
    }

    /// The archive of the notice that the user named, also by a name that it no longer has.
    func archive(named name: String) throws(Diagnostic) -> NoticeArchive {
        let spellings = spellings(of: name)
        let named =
            plan.archives.first { spellings.contains($0.source) }
            ?? plan.archives.first { $0.past.sources.contains(where: spellings.contains) }
        if let named { return named }
        let source = try notice(named: name).route.source
        throw refusal(
            "this notice has not been released, so it has no versions; start with 'smallprint release "
                + "\(source.asShellWord)'", about: source)
    }

    /// The paths in the content folder that a name may mean, with or without that folder in front.
    private func spellings(of name: String) -> [String] {
        let (folder, file) = FileSystem.split(name)
        let inner = try? FileSystem.realPath(folder).path(inside: FileSystem.realPath(contentPath))
        let plain = String(utf8: name.utf8.map { $0 == UInt8(ascii: "\\") ? UInt8(ascii: "/") : $0 })
            .removingDotSegments().path
        return [inner.map { FileSystem.join($0, file) }, plain].compactMap { $0 }
    }
}
