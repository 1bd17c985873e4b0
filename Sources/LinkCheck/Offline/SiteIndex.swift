import LinkManifest
import NoticeText

/// The files and anchors of a site, for looking up the targets of links.
struct SiteIndex {
    enum Fault {
        case noFile(nearest: String?)
        case outside(nearest: String?)
        /// The manifest lists the file, but it is not on disk.
        case lost(path: String)
        /// `page` is the source of the target, or nil where that is the linking page.
        case noAnchor(page: String?, nearest: String?)
    }

    private enum Entry {
        case page(Int)
        case file, lost
    }

    /// Up to this many anchors, a search is faster than making a set.
    private static let shortList = 64

    private let pages: [Manifest.Page]
    private var entries: [ExactName: Entry]
    private var anchorSets: [Int: Set<ExactName>] = [:]
    private lazy var suggestions = LinkSuggestions(files: entries.keys.map(\.text))

    init(_ manifest: Manifest, absent: [String]) {
        pages = manifest.pages
        entries = Dictionary(minimumCapacity: manifest.files.count + 1)
        entries[ExactName(Manifest.fileName)] = .file
        for path in manifest.files.keys { entries[ExactName(path)] = .file }
        for number in pages.indices { entries[ExactName(pages[number].html)] = .page(number) }
        for path in absent { entries[ExactName(path)] = .lost }
    }

    mutating func fault(in target: SiteAddress.Target, fromPage origin: Int) -> Fault? {
        switch target {
        case .external:
            return nil
        case .outside(let path):
            return .outside(nearest: nearest(to: path, fromPage: origin))
        case .samePage(let fragment):
            return fault(inFragment: fragment, ofPage: origin, fromPage: origin)
        case .inside(let path, let fragment):
            var file = path.utf8.last.map { $0 == "/" } ?? true ? path + "index.html" : path
            var entry = entries[ExactName(file)]
            if entry == nil {
                // Servers redirect a folder's name to the folder.
                file = path + "/index.html"
                entry = entries[ExactName(file)]
            }
            switch entry {
            case nil: return .noFile(nearest: nearest(to: path, fromPage: origin))
            case .lost: return .lost(path: file)
            // Only a notice's anchors are known. Other files give fragments their own meaning, as in `#page=2`.
            case .file: return nil
            case .page(let number): return fault(inFragment: fragment, ofPage: number, fromPage: origin)
            }
        }
    }

    /// Follows the HTML Standard's "find a potential indicated element", after removing a text directive.
    private mutating func fault(inFragment fragment: String?, ofPage page: Int, fromPage origin: Int) -> Fault? {
        guard let fragment, !has(anchor: fragment, page: page) else { return nil }
        let name = fragment.withBytes { bytes in bytes.index(of: ":~:").map { bytes.part(0..<$0).string } } ?? fragment
        if name.isEmpty || (name != fragment && has(anchor: name, page: page)) { return nil }
        let decoded = name.percentDecoded
        if has(anchor: decoded, page: page) || decoded.withBytes({ $0.spells("top") }) { return nil }
        let nearest = suggestions.anchor(for: decoded, among: pages[page].anchors, ofPage: page)
        return .noAnchor(page: page == origin ? nil : pages[page].source, nearest: nearest)
    }

    private mutating func has(anchor: String, page: Int) -> Bool {
        let (wanted, anchors) = (ExactName(anchor), pages[page].anchors)
        guard anchors.count > Self.shortList else {
            // Comparing strings is the quicker test, and rules out all but the match.
            return anchors.contains { $0 == anchor && ExactName($0) == wanted }
        }
        if anchorSets[page] == nil { anchorSets[page] = Set(anchors.lazy.map(ExactName.init)) }
        return anchorSets[page]?.contains(wanted) == true
    }

    /// The likeliest file, as the author would write it: the path of its source, from the linking notice.
    private mutating func nearest(to path: String, fromPage origin: Int) -> String? {
        guard var file = suggestions.file(for: path, from: pages[origin].html) else { return nil }
        if case .page(let number) = entries[ExactName(file)] { file = pages[number].source }
        let relative = LinkSuggestions.relative(file, from: pages[origin].source)
        return relative.utf8.contains { $0 == " " || $0 == "#" || $0 == "?" || $0 == "%" }
            ? relative.percentEncodedPath : relative
    }
}
