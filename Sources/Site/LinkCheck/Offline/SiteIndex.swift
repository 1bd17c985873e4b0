import NoticeText
import PublishedSite
import TextScanning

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
        case redirect(to: String)
    }

    /// Up to this many anchors, a search is faster than making a set.
    private static let shortList = 64
    private static let mostRedirects = 10

    private let pages: [Manifest.Page]
    private var entries: [ExactName: Entry]
    private var anchorSets: [Int: Set<ExactName>] = [:]
    private let read: (String) -> [UInt8]?
    private var fileAnchors: [String: PageAnchors?] = [:]
    private lazy var suggestions = LinkSuggestions(files: entries.keys.map(\.text))

    init(_ manifest: Manifest, absent: [String], read: @escaping (String) -> [UInt8]?) {
        self.read = read
        pages = manifest.pages
        entries = Dictionary(minimumCapacity: manifest.files.count + 1)
        entries[ExactName(Manifest.fileName)] = .file
        for path in manifest.files.keys { entries[ExactName(path)] = .file }
        for (path, target) in manifest.redirects { entries[ExactName(path)] = .redirect(to: target) }
        for number in pages.indices { entries[ExactName(pages[number].html)] = .page(number) }
        for path in absent { entries[ExactName(path)] = .lost }
    }

    mutating func fault(
        in target: SiteAddress.Target, fromPage origin: Int?, redirects: Int = 0, suggests: () -> Bool = { true }
    ) -> Fault? {
        switch target {
        case .external:
            return nil
        case .outside(let path):
            return .outside(nearest: nearest(to: path, fromPage: origin))
        case .samePage(let fragment):
            return origin.flatMap { fault(inFragment: fragment, ofPage: $0, fromPage: origin) }
        case .inside(let path, let fragment):
            let (file, entry) = find(path)
            switch entry {
            case nil: return .noFile(nearest: suggests() ? nearest(to: path, fromPage: origin) : nil)
            case .lost: return .lost(path: file)
            case .file: return fault(inFragment: fragment, ofFile: file)
            case .page(let number): return fault(inFragment: fragment, ofPage: number, fromPage: origin)
            case .redirect(let target):
                if target.isFullAddress { return nil }
                guard redirects < Self.mostRedirects else { return .noFile(nearest: nil) }
                return fault(in: .inside(path: target, fragment: fragment), fromPage: origin, redirects: redirects + 1)
            }
        }
    }

    /// Whether the site has a file for this target.
    func has(_ target: SiteAddress.Target) -> Bool {
        guard case .inside(let path, _) = target else { return false }
        return find(path).entry != nil
    }

    /// The page that a full address without `.html` stands for. Hosts such as GitHub Pages serve it there, and that
    /// is the address which people copy into a notice.
    func addingExtension(to target: SiteAddress.Target) -> SiteAddress.Target {
        guard case .inside(let path, let fragment) = target, !has(target) else { return target }
        let page = SiteAddress.Target.inside(path: path + ".html", fragment: fragment)
        return has(page) ? page : target
    }

    private func find(_ path: String) -> (file: String, entry: Entry?) {
        let file = path.utf8.last.map { $0 == "/" } ?? true ? path + "index.html" : path
        if let entry = entries[ExactName(file)] { return (file, entry) }
        // Servers redirect a folder's name to the folder.
        let index = path + "/index.html"
        return (index, entries[ExactName(index)])
    }

    /// Plain text has no anchors. A PDF or an image gives fragments a meaning of its own, as in `#page=2`.
    private mutating func fault(inFragment fragment: String?, ofFile file: String) -> Fault? {
        guard let name = fragment.flatMap(PageAnchors.name) else { return nil }
        if file.hasSuffix(".html") {
            let anchors = fileAnchors[file] ?? read(file).map { PageAnchors(html: $0) }
            fileAnchors[file] = anchors
            if anchors?.contains(name) ?? true { return nil }
        } else if !file.hasSuffix(".txt") {
            return nil
        }
        return .noAnchor(page: file, nearest: nil)
    }

    /// An entry of `required` is an address from the top of the site, or the source of a notice.
    mutating func fault(inRequired entry: String, address: inout SiteAddress, isBare: Bool) -> Diagnostic? {
        var target = address.target(of: entry, from: "")
        if isBare { target = addingExtension(to: target) }
        if case .inside(let path, let fragment) = target, entries[ExactName(path)] == nil,
            let page = pages.first(where: { $0.source == path })
        {
            target = .inside(path: page.html, fragment: fragment)
        }
        let problem: String
        switch (target, fault(in: target, fromPage: nil)) {
        case (.inside, nil): return nil
        case (.inside, .noAnchor(let page, let nearest)):
            problem =
                "\(page ?? "its page") has no such anchor; give that id to the heading"
                + (nearest.map { " that is now '#\($0)'" } ?? " it stood for")
        case (.inside, _): problem = "the site has no such page or file; restore it, or redirect from it"
        default: problem = "it names no page of this site; write a path such as 'terms.html#fees', or set 'base_url'"
        }
        return Diagnostic(.error, .missingRequired, "\(entry.quoted(limit: 300)) is listed as required, but \(problem)")
    }

    /// Follows the HTML Standard's "find a potential indicated element", after removing a text directive.
    private mutating func fault(inFragment fragment: String?, ofPage page: Int, fromPage origin: Int?) -> Fault? {
        guard let fragment, !has(anchor: fragment, page: page) else { return nil }
        let name = fragment.withBytes { bytes in bytes.index(of: ":~:").map { bytes.part(0..<$0).string } } ?? fragment
        if name.isEmpty || (name != fragment && has(anchor: name, page: page)) { return nil }
        let decoded = name.percentDecoded
        if has(anchor: decoded, page: page) || decoded.withBytes({ $0.spells("top") }) { return nil }
        let nearest = suggestions.anchor(for: decoded, among: pages[page].anchors, ofPage: page)
        return .noAnchor(page: page == origin ? nil : pages[page].source, nearest: nearest)
    }

    private mutating func has(anchor: String, page: Int) -> Bool {
        let wanted = ExactName(anchor)
        let anchors = pages[page].anchors
        guard anchors.count > Self.shortList else {
            // Comparing strings is the quicker test, and rules out all but the match.
            return anchors.contains { $0 == anchor && ExactName($0) == wanted }
        }
        if anchorSets[page] == nil { anchorSets[page] = Set(anchors.lazy.map(ExactName.init)) }
        return anchorSets[page]?.contains(wanted) == true
    }

    /// The likeliest file, as the author would write it: the path of its source, from the linking notice.
    private mutating func nearest(to path: String, fromPage origin: Int?) -> String? {
        guard let origin, var file = suggestions.file(for: path, from: pages[origin].html) else { return nil }
        if case .redirect(let target) = entries[ExactName(file)], !target.isFullAddress { file = target }
        if case .page(let number) = entries[ExactName(file)] { file = pages[number].source }
        let relative = LinkSuggestions.relative(file, from: pages[origin].source)
        return relative.utf8.contains { $0 == " " || $0 == "#" || $0 == "?" || $0 == "%" }
            ? relative.percentEncodedPath : relative
    }
}
