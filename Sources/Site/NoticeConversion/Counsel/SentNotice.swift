import NoticeDocx
import NoticeEditing
import NoticeText
import SiteSettings
import SourceDecoding
import SystemAccess

/// A notice as it is sent to counsel: with the title and dates of its front matter, and with full addresses.
package struct SentNotice {
    package let notice: Notice
    package let document: Document
    /// The text after the front matter, and the line at which that starts.
    let body: [UInt8]
    let firstLine: Int
    private let variables: [String: String]

    package init(_ notice: Notice, from file: [UInt8], addresses: FullAddresses?, configuration: SiteConfiguration) {
        self.notice = notice
        let own = notice.standaloneDocument(configuration: configuration, keepsAddedLinks: false)
        document = addresses?.applied(to: own) ?? own
        let source =
            notice.route.syntax == .markdown ? try? notice.planned.source(in: file, configuration: configuration) : nil
        body = source?.withBody(Array.init) ?? []
        firstLine = source?.frontMatter.bodyLine ?? 1
        variables = configuration.variables ?? [:]
    }

    var source: MarkdownSource { MarkdownSource(body, document: document.withPlainAddresses, variables: variables) }

    /// What the Word document is to record, if `apply` can edit the source.
    package func record(of docx: DocxWriter, configuration: SiteConfiguration) -> String? {
        guard notice.route.syntax == .markdown else { return nil }
        let reader = DocxReader(options: configuration.readingOptions(with: configuration.defaults))
        let readBack = try? reader.read(docx.file(), in: Surroundings(), storeImage: nil).document.withPlainAddresses
        return SentRecord(
            source, readBack: readBack ?? document, name: notice.route.source.lastPathPart,
            isConfigured: configuration.file != nil
        ).text
    }
}

extension Document {
    /// The document with one spelling for the addresses that lead to one place.
    var withPlainAddresses: Document {
        relinked(movesImages: false) { Destination(AddressSpellings.key(of: $0)) ?? $0 }
    }
}
