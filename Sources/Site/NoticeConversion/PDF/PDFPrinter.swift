import NoticeText
import NoticeTypst
import SiteSettings
import SystemAccess
import TextScanning

/// Makes the PDF of a notice.
///
/// A released version's has its permanent address and its digest, and no banner, so it stays the same when the next
/// version comes.
package struct PDFPrinter {
    /// A warning for each image that only its description stands for.
    package let diagnostics: [Diagnostic]
    private let source: [UInt8]
    private var files: [String: [UInt8]]

    /// `image` gives the bytes at an address in the notice. The theme's font files are read from `content`. A notice that
    /// was read outside its site needs `addresses`.
    package init(
        _ notice: Notice, configuration: SiteConfiguration, content: Folder?, addresses: FullAddresses? = nil,
        image: @escaping (Destination) -> [UInt8]?
    ) {
        let vocabulary = Vocabulary(notice.language, configuration: configuration)
        let revision = notice.settings.revision
        var preamble = TypstPreamble(title: notice.title)
        preamble.language = notice.language
        preamble.direction = notice.direction
        preamble.date = revision.effective ?? revision.updated
        preamble.footer =
            ((notice.settings.isDraft ? [vocabulary[.draft]] : [])
            + revision.facts(in: vocabulary.dateLanguage).prefix(1).map { "\(vocabulary[$0.word]) \($0.text)" }).map {
                " · " + $0
            }.joined()
        preamble.theme = configuration.theme
        preamble.headingFamily = configuration.pageTheme.headingFamily

        var document = (addresses?.applied(to: notice.markedDocument) ?? notice.markedDocument).relinked(
            movesImages: false
        ) { destination in
            guard destination.kind == .relative, let base = configuration.baseURL else { return destination }
            return Destination(base.absolute(destination, from: notice.route.output)) ?? destination
        }
        let head = [
            notice.titleBlock, notice.datesBlock(vocabulary: vocabulary),
            Self.colophon(of: notice, configuration: configuration),
        ]
        document.blocks.insert(contentsOf: head.compactMap { $0 }, at: notice.titleBlockCount)
        let writer = TypstWriter(document, image: image)
        source = preamble.source + writer.source
        files = writer.images
        for (number, font) in configuration.pageTheme.fontFiles.enumerated()
        where ["ttf", "otf"].contains(font.path.pathExtension) {
            files["fonts/\(font.isForHeadings ? "headings" : "text")/\(number).\(font.path.pathExtension)"] = try?
                content?.read(font.path, limit: 1 << 26)
        }
        diagnostics = writer.missingImages.map { source in
            let message =
                "the PDF has only the description of the image \(source.address.quoted(limit: 200)); to show it, put a PNG, JPEG, GIF, WebP or SVG at that address"
            return Diagnostic(.warning, .imageRemoved, message)
        }
    }

    /// Each PDF has the hash of its input among its keywords. If `earlier` has this one's, it is given back as it is.
    package func pdf(reusing earlier: [UInt8]? = nil) throws(Diagnostic) -> [UInt8] {
        let hashes = files.sortedByBytes(of: \.key).map { $0.key + SHA256.hex(of: $0.value) }
        let keyword = "smallprint-input-" + SHA256.hex(of: source + hashes.joined().utf8)
        if let earlier, earlier.withBytes({ pdf in keyword.withBytes { pdf.index(of: $0) != nil } }) { return earlier }
        return try Typst.pdf(of: source, files: files, keyword: keyword)
    }

    private static func colophon(of notice: Notice, configuration: SiteConfiguration) -> Block? {
        guard let version = notice.release, let page = notice.permanentPage else { return nil }
        let addresses = SiteAddresses(configuration: configuration)
        let address = Run(
            addresses.fullest(page), link: addresses.canonical(page).map { Link(destination: Destination($0)) })
        let runs = [address, Run(.lineBreak), Run("SHA-256 " + version.wordingSHA256, traits: .code)]
        return Block(.paragraph(runs), direction: notice.direction == .rightToLeft ? .leftToRight : nil)
    }
}
