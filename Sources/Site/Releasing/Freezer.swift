import NoticeDiff
import NoticeSite
import NoticeText
import SiteContent
import SystemAccess

/// Turns a converted notice into the files of a new version. It writes nothing itself.
struct Freezer {
    struct Result {
        let candidate: ReleaseCandidate
        var outcome: Release.Outcome
        /// There are none if nothing has changed.
        var files: [ArchiveWriter.File] = []
        /// The index of the version that it follows, and how it differs from that.
        var previous: (index: Int, redline: Redline?)?
        /// Their files are relative to the content folder.
        var diagnostics: [Diagnostic] = []
    }

    private let session: ArchiveSession
    private let options: Release.Options
    private var reader: ContentReader
    private var versions: VersionReader
    private var plan: SitePlan { session.plan }
    /// Only the notices in this language get the summary.
    var summaryLanguage: LanguageTag?

    init(_ session: ArchiveSession, options: Release.Options) {
        self.session = session
        self.options = options
        reader = ContentReader(session.inputs.content)
        versions = VersionReader(session.inputs)
    }

    /// `original` is what the notice translates, if it is a translation.
    mutating func freeze(_ candidate: ReleaseCandidate, translating original: TranslatedVersion?) -> Result {
        var result = Result(candidate: candidate, outcome: Release.Outcome(source: candidate.source))
        do {
            try freeze(into: &result, translating: original)
        } catch {
            result.diagnostics.append(error)
        }
        result.diagnostics = (candidate.diagnostics + result.diagnostics).map { $0.naming($0.file ?? candidate.source) }
        return result
    }

    private mutating func freeze(into result: inout Result, translating original: TranslatedVersion?) throws(Diagnostic)
    {
        let candidate = result.candidate
        let notice = candidate.notice
        let released = candidate.archive?.versions ?? []
        let files = try notice.linkedFiles(in: plan, reader: &reader)
        let hashes = files.mapValues(SHA256.hex)
        // The same wording brings a withdrawn notice back.
        let end = options.notices.isEmpty ? nil : released.last?.end?.day
        let isRevival = end.map { $0 <= candidate.citingDay } == true
        if options.olderText == nil, !isRevival, let newest = released.last,
            try !compare(files: hashes, with: released.count - 1, into: &result)
        {
            let drift = SourceDrift(source: notice, newest: newest, today: session.today)
            let asked = options.effective == nil ? notice.settings.revision.effective : try candidate.day.get()
            result.diagnostics += [drift.ofDate(asked, isTyped: options.effective != nil)].compactMap { $0 }
            return
        }
        let day = try candidate.day.get()
        let previous = released.lastIndex { $0.effective <= day }
        if previous != result.previous?.index {
            (result.previous, result.outcome) = (nil, Release.Outcome(source: candidate.source))
            if let previous, try !compare(files: hashes, with: previous, into: &result), !isRevival { return }
        }

        var version = describe(candidate, on: day, files: hashes)
        guard session.inputs.content.status(version.file) == nil else {
            throw Diagnostic(
                .error, .cannotRelease, "something is here already, and a release overwrites nothing; move it away",
                file: version.file)
        }
        let bytes = try seal(&version, around: notice.conversion.document)
        result.outcome.version = version
        if version.summary == nil, options.summary?.trimmed.isEmpty == false {
            let message =
                "the summary is taken to be in \(summaryLanguage?.description ?? "en"), so this version has none; add its own with "
                + "'smallprint amend \(candidate.source.asShellWord) \(version.id) --summary TEXT'"
            result.diagnostics.append(Diagnostic(.note, .missingTranslation, message))
        }
        var rules = ReleaseRules(candidate, as: version, after: previous, options: options, session: session)
        result.diagnostics += try rules.objections(reader: &versions)
        let stored = files.sortedByBytes(of: \.key).map { (path: version.storedFile($0.key), bytes: $0.value) }
        var seen: Set<String> = []
        result.files = stored.filter { session.inputs.content.status($0.path) == nil && seen.insert($0.path).inserted }
        var entry = entry(for: version, of: candidate)
        if let original {
            result.diagnostics += original.differences(from: notice)
            entry.values[.translates] = inheritedOriginal(of: result, as: version) ?? original.id
        }
        let record = plan.record(
            of: notice.route, in: candidate.archive, adding: [entry],
            at: session.inputs.now)
        result.files += [(version.file, bytes)] + [record].compactMap { $0 }
    }

    /// A release that is editorial, or that changes no word, still translates what the version before it did.
    private func inheritedOriginal(of result: Result, as version: FrozenVersion) -> String? {
        guard let (index, redline) = result.previous, !version.isMaterial || redline?.changesWords != true,
            let earlier = result.candidate.archive?.versions[index],
            let archive = result.candidate.notice.placement?.original.flatMap({ plan.archive(at: plan.page(of: $0)) })
        else { return nil }
        return archive.index(translatedBy: earlier).map { archive.all[$0].id }
    }

