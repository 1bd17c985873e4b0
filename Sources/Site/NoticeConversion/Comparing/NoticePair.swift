import NoticeDiff
import NoticeText
import PublishedSite
import SiteContent
import SiteSettings
import SourceDecoding
import SystemAccess
import TextScanning

/// Two revisions of a notice that are in no site, made ready to be compared whatever their formats.
///
/// A title and dates stand in the front matter of Markdown, but in the text of a Word document. They count as wording
/// only where the other revision has them in its text. Otherwise they are compared as those of two sites are.
package struct NoticePair {
    /// A notice, its file, and the folder that has its images.
    package struct Source {
        fileprivate let notice: Notice
        fileprivate let path: String
        fileprivate let content: Folder?

        package init(_ notice: Notice, at path: String, in content: Folder?) {
            self.notice = notice
            self.path = path
            self.content = content
        }

        /// A Word document has comments, and any other source has lines.
        fileprivate func notes(on document: Document) -> SourceNotes {
            let lines = NoticeLines(document)
            var notes = SourceNotes()
            guard notice.route.syntax != .docx else {
                notes.comments = notice.conversion.comments.map { comment in
                    (max(0, lines.lines.partitioningIndex { $0.origin > comment.paragraph } - 1), comment)
                }
                return notes
            }
            // The document may have gained lines from the front matter, or lost its title.
            let own = notice.clauses.outline.notice.lines
            let places = notice.clauses.locate(own.indices.map { Spot(line: $0) })
            var waiting = Dictionary(grouping: own.indices) { own[$0].origin }.mapValues { $0[...] }
            notes.places = lines.lines.map { line in
                guard let index = waiting[line.origin]?.first else { return (path, 1) }
                if waiting[line.origin]?.count != 1 { waiting[line.origin]?.removeFirst() }
                let place = places[index]
                return (place.file.map { FileSystem.join(content?.path ?? "", $0) } ?? path, place.position.line)
            }
            return notes
        }
    }

    package struct Side {
        /// What a manifest would say of the notice. Both sides have the new file's path as their page.
        package var page: Manifest.Page
        package var document: Document
        /// The document with the title and dates that both revisions have, for a redline that stands alone.
        package var headedDocument: Document
        /// What the report of changes says of its source.
        package var notes = SourceNotes()
    }

    package let old: Side
    package let new: Side

    /// With `addresses`, links get the addresses that a Word document made by `convert` has.
    package init(old: Source, new: Source, configuration: SiteConfiguration, addresses: FullAddresses? = nil) {
        func full(_ document: Document) -> Document { addresses?.applied(to: document) ?? document }
        let heads = [old, new].map { Head($0.notice, configuration: configuration) }
        var spellings = AddressSpellings()
        let isSameFormat = old.notice.route.syntax == new.notice.route.syntax
        let involvesWord = [old, new].contains { $0.notice.route.syntax == .docx }
        let comparesTitles = old.notice.settings.title != nil && new.notice.settings.title != nil
        func side(_ source: Source, own: Head, other: Head) -> Side {
            let notice = source.notice
            let isTitleWording = other.showsTitle(of: own) || other.hasLost(.title)
            let areDatesWording = (other.showsDates(of: own) || other.hasLost(.dates)) && !own.showsDates(of: own)
            func addressed(_ document: Document) -> Document {
                let isReturned = notice.route.syntax == .docx && source.path == new.path
                return full(isReturned ? document.restoringLinks(of: old.notice.conversion.document) : document)
            }
            var document = spellings.unifyingLinks(
                in: addressed(own.document(withTitle: isTitleWording, dates: areDatesWording)))
            document = spellings.unifyingImages(in: document) { notice.image(at: $0, in: source.content) }
            if involvesWord { document.blocks = document.blocks.inWordForm }
            let headed = own.document(
                withTitle: isTitleWording || other.title != nil, dates: areDatesWording || other.dates != nil)
            var page = Manifest.Page(
                source: source.path, html: new.path, title: comparesTitles ? notice.title : new.notice.title,
                language: notice.language?.description,
                wordingSHA256: SHA256.hex(of: Wording.digestInput(of: document)),
                // Word makes and drops bookmarks by itself, and each format has anchors that another cannot hold.
                anchors: isSameFormat && notice.route.syntax != .docx ? notice.conversion.anchors : [])
            let revision = own.revision(beside: other, isSameFormat: isSameFormat)
            page.effective = revision?.effective?.description
            page.updated = revision?.updated?.description
            page.version = revision?.version
            var side = Side(
                page: page, document: document, headedDocument: spellings.unifyingLinks(in: addressed(headed)))
            side.notes = source.notes(on: document)
            return side
        }
        self.old = side(old, own: heads[0], other: heads[1])
        self.new = side(new, own: heads[1], other: heads[0])
    }
}

