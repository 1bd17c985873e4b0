import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// What a source says about itself, wherever in the tree it says it: title, base address, exporter and stylesheets.
struct DocumentHead {
    private static let mostImports = 64
    /// This limit is for all of a notice's linked and imported stylesheets together.
    private static let mostImportedBytes = 8 << 20

    private(set) var title: String?
    private(set) var base: Destination?
    private(set) var isWordProcessorExport = false
    private(set) var isGoogleExport = false
    private(set) var hasScripts = false
    private(set) var hasParagraphs = false
    private(set) var hasUnreadStylesheet = false
    private var sheetsRead: Set<String> = []
    private var importedBytes = 0

    /// Adds the stylesheets to `cascade`.
    init(tree: SourceTree, surroundings: Surroundings, cascade: inout Cascade, findings: inout Findings) {
        tree.walk { node in
            let (tag, child) = (tree[node].tag, tree[node].firstChild)
            switch tag {
            case .title
            where title == nil && child != HTMLTree.none && tree[node].namespace == .html && tree[node].isClosed:
                let words = tree.text(of: child).string.printable.words
                title = words.isEmpty ? nil : words.joined(separator: " ")
            case .base where base == nil:
                base = tree.value(.href, of: node).flatMap { Destination($0.string) }.flatMap {
                    $0.kind == .web || $0.kind == .relative ? $0 : nil
                }
            case .meta where tree.value(.name, of: node)?.spells("generator") == true:
                let generator = tree.value(.content, of: node)?.keyword ?? ""
                isWordProcessorExport = generator.includes("office") || generator.includes("microsoft word")
            case .script: hasScripts = true
            case .p: hasParagraphs = true
            case .body:
                if tree.firstClass(of: node, where: { $0.spells("doc-content") }) != nil { isGoogleExport = true }
            case .style where child != HTMLTree.none && Self.appliesOnScreen(node, in: tree):
                if tree.text(of: child).index(of: ".lst-kix_") != nil { isGoogleExport = true }
                add(tree.text(of: child), folder: "", at: tree.offset(of: node), surroundings, &cascade, &findings)
            case .link where Self.appliesOnScreen(node, in: tree):
                guard let relation = tree.value(.rel, of: node),
                    relation.firstWord(where: { $0.spells("stylesheet") }) != nil,
                    relation.firstWord(where: { $0.spells("alternate") }) == nil,
                    let address = tree.value(.href, of: node)
                else { break }
                load(address.string, folder: "", at: tree.offset(of: node), surroundings, &cascade, &findings)
            default:
                break
            }
            return tag != .template
        }
    }

    private var isPastLimit: Bool { sheetsRead.count > Self.mostImports || importedBytes > Self.mostImportedBytes }

    private static func appliesOnScreen(_ node: NodeID, in tree: SourceTree) -> Bool {
        (tree.value(.media, of: node).map(MediaQuery.matches) ?? true) && tree.value(.disabled, of: node) == nil
            && (tree.value(.type, of: node).map { $0.isEmpty || $0.has("text/css") } ?? true)
    }

    /// Adds a stylesheet and those that it imports. `folder` is the stylesheet's own, relative to the notice.
    private mutating func add(
        _ css: Bytes, folder: String, at offset: Int, _ surroundings: Surroundings, _ cascade: inout Cascade,
        _ findings: inout Findings
    ) {
        for address in Stylesheet.imports(in: css) {
            load(address, folder: folder, at: offset, surroundings, &cascade, &findings)
        }
        cascade.sheet.add(css, parser: &cascade.parser)
    }

    private mutating func load(
        _ written: String, folder: String, at offset: Int, _ surroundings: Surroundings, _ cascade: inout Cascade,
        _ findings: inout Findings
    ) {
        // The stylesheets of font services define nothing but fonts, so leaving them unread needs no warning.
        guard let given = Destination(written), !written.includes("//fonts.") else { return }
        guard !written.includes("googleusercontent.com/fonts/"), sheetsRead.insert(folder + written).inserted else {
            return
        }
        let address =
            given.kind == .relative && !given.address.hasPrefix("/") ? Destination(folder + given.address) : given
        let css = address.flatMap { $0.kind == .relative && !isPastLimit ? surroundings.stylesheet?($0) : nil }
        importedBytes += css?.count ?? 0
        if css == nil { hasUnreadStylesheet = true }
        if isPastLimit, given.kind == .relative {
            return findings.add(
                .stylesheetUnread, at: offset,
                "the stylesheet \(written.quoted(limit: 80)) is not read, being past the limit of \(Self.mostImports) "
                    + "stylesheets or \(Self.mostImportedBytes >> 20) MiB in all; remove those that the notice does not need"
            )
        }
        guard let address, let css else {
            let cause = given.kind == .web ? "is remote, and is never fetched" : "is not in the content folder"
            return findings.add(
                .stylesheetUnread, at: offset,
                "the stylesheet \(written.quoted(limit: 80)) \(cause); if it sets emphasis or clause numbers, "
                    + "save it beside the notice and link to it there")
        }
        let path = address.address.prefix { $0 != "?" }
        let inner = path.lastIndex(of: "/").map { String(path[...$0]) } ?? ""
        css.withBytes { add($0, folder: inner, at: offset, surroundings, &cascade, &findings) }
    }
}
