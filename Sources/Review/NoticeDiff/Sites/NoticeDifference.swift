import NoticeText
import PublishedSite

/// What happened to one notice between two sites.
struct NoticeDifference: Sendable {
    enum Status: String, Sendable, CaseIterable {
        case changed, renamed, added, removed
        /// Its wording is the same, although its title, dates, emphasis or files may differ.
        case unchanged
    }

    struct Detail: Sendable {
        var name: String
        var old: String?
        var new: String?
    }

    let old: Manifest.Page?
    let new: Manifest.Page?
    /// The new page, or the old one of a removed notice.
    let page: Manifest.Page
    private(set) var vanishedAnchors: [String] = []
    /// `nil` if there is nothing to show. That of an added notice serves only to show it.
    private(set) var redline: Redline?
    /// As the new page declares it.
    private(set) var direction: TextDirection?
    /// Whether the old address of a renamed or removed notice still leads somewhere.
    private(set) var isRedirected = false
    /// The images and linked files that have other bytes at the same address.
    private(set) var replacedFiles: [String] = []
    /// Whether both pages were read back with the recorded wording, and so without any of their templates' words.
    private(set) var isExact = true

    /// Its references to clauses of other notices that have moved.
    private var staleElsewhere: [StaleReference] = []

    init(from old: Manifest.Page, to new: Manifest.Page) {
        self.old = old
        self.new = new
        page = new
        guard old.anchors != new.anchors else { return }
        let anchors = Set(new.anchors)
        // An anchor such as `clause-4-2` goes with its number, which the changes tell of.
        let numbered = Set(old.clauses.map(\.clause.anchor).filter { $0.hasPrefix("clause-") })
        vanishedAnchors = old.anchors.filter { !anchors.contains($0) && !numbered.contains($0) }
    }

    init(_ page: Manifest.Page, isAdded: Bool) {
        old = isAdded ? nil : page
        new = isAdded ? page : nil
        self.page = page
    }

    /// Checks the pages against their manifests, and marks the changes between them.
    mutating func read(from oldSite: BuiltPages, and newSite: BuiltPages, keepsContext: Bool) throws(Diagnostic) {
        isRedirected = old.map { newSite.manifest.redirects[$0.html] != nil } ?? false
        guard let old, let new else {
            let site = new == nil ? oldSite : newSite
            let isShown = new != nil && keepsContext
            guard try !site.isAsBuilt(page) || isShown else { return }
            let document = try site.notice(of: page).document
            direction = document.direction
            if isShown { redline = Redline(from: Document(), to: document) }
            return
        }
        let oldFiles = oldSite.manifest.linkedFiles(of: old)
        replacedFiles = Set(
            newSite.manifest.linkedFiles(of: new).filter { oldFiles[$0.key, default: $0.value].hash != $0.value.hash }
                .map(\.value.path)
        ).sorted()
        // One version may be shown with other spellings of its addresses, but never with other wording.
        if isSameVersion {
            for (page, site) in [(old, oldSite), (new, newSite)] where try !site.isAsBuilt(page) {
                _ = try site.notice(of: page)
            }
            return
        }
        if !isReworded {
            let hasSameBytes = oldSite.manifest.files[old.html] == newSite.manifest.files[new.html]
            if hasSameBytes, try oldSite.isAsBuilt(old), try newSite.isAsBuilt(new) { return }
            let before = try oldSite.notice(of: old).document.blocks
            if try newSite.notice(of: new).document.blocks == before { return }
        }
        var tokenizer = Tokenizer()
        let before = try flatten(old, in: oldSite, with: &tokenizer)
        let after = try flatten(new, in: newSite, with: &tokenizer)
        keep(Redline(flattened: before, after, keepsContext: keepsContext))
    }

    /// Marks the changes between two revisions that are in no site.
    mutating func compare(
        _ before: Document, with after: Document, notes: (SourceNotes, SourceNotes), keepsContext: Bool
    ) {
        direction = after.direction
        keep(Redline(from: before, to: after, keepsContext: keepsContext, notes: notes))
    }

    /// Reads a page and lets go of its document, so that those of both revisions are never in memory together.
    private mutating func flatten(_ page: Manifest.Page, in site: BuiltPages, with tokenizer: inout Tokenizer)
        throws(Diagnostic) -> (FlatNotice, ClauseSummary)
    {
        let notice = try site.notice(of: page)
        direction = notice.document.direction
        isExact = isExact && notice.isExact
        return ClauseSummary.flatten(notice.document, withReferences: true, with: &tokenizer)
    }

