import LinkManifest
import NoticeHTML
import NoticeText
import SystemAccess

extension Diagnostic.Code {
    /// A page is not the one that the manifest describes.
    package static let alteredPage = Self(rawValue: "altered-page")
    /// The wording that the manifest records is nowhere in the page.
    package static let noticeNotFound = Self(rawValue: "notice-not-found")
}

/// A built site, whose notices can be read back from their pages.
package struct PublishedSite: Sendable {
    /// How many blocks of its own a template may put around the notice.
    private static let templateBlocks = 24

    let folder: Folder
    let manifest: Manifest

    package init(folder: Folder, manifest: Manifest) {
        (self.folder, self.manifest) = (folder, manifest)
    }

    /// The notice of a page. It is sure to have the wording that the manifest's digest stands for.
    func notice(of page: Manifest.Page) throws(Diagnostic) -> Document {
        let (bytes, isAsBuilt) = try read(page)
        let schemes = page.links.filter { $0.kind == .app }.compactMap { Destination.scheme(of: $0.url) }
        let reader = HTMLReader(options: ReadingOptions(appSchemes: Set(schemes), hiddenText: .keep))
        var refusal: Diagnostic?
        for region in bytes.withUnsafeBufferPointer(Self.regions) {
            do {
                let html = bytes.withUnsafeBufferPointer { Self.withoutStyles($0.part(region)) }
                // In a page that was touched since, a further paragraph may be anyone's.
                let spare = isAsBuilt ? Self.templateBlocks : 0
                if var notice = Self.part(
                    of: try reader.read(html).document, digest: page.wordingSHA256, sparing: spare)
                {
                    notice.direction = bytes.withUnsafeBufferPointer(Self.direction)
                    return notice
                }
            } catch {
                refusal = fault(error.code, error.message, in: page)
            }
        }
        guard isAsBuilt else {
            let message = "this page was edited or comes from another build, so links.json does not describe it"
            throw fault(.alteredPage, message + "; build the site again", in: page)
        }
        let message =
            "the wording that links.json records is not in this page; have the page template put {{content}} "
            + "alone in <main>, and build the site again"
        throw refusal ?? fault(.noticeNotFound, message, in: page)
    }

    /// Makes sure that a page says what the manifest records, and converts it only if its hash does not show that.
    func verify(_ page: Manifest.Page) throws(Diagnostic) {
        if try !read(page).isAsBuilt { _ = try notice(of: page) }
    }

    private func read(_ page: Manifest.Page) throws(Diagnostic) -> (bytes: [UInt8], isAsBuilt: Bool) {
        do {
            let (bytes, recorded) = (
                try folder.read(page.html, limit: 4 * Limits.sourceBytes), manifest.files[page.html]
            )
            if SHA256.hex(of: bytes) == recorded { return (bytes, true) }
            // Git can check a site out with CRLF line ends, which no build writes.
            return (bytes, SHA256.hex(of: bytes.filter { $0 != .carriageReturn }) == recorded)
        } catch {
            throw fault(.alteredPage, "cannot read this page: \(error.cause); build the site again", in: page)
        }
    }

    private func fault(_ code: Diagnostic.Code, _ message: String, in page: Manifest.Page) -> Diagnostic {
        Diagnostic(.error, code, message, file: FileSystem.join(folder.path, page.html))
    }

    /// Where the notice may be, likeliest first. A template can also spell "<main" in a comment, or have none.
    private static func regions(in page: Bytes) -> [Range<Int>] {
        var (regions, start) = ([Range<Int>](), 0)
        while regions.count < 4, let open = page.tag("<main", from: start) {
            regions.append(open..<(page.tag("</main", from: open) ?? page.count))
            start = open + 1
        }
        return regions + [0..<page.count]
    }

    private static func direction(of page: Bytes) -> TextDirection? {
        guard let start = page.tag("<html", from: 0), let end = page.index(of: UInt8(ascii: ">"), from: start) else {
            return nil
        }
        let tag = page.part(start..<end)
        return tag.index(of: "dir=\"rtl") != nil ? .rightToLeft : tag.index(of: "dir=\"ltr") != nil ? .leftToRight : nil
    }

    /// A template's CSS must not count, since it could hide words or generate them.
    private static func withoutStyles(_ html: Bytes) -> String {
        var (kept, start) = ([UInt8](), 0)
        while let open = html.tag("<style", from: start), let close = html.tag("</style", from: open) {
            kept += html.part(start..<open)
            start = html.index(of: UInt8(ascii: ">"), from: close).map { $0 + 1 } ?? html.count
        }
        return String(utf8: kept + html.part(from: start))
    }

    /// The blocks that have this digest, leaving out a title or footer that the template added.
    private static func part(of document: Document, digest: String, sparing spare: Int) -> Document? {
        var budget = 256 << 20
        for extra in 0...min(spare, document.blocks.count) {
            for leading in 0...extra where budget > 0 {
                let part = Document(blocks: Array(document.blocks.dropFirst(leading).dropLast(extra - leading)))
                let wording = Wording.digestInput(of: part)
                if SHA256.hex(of: wording) == digest { return part }
                budget -= wording.count
            }
        }
        return nil
    }
}

extension Bytes {
    /// The next tag that starts like this, in any letter case.
    fileprivate func tag(_ opening: StaticString, from start: Int) -> Int? {
        var next = start
        while let found = index(of: UInt8(ascii: "<"), from: next) {
            if has(opening, at: found) {
                let following = at(found + opening.utf8CodeUnitCount)
                if following.isSpace || following == ">" { return found }
            }
            next = found + 1
        }
        return nil
    }
}
