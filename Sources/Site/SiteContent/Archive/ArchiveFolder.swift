import NoticeText

/// One folder of `_versions`: its frozen files, as its record has since amended them.
struct ArchiveFolder: Sendable {
    /// In the content folder.
    let path: String
    let record: ArchiveRecord?
    /// In the order in which they take effect, with those that were taken back.
    private(set) var versions: [FrozenVersion]
    /// Where the record and the files disagree.
    private(set) var diagnostics: [Diagnostic] = []

    /// The name of the notice that it is named after.
    var name: String { path.path(inside: FrozenVersion.folder)?.precomposed ?? "" }

    /// The source that the record gave the notice last.
    var recordedSource: String? { record?.entries.lazy.compactMap { $0.values[.source] }.last }

    /// `damaged` are the files of the folder that could not be read, and have been reported already.
    init(_ path: String, versions: [FrozenVersion], record: ArchiveRecord?, damaged: Set<String>) {
        self.path = path
        self.record = record
        self.versions = versions
        var numbers = Dictionary(zip(versions.map(\.id), 0...)) { first, _ in first }
        // For each version, how many entries came before its release.
        var releases: [String: Int] = [:]
        var endings: [(day: CalendarDay, time: Moment?, place: Int)] = []
        for (place, entry) in (record?.entries ?? []).enumerated() {
            guard let id = entry.values[.id] else {
                guard entry.event == .withdraw, let day = entry.effective else { continue }
                // A new date takes the place of one that had not come yet.
                endings.removeAll { ending in entry.time.map { ending.day > $0.day } == true }
                endings.append((day, entry.time, place))
                continue
            }
            if entry.event == .release { releases[id] = place }
            if let number = numbers[id], entry.values[.sha256].map({ $0 == versions[number].seal }) != false {
                self.versions[number].apply(entry)
            } else if entry.event == .release, !damaged.contains("\(path)/\(id).html") {
                report(lost: id, isReplaced: numbers.removeValue(forKey: id) != nil)
            }
        }
        for version in versions where record != nil && releases[version.id] == nil {
            let message =
                "the record beside this version does not list it; restore \(ArchiveRecord.fileName), as with 'git "
                + "checkout', or move this file away and give it to 'smallprint release --from'"
            diagnostics.append(Diagnostic(.error, .editedVersion, message, file: version.file))
        }
        self.versions.sort { $0.order < $1.order }
        for ending in endings {
            let ended = self.versions.lastIndex {
                $0.takenBack == nil && ($0.effective, releases[$0.id] ?? 0) < (ending.day, ending.place)
            }
            if let ended { self.versions[ended].end = (ending.day, ending.time) }
        }
    }

    private mutating func report(lost id: String, isReplaced: Bool) {
        let message =
            isReplaced
            ? "this is not the version that the record lists under its name; restore that one, as with 'git checkout'"
            : "this version was released, and its file is missing; restore it, as with 'git checkout'. To take back an "
                + "upcoming version, then use 'smallprint withdraw'"
        diagnostics.append(
            Diagnostic(.error, isReplaced ? .editedVersion : .missingVersion, message, file: "\(path)/\(id).html"))
    }
}

extension FrozenVersion {
    fileprivate mutating func apply(_ entry: RecordEntry) {
        switch entry.event {
        case .release:
            released = entry.time
            statedDate = entry.values[.stated].flatMap(CalendarDay.init)
            citations = entry.citations
            translates = entry.values[.translates]
        case .amend:
            translates = entry.values[.translates] ?? translates
            if let text = entry.values[.summary] { summary = text.isEmpty ? nil : text }
            if let flag = entry.values[.material] { isMaterial = flag != "false" }
            if let day = entry.effective, let time = entry.time {
                formerDates.append((effective, time))
                effective = day
            }
        case .withdraw: takenBack = entry.time
        case .start, .move: break
        }
    }
}