/// A notice's wording, and what `convert` would put at its head from the front matter.
private struct Head {
    /// How many blocks at the top of a notice are searched for its dates.
    private static let reach = 3

    private let body: Document
    let title: Block?
    let dates: Block?
    private let revision: Revision
    /// The words before a date or version, such as "Effective".
    private let dateNames: [String]
    /// What a Word document of ours had at its head when it was sent.
    private let carried: [String: String]

    enum Line: String {
        case title, dates
    }

    /// Whether a Word document was sent with a line from the front matter, and no longer has it as it was.
    func hasLost(_ line: Line) -> Bool { carried[line.rawValue] != nil && (line == .title ? title : dates) == nil }

    init(_ notice: Notice, configuration: SiteConfiguration) {
        let vocabulary = Vocabulary(notice.language, configuration: configuration)
        // Links that the site adds to references are no part of the wording.
        var body = notice.labelledDocument
        body.blocks = notice.conversion.document.blocks
        self.body = body
        carried = notice.conversion.carriedFrontMatter
        title = notice.statedTitleBlock
        dates = notice.datesBlock(vocabulary: vocabulary)
        revision = notice.settings.revision
        dateNames =
            (notice.settings.isDraft ? [vocabulary[.draft]] : [])
            + notice.settings.revision.facts(in: notice.language).map { vocabulary[$0.word] + notice.colon }
    }

    func document(withTitle hasTitle: Bool, dates hasDates: Bool) -> Document {
        body.headed(by: hasTitle ? title : nil, dates: hasDates ? dates : nil)
    }

    /// The dates and version to compare with those of `other`. It is `nil` where only the wording can tell of them.
    func revision(beside other: Head, isSameFormat: Bool) -> Revision? {
        guard dates != nil else { return repeatsDates(of: other) ? other.revision : nil }
        let isComparable =
            other.dates != nil || other.repeatsDates(of: self) || (isSameFormat && !other.showsDates(of: self))
        return isComparable ? revision : nil
    }

    private func repeatsDates(of other: Head) -> Bool {
        other.dates != nil
            && body.blocks.prefix(Self.reach).contains { $0.runs?.text.words == other.dates?.runs?.text.words }
    }

    /// Whether the wording opens with a title where that of `other` has it only in its front matter.
    func showsTitle(of other: Head) -> Bool {
        guard title == nil, let wanted = other.title, let first = body.blocks.first else { return false }
        let text = [first].text
        if text.folded == [wanted].text.folded { return true }
        guard case .heading(let heading) = first.kind, heading.level == 1 else { return false }
        // A heading that both have is the first section, and no title.
        return !other.body.blocks.prefix(Self.reach).contains { [$0].text == text }
    }

    /// Whether the wording opens with a line such as `convert` makes of the dates of `other`.
    func showsDates(of other: Head) -> Bool {
        body.blocks.prefix(Self.reach).contains { block in
            let line = block.runs?.text.words.joined(separator: " ") ?? ""
            return other.dateNames.contains { line.hasPrefix($0.words.joined(separator: " ")) }
        }
    }
}
