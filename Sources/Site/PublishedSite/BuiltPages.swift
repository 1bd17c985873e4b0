import HTMLParser
import NoticeHTML
import NoticeText
import SystemAccess
import TextScanning

extension Diagnostic.Code {
    /// A page is not the one that the manifest describes.
    package static let alteredPage = Self(rawValue: "altered-page")
}

/// A built site, whose notices can be read back from their pages.
///
/// The HTML reader is given only the stretch of a page that may be the notice, so the template's stylesheet has no
/// effect. The manifest's wording digest tells which stretch that is.
package struct BuiltPages: Sendable {
    package struct Notice: Sendable {
        package var document: Document
        /// Whether the document has the recorded digest. If not, it is the whole of the page's `<main>` or body.
        package var isExact: Bool
    }

    /// How many bytes of wording may be hashed in the search for one notice.
    private static let searchBudget = 1 << 30

    package let folder: Folder
    package let manifest: Manifest

    package init(folder: Folder, manifest: Manifest) {
        self.folder = folder
        self.manifest = manifest
    }

    /// The notice of a page. It throws if the page is missing, or was given other wording after the build.
    package func notice(of page: Manifest.Page) throws(Diagnostic) -> Notice {
        let file = try read(page)
        let html = file.bytes.withBytes(PageRegions.withoutAside)
        let schemes = page.links.filter { $0.kind == .app }.compactMap { Destination.scheme(of: $0.url) }
        let reader = HTMLReader(options: ReadingOptions(appSchemes: Set(schemes), hiddenText: .keep))
        var surroundings = Surroundings()
        surroundings.wantsDocumentAlone = true
        surroundings.isOwnOutput = true
        var failure: Diagnostic?
        func blocks(in region: Range<Int>) -> [Block] {
            do {
                let read = html.withBytes { bytes in Result { try reader.read(bytes.part(region), in: surroundings) } }
                return try read.get().document.blocks
            } catch {
                failure = error as? Diagnostic
                return []
            }
        }
        if file.isAsBuilt, let usual = html.withBytes(PageRegions.init(ofDefaultPage:)) {
            let document = Document(blocks: blocks(in: usual.main), direction: usual.direction)
            if SHA256.hex(of: Wording.digestInput(of: document)) == page.pageSHA256 ?? page.wordingSHA256 {
                return Notice(document: document, isExact: true)
            }
        }
        guard let regions = html.withBytes({ try? PageRegions(HTMLTreeBuilder.parse($0), length: $0.count) }) else {
            throw fault(.limitExceeded, "this page has too much markup to compare; split the notice", in: page)
        }
        func notice(_ blocks: [Block], isExact: Bool) -> Notice {
            Notice(document: Document(blocks: blocks, direction: regions.direction), isExact: isExact)
        }

        // In a page that was touched after the build, a further paragraph may be anyone's, so none is left out.
        var budget = Self.searchBudget
        for region in file.isAsBuilt ? regions.runsOfBlocks : [regions.main] where budget > 0 {
            budget -= region.count
            let found = Self.part(of: blocks(in: region), with: page, trims: file.isAsBuilt, budget: &budget)
            if let found { return notice(found, isExact: true) }
        }
        if let failure { throw fault(failure.code, failure.message, in: page) }
        if Self.part(of: [], with: page, trims: false, budget: &budget) != nil, file.isAsBuilt {
            return notice([], isExact: true)
        }
        guard file.isAsBuilt else {
            let message = "this page was edited or comes from another build, so links.json does not describe it"
            throw fault(.alteredPage, message + "; build the site again", in: page)
        }
        return notice(blocks(in: regions.main), isExact: false)
    }

    /// Whether a page still has the bytes that the build wrote.
    package func isAsBuilt(_ page: Manifest.Page) throws(Diagnostic) -> Bool { try read(page).isAsBuilt }

    private func read(_ page: Manifest.Page) throws(Diagnostic) -> (bytes: [UInt8], isAsBuilt: Bool) {
        do {
            let bytes = try folder.read(page.html, limit: 4 * Limits.sourceBytes)
            let recorded = manifest.files[page.html]
            // Git can check a site out with CRLF line ends, which no build writes.
            let isAsBuilt = SHA256.hex(of: bytes) == recorded || SHA256.hex(of: LineEnds.unix(bytes)) == recorded
            return (Array(String(decoding: bytes, as: UTF8.self).utf8), isAsBuilt)
        } catch {
            throw fault(.alteredPage, "cannot read this page: \(error.cause); build the site again", in: page)
        }
    }

    private func fault(_ code: Diagnostic.Code, _ message: String, in page: Manifest.Page) -> Diagnostic {
        Diagnostic(.error, code, message, file: FileSystem.join(folder.path, page.html))
    }

    /// The blocks that have the page's digest. With `trims`, a template's own blocks at either end are left out.
    private static func part(of blocks: [Block], with page: Manifest.Page, trims: Bool, budget: inout Int) -> [Block]? {
        for extra in 0..<(trims ? blocks.count : 1) {
            for leading in 0...extra {
                let part = Array(blocks.dropFirst(leading).dropLast(extra - leading))
                let wording = Wording.digestInput(of: Document(blocks: part))
                if SHA256.hex(of: wording) == page.pageSHA256 ?? page.wordingSHA256 { return part }
                // Each attempt and each block takes time too, however few its words.
                budget -= wording.count + 64 * part.count + 1024
                if budget <= 0 { return nil }
            }
        }
        return nil
    }
}
