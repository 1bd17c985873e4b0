import NoticeBuilding
import TextScanning

/// A style, with all that it inherits from those that it is based on.
final class Style {
    enum Role {
        case title
        /// A subtitle, a caption or an entry of a table of contents, which may look like a heading but is none.
        case besideHeadings
    }

    /// Its own id, and then those of the styles that it is based on.
    fileprivate(set) var ids: [String] = []
    fileprivate(set) var role: Role?
    fileprivate(set) var paragraph = ParagraphProperties()
    fileprivate(set) var run = RunProperties()
    /// What a table style says about parts of its table, such as `firstRow`.
    fileprivate(set) var regions: [String: RunProperties] = [:]
    fileprivate(set) var rowsPerBand = 1
    fileprivate(set) var columnsPerBand = 1
    /// The shading that a table style gives to each of those parts, and to the `wholeTable`.
    fileprivate(set) var shadings: [String: Paint] = [:]
}

/// The styles of a document, and the defaults beneath them.
final class StyleSheet {
    /// A longer chain of styles is cut here, which also ends one that loops.
    private static let longestChain = 32

    let defaultRun: RunProperties
    let defaultParagraph: ParagraphProperties
    private var elements: [String: XMLElement] = [:]
    /// The id of the style that each is based on.
    private var parents: [String: String] = [:]
    /// The id of the default style of each kind.
    private var defaults: [String: String] = [:]
    private var resolved: [String: Style] = [:]
    private var definitions: [String: Style] = [:]
    private let plain = Style()

    init(_ root: XMLElement?) {
        let stated = root?.child(.docDefaults)
        defaultRun = RunProperties(stated?.child(.rPrDefault)?.child(.rPr))
        defaultParagraph = ParagraphProperties(stated?.child(.pPrDefault)?.child(.pPr))
        for element in root?.children(.style) ?? [] {
            guard let id = element[.styleId] else { continue }
            elements[id] = element
            parents[id] = element.value(of: .basedOn)
            if element.flag(.isDefault) == true { defaults[element[.kind] ?? "paragraph"] = id }
        }
    }

    /// The style with an id, or else the default one of its kind: `paragraph` or `table`.
    func style(_ id: String?, orDefault kind: String) -> Style {
        id.flatMap(style) ?? defaults[kind].flatMap(style) ?? plain
    }

    func style(_ id: String) -> Style? {
        if let known = resolved[id] { return known }
        guard elements[id] != nil else { return nil }
        let style = Style()
        style.ids = Array(sequence(first: id) { self.parents[$0] }.prefix(Self.longestChain))
        for own in style.ids.reversed().compactMap(definition) {
            style.paragraph.apply(own.paragraph)
            style.run.apply(own.run)
            for (region, run) in own.regions { style.regions[region, default: RunProperties()].apply(run) }
            style.rowsPerBand = max(style.rowsPerBand, own.rowsPerBand)
            style.columnsPerBand = max(style.columnsPerBand, own.columnsPerBand)
            style.shadings.merge(own.shadings) { $1 }
        }
        style.role = definition(id)?.role
        resolved[id] = style
        return style
    }

    /// The properties of a run with this `w:rPr`, in a paragraph whose text has the properties `base`.
    func run(_ element: XMLElement?, over base: RunProperties) -> RunProperties {
        guard let element else { return base }
        var run = base
        if let style = element.value(of: .rStyle).flatMap(style) { run.apply(characterStyle: style.run) }
        run.apply(RunProperties(element))
        return run
    }

    /// What a style says itself.
    private func definition(_ id: String) -> Style? {
        if let known = definitions[id] { return known }
        guard let element = elements[id] else { return nil }
        let style = Style()
        style.paragraph = ParagraphProperties(element.child(.pPr))
        style.run = RunProperties(element.child(.rPr))
        for region in element.children(.tblStylePr).prefix(16) {
            style.regions[region[.kind] ?? ""] = RunProperties(region.child(.rPr))
        }
        style.rowsPerBand = element.child(.tblPr)?.child(.tblStyleRowBandSize)?.integer() ?? 1
        style.columnsPerBand = element.child(.tblPr)?.child(.tblStyleColBandSize)?.integer() ?? 1
        for part in [element] + element.children(.tblStylePr).prefix(16) {
            guard let shading = part.child(.tcPr)?.child(.shd) ?? part.child(.tblPr)?.child(.shd) else { continue }
            style.shadings[part == element ? "wholeTable" : part[.kind] ?? ""] = Paint(shading: shading)
        }
        // Ids follow the language of Word's menus, but the names of built-in styles are always English.
        let name = (element.value(of: .name) ?? id).lowercased().words
        if name.count == 2, name[0] == "heading", let level = Int(name[1]), (1...9).contains(level) {
            style.paragraph.outlineLevel = level - 1
        } else if name == ["title"] {
            style.role = .title
        } else if name == ["subtitle"] || name == ["caption"] || (name.first == "toc" && name.last != "heading") {
            style.role = .besideHeadings
        }
        definitions[id] = style
        return style
    }
}