    private mutating func keep(_ found: Redline) {
        if isReworded || !found.changes.isEmpty || !found.comments.isEmpty { redline = found } else { isExact = true }
    }

    /// Finds the references that another notice's renumbering left behind. `others` gives each by its old page.
    mutating func findStaleReferences(to others: [String: NoticeDifference]) {
        let before = Dictionary(
            grouping: old?.references.filter { $0.page != nil && $0.status == .found } ?? [], by: \.text)
        for reference in new?.references ?? [] where reference.page != nil {
            guard
                let (other, anchor) = before[reference.text]?.lazy.compactMap({ same in
                    same.page.flatMap { others[$0] }.flatMap {
                        $0.page.html == reference.page ? ($0, same.anchor ?? "") : nil
                    }
                }).first, let move = other.redline?.succession.moves[anchor],
                move.new == nil || move.new?.anchor != reference.anchor || reference.status != .found
            else { continue }
            staleElsewhere.append(
                StaleReference(
                    text: reference.text, place: "line \(reference.position.line)", move: move, notice: other.page.title
                ))
        }
    }

    var staleReferences: [StaleReference] { (redline?.succession.staleReferences ?? []) + staleElsewhere }

    var comments: [PlacedComment] { redline?.comments ?? [] }
    var termChanges: [TermChange] { redline?.termChanges ?? [] }

    var status: Status {
        guard let old else { return .added }
        guard let new else { return .removed }
        if old.html != new.html { return .renamed }
        return isReworded || readsDifferently || !vanishedAnchors.isEmpty ? .changed : .unchanged
    }

    var changes: [Change] { old == nil ? [] : redline?.changes ?? [] }

    private var isSameVersion: Bool { old?.releaseSHA256 != nil && old?.releaseSHA256 == new?.releaseSHA256 }

    /// Whether it shows the same released version at another address, while the old one still answers.
    var hasOnlyMoved: Bool { isSameVersion && isRedirected }

    /// Whether both sites have the notice, with different digests.
    var isReworded: Bool { old != nil && new != nil && !isSameVersion && old?.wordingSHA256 != new?.wordingSHA256 }

    /// Whether a reader finds other wording. The digest sees neither columns nor depth, and does see encoding.
    var readsDifferently: Bool { old != nil && (redline?.changesWording == true || (isReworded && !isExact)) }

    /// Whether anything differs that a reader can see, even emphasis alone.
    var looksDifferent: Bool { !changes.isEmpty || !replacedFiles.isEmpty }

    /// Whether the wording changed under the same dates and version. A notice that has none cannot be faulted, and
    /// a second release for one day is a version of its own.
    var isUndated: Bool {
        let stamps = [old, new].map { [$0?.effective, $0?.updated, $0?.version] }
        let isNewRelease = new?.release != nil && old?.release != nil && new?.release != old?.release
        return readsDifferently && !isNewRelease && stamps[0] == stamps[1] && stamps[0].contains { $0 != nil }
    }

    /// The title, dates and version, where they differ.
    var details: [Detail] {
        guard let old, let new else { return [] }
        return [
            Detail(name: "title", old: old.title, new: new.title),
            Detail(name: "effective", old: old.effective, new: new.effective),
            Detail(name: "updated", old: old.updated, new: new.updated),
            Detail(name: "version", old: old.version, new: new.version),
        ].filter { $0.old != $0.new }
    }
}

extension NoticeDifference.Detail {
    /// Whether the new date or version is earlier than the old one.
    var goesBackward: Bool {
        guard name != "title", let before = old.flatMap(Self.numbers), let after = new.flatMap(Self.numbers) else {
            return false
        }
        return (after + repeatElement(0, count: before.count)).lexicographicallyPrecedes(before)
    }

    /// The parts of `2026-03-01` or `v2.10`. Other forms, such as `2.0-beta` and `1.3.2026`, have no sure order.
    private static func numbers(in text: String) -> [Int]? {
        let parts = text.drop { $0 == "v" || $0 == "V" }.split { $0 == "." || $0 == "-" }
        let numbers = parts.compactMap { Int($0) }
        let endsInYear = numbers.count > 1 && numbers[0] <= 31 && (1900...2200).contains(numbers[numbers.count - 1])
        return numbers.isEmpty || numbers.count < parts.count || endsInYear ? nil : numbers
    }
}
