import Mustache
import NoticeConversion
import NoticeText
import SiteContent
import SiteSettings
import SourceDecoding
import TextScanning

/// What an index says of one notice.
package struct IndexEntry: Sendable {
    package var title: String
    let summary: String?
    package let language: LanguageTag?
    package let page: String
    let text: String?
    /// The index of its language.
    let home: String
    /// The folder that it is listed under, which leaves out a language's.
    var folder: String
    /// Whether it is its folder's own page, as `terms/index.md` is.
    let isFolderPage: Bool
    let listing: Listing
    let revision: Revision
    let isDraft: Bool
    /// The day on which its page last got other wording, as far as that is known.
    package var modified: CalendarDay?
    /// The sentence that tells of its next version or its end, the day of that, and the page that says more.
    package var change: (word: Vocabulary.Word, day: CalendarDay, page: String)?

    /// An error page is in no index.
    package init?(_ notice: Notice, text: String?) {
        self.init(notice.planned, title: notice.title, language: notice.language, text: text)
    }

    /// The entry of a Markdown notice that is not converted yet, if its front matter gives the title. Only the wording
    /// can tell the language of a title in another script.
    package init?(foreseeing planned: PlannedNotice, siteLanguage: LanguageTag?) {
        let stated =
            planned.settings.language ?? (planned.placement?.isMarked == true ? planned.placement?.language : nil)
        guard planned.route.syntax == .markdown, let title = planned.settings.title?.singleLine, !title.isEmpty,
            stated != nil || siteLanguage?.primary ?? "en" != "en" || title.withBytes(\.isASCII)
        else { return nil }
        self.init(planned, title: title, language: stated ?? siteLanguage, text: nil)
    }

    private init?(_ notice: PlannedNotice, title: String, language: LanguageTag?, text: String?) {
        guard !notice.route.isErrorPage else { return nil }
        let name = notice.placement?.key ?? notice.route.name
        self.title = title
        summary = notice.settings.summary
        self.language = language
        page = notice.route.output
        self.text = text
        home = notice.placement?.home ?? SiteFile.indexPage
        folder = name.parentPath
        isFolderPage = name.lastPathPart == "index"
        listing = notice.settings.listing
        revision = notice.settings.revision
        isDraft = notice.settings.isDraft
        modified = revision.updated
    }

    /// `pages` lists every notice, and `groups` lists them under their headings. The notices that the index's
    /// language lacks make a last group.
    static func templateValues(for index: IndexPage, addresses: SiteAddresses, vocabulary: Vocabulary) -> TemplateRecord
    {
        var groups = IndexGroup.all(of: index.entries)
        if !index.others.isEmpty {
            let others = IndexGroup.all(of: index.others).flatMap(\.entries)
            groups.append(IndexGroup(folder: "", title: vocabulary[.otherLanguages], entries: others))
        }
        let pages = groups.map { group in
            group.entries.map { $0.templateValue(on: index.path, addresses: addresses, vocabulary: vocabulary) }
        }
        return [
            "pages": .list(Array(pages.joined())),
            "groups": .list(
                zip(groups, pages).map {
                    .record(["folder": .text($0.folder), "title": .text($0.title), "pages": .list($1)])
                }),
        ]
    }

    private func templateValue(on index: String, addresses: SiteAddresses, vocabulary: Vocabulary) -> TemplateValue {
        var values: TemplateRecord = [
            "title": .text(title), "description": TemplateValue(summary),
            "language": .text(language?.description ?? "en"), "url": .text(addresses.address(of: page, from: index)),
            "text_url": TemplateValue(text.map { addresses.address(of: $0, from: index) }),
        ]
        revision.addTemplateValues(in: vocabulary, to: &values)
        if let (word, day, page) = change {
            let text = vocabulary.sentence(word, date: day, end: day)
            values.add(
                "changing", .record(["text": .text(text), "url": .text(addresses.address(of: page, from: index))]))
        }
        if isDraft { values.add("is_draft", .flag(true)) }
        return .record(values)
    }
}