    /// Returns whether the notice differs from one of its versions.
    private mutating func compare(files: [String: String], with index: Int, into result: inout Result)
        throws(Diagnostic)
        -> Bool
    {
        guard let version = result.candidate.archive?.versions[index] else { return true }
        let notice = result.candidate.notice
        var comparison = try ReleaseComparison(notice, files: files, with: version, reader: &versions)
        // A new `language` of the site alone is no reason to release every notice.
        if !options.notices.isEmpty, notice.language?.description ?? "en" != version.language?.description {
            comparison.others.append("its language")
        }
        result.previous = (index, comparison.redline)
        result.outcome.previous = version.id
        result.outcome.changes = comparison.others.map { "  Changed: " + $0 } + (comparison.redline?.lines() ?? [])
        return comparison.isChanged
    }

    /// Ids order the versions of one day, and a version whose date was moved keeps the id that it had.
    private func newID(on day: CalendarDay, in archive: NoticeArchive?) -> String {
        let all = archive?.all ?? []
        let date = (all.filter { $0.effective == day }.map { NoticeVersion.order(of: $0.id).0 } + [day.description])
            .max()
        let taken = all.map { NoticeVersion.order(of: $0.id) }.filter { $0.0 == date }.map(\.1).max()
        return (date ?? "") + (taken.map { "-\($0 + 1)" } ?? "")
    }

    private func describe(_ candidate: ReleaseCandidate, on day: CalendarDay, files: [String: String]) -> FrozenVersion
    {
        let notice = candidate.notice
        let settings = notice.settings
        let document = notice.conversion.document
        var version = FrozenVersion(
            id: newID(on: day, in: candidate.archive), effective: day, source: candidate.source.precomposed,
            page: notice.route.output, title: notice.title)
        version.file = plan.archiveFolder(for: notice.route) + "/\(version.id).html"
        version.files = files
        let links = plan.rewriter(on: notice.route.output)
        for link in notice.conversion.links where link.destination.kind == .web {
            let address = link.destination.address.splittingAddress().path
            guard let path = candidate.original?.fullAddresses[address] ?? links.file(at: link.destination) else {
                continue
            }
            if files[path] != nil { version.fullAddresses[address] = path }
        }
        version.description = settings.summary
        version.language = notice.language
        version.direction = settings.direction ?? document.direction
        version.updated = settings.revision.updated
        version.version = settings.revision.version
        if notice.language?.primary ?? "en" == summaryLanguage?.primary ?? "en" {
            version.summary = options.summary.map(\.trimmed).flatMap { $0.isEmpty ? nil : $0 }
        }
        version.isMaterial = !options.isEditorial
        let apps = notice.conversion.links.filter { $0.destination.kind == .app }
        version.schemes = Set(apps.compactMap { Destination.scheme(of: $0.destination.address) }).sorted()
        version.wordingSHA256 = SHA256.hex(of: Wording.digestInput(of: document))
        return version
    }

    private func entry(for version: FrozenVersion, of candidate: ReleaseCandidate) -> RecordEntry {
        let values: [RecordEntry.Key: String?] = [
            .id: version.id, .stated: candidate.statedDate?.description, .sha256: version.seal,
        ]
        let place = RecordEntry.place(of: candidate.notice.route, style: plan.configuration.urls)
        var entry = RecordEntry(.release, at: session.inputs.now, values.merging(place) { $1 })
        entry.citations = candidate.original?.citations ?? [:]
        for (page, anchor, citation) in candidate.notice.clauses.cited {
            guard let other = plan.routes.notice(at: page) else { continue }
            entry.citations[other.source.precomposed + "#" + anchor] = citation
        }
        return entry
    }

    /// The bytes of the version's file, once it is sure that a build will read them as the notice reads now.
    private func seal(_ version: inout FrozenVersion, around document: Document) throws(Diagnostic) -> [UInt8] {
        var html: [UInt8] = []
        HTMLWriter.write(document, into: &html)
        let bytes = version.sealed(around: html)
        let back = try VersionReader.conversion(
            of: NoticeSource(frozen: bytes), schemes: version.schemes, styles: .normalize)
        guard SHA256.hex(of: Wording.digestInput(of: back.lines)) == version.wordingSHA256 else {
            let place = Redline(from: document, to: back.document, keepsContext: false).lines()
            let message =
                "the frozen page would not read exactly as this notice does; simplify the passage that differs: "
            throw Diagnostic(.error, .cannotRelease, message + place.prefix(3).map(\.trimmed).joined(separator: " "))
        }
        return bytes
    }
}
