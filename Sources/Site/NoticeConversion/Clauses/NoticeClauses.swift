import NoticeText
import PublishedSite
import SiteSettings

/// The clauses and the cross-references of one notice.
///
/// Most notices settle these alone. One whose page shows something of another notice waits for that one's clauses.
package struct NoticeClauses: Sendable {
    package typealias Locator = @Sendable ([Spot]) -> [(file: String?, position: SourcePosition)]

    package private(set) var outline: ClauseOutline
    package private(set) var references: [CrossReference] = []
    package private(set) var listedClauses: [ListedClause] = []
    package private(set) var listedReferences: [ListedReference] = []
    /// The errors of tags and the warnings about numbers and references. Only those in a partial name a file.
    private(set) var diagnostics: [Diagnostic] = []
    /// The number that each tag for another notice was given, by that notice's page and the anchor.
    package private(set) var cited: [(page: String, anchor: String, citation: String)] = []
    private let tags: [ClauseTag]
    private let title: String
    private let reservedAnchors: Set<String>
    private let locateAsRead: Locator
    /// For each line, where each tag that was filled in stood, and where its citation stands.
    private var filled: [Int: [(tag: Range<Int>, citation: Range<Int>)]] = [:]

    /// A notice in plain text or from Word is published as it was typed, and so has no tags.
    init(
        _ notice: NoticeLines, title: String, hasTags: Bool, reservedAnchors: Set<String>,
        partials: [Conversion.IncludedPartial], locate: @escaping Locator
    ) {
        outline = ClauseOutline(notice, reservedAnchors: reservedAnchors)
        let literal = partials.filter(\.partial.isLiteral).map { $0.start..<$0.start + $0.partial.source.count }
        tags = (hasTags ? ClauseTag.all(in: notice) : []).filter { tag in
            !literal.contains { $0.contains(notice.lines[tag.line].origin) }
        }
        references = ReferenceCheck(outline, title: title).references
        self.title = title
        self.reservedAnchors = reservedAnchors
        locateAsRead = locate
    }

    /// The place in the source of each spot in the outline's lines.
    package func locate(_ spots: [Spot]) -> [(file: String?, position: SourcePosition)] {
        guard !filled.isEmpty else { return locateAsRead(spots) }
        return locateAsRead(
            spots.map { spot in
                guard let offset = spot.offset, let tags = filled[spot.line],
                    let (tag, citation) = tags[..<tags.partitioningIndex(where: { $0.citation.lowerBound > offset })]
                        .last
                else { return spot }
                let past = offset - citation.upperBound
                return Spot(line: spot.line, offset: past < 0 ? tag.lowerBound : tag.upperBound + past)
            })
    }

    package var hasTags: Bool { !tags.isEmpty }

    /// Whether a reference names or links to another text, which may be a notice of the site.
    package var citesOthers: Bool { references.contains { $0.elsewhere != nil } }

    /// Fills in the tags of `conversion`, and checks the references to other notices.
    mutating func settle(_ conversion: inout Conversion, among others: OtherNotices?) {
        conversion.paragraphNames?.cite(by: outline)
        if !tags.isEmpty { fillTags(in: &conversion, among: others) }
        for index in references.indices { references[index] = others?.checked(references[index]) ?? references[index] }
        guard !outline.clauses.isEmpty || !references.isEmpty else { return }
        let starts = locate(outline.clauses.indices.map { Spot(line: outline.lines(ofClause: $0).lowerBound) })
        // Markdown's own warning says the same of a list's numbers.
        let warned = Set(conversion.diagnostics.filter { $0.code == .listNumbering }.map(\.position?.line))
        listedClauses = zip(outline.clauses.indices, starts).map { index, place in
            let problem = warned.contains(place.position.line) ? nil : outline.sequenceProblems[index]
            return ListedClause(outline.clauses[index], position: place.position, file: place.file, problem: problem)
        }
        let places = locate(references.map(\.spot))
        listedReferences = zip(references, places).map { ListedReference($0, position: $1.position, file: $1.file) }
        if let names = conversion.paragraphNames { namePlaces(by: names) }
        diagnostics += Diagnostic.about(listedClauses, listedReferences)
    }

    /// Starts each problem with the paragraph that has it, since a Word document has no lines to go by.
    private mutating func namePlaces(by names: ParagraphNames) {
        for (index, listed) in listedClauses.enumerated() {
            listedClauses[index].problem = listed.problem.map { names.explaining($0, at: listed.position) }
        }
        for (index, listed) in listedReferences.enumerated() {
            listedReferences[index].problem = listed.problem.map { names.explaining($0, at: listed.position) }
        }
    }

    /// The document with the clauses' anchors and, if there are `addresses`, links on the references.
    func marking(_ document: Document, on page: String, linkingBy addresses: SiteAddresses?) -> Document {
        let links = references.compactMap { reference -> (CrossReference, Destination)? in
            guard let addresses, reference.status == .found, reference.isCertain, let anchor = reference.anchor else {
                return nil
            }
            let address =
                (reference.page.map { addresses.address(of: $0, from: page) } ?? "") + "#" + anchor.percentEncodedPath
            return Destination(address).map { (reference, $0) }
        }
        return document.marking(outline, links: links)
    }

    private mutating func fillTags(in conversion: inout Conversion, among others: OtherNotices?) {
        let own = outline.citationsByInnerAnchor.merging(outline.clauses.map { ($0.anchor, $0.citation) }) { $1 }
        var citations: [String: String] = [:]
        var suggestionsLeft = 20
        for (tag, place) in zip(tags, locate(tags.map { Spot(line: $0.line, offset: $0.range.lowerBound) })) {
            let other = tag.path.isEmpty ? nil : others?.notice(at: tag.path, inPartial: place.file)
            let known = tag.path.isEmpty ? own : other?.citations
            let anchor = known?[tag.anchor] == nil ? tag.anchor.percentDecoded : tag.anchor
            citations[tag.written] = known?[anchor]
            if let citation = known?[anchor] {
                let shift = filled[tag.line]?.last.map { $0.citation.upperBound - $0.tag.upperBound } ?? 0
                let start = tag.range.lowerBound + shift
                filled[tag.line, default: []].append((tag.range, start..<start + citation.utf8.count))
            }
            if let other, let citation = known?[anchor] { cited.append((other.page, anchor, citation)) }
            guard citations[tag.written] == nil else { continue }
            suggestionsLeft -= 1
            let near = suggestionsLeft < 0 ? nil : known.flatMap { tag.anchor.nearest(among: $0.keys) }
            let problem =
                known != nil
                ? "no numbered clause has that anchor; "
                    + (near.map { "did you mean '#\($0)'?" }
                        ?? other.flatMap { others?.dated($0.page) }.map { _ in
                            "that notice is cited as it was released, so release it with the anchor first"
                        }
                        ?? "write {#\(tag.anchor)} at the end of its heading or item")
                : others == nil
                    ? "only a build knows the clauses of other notices; convert the built page instead"
                    : "the site publishes no such notice; give its path from this one, as in a link"
            let message = "\(tag.written.quoted(limit: 200)) cannot be filled in, because \(problem)"
            diagnostics.append(Diagnostic(.error, .unknownClause, message, file: place.file, at: place.position))
        }
        conversion.document = conversion.document.filling(tags, in: outline.notice, with: citations)
        for index in conversion.links.indices {
            conversion.links[index].text = ClauseTag.filling(conversion.links[index].text, with: citations)
        }
        outline = ClauseOutline(conversion.lines, reservedAnchors: reservedAnchors)
        references = ReferenceCheck(outline, title: title).references
    }
}
