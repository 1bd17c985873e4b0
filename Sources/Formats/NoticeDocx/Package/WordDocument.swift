import NoticeText
import TextScanning

/// The parts of a document that bear on what it shows, and the choices of whoever reads it.
final class WordDocument {
    let file: WordFile
    let main: Part
    let body: XMLElement
    let styles: StyleSheet
    let lists: ListDefinitions
    /// The XML of the styles and of the lists.
    let definitions: [XMLElement]
    let headersAndFooters: [XMLElement]
    let footnotes: Part?
    let endnotes: Part?
    let settings: XMLElement?
    let variables: DocumentVariables
    /// Reviewers' comments, by id.
    let comments: [String: XMLElement]
    /// The names of the bookmarks by their lower case, since Word finds them in any case.
    let bookmarks: [String: String]
    /// Of several bookmarks with one name, Word keeps the last. These are the others.
    let supersededBookmarks: Set<XMLElement>
    let boundTexts: [XMLElement: String]
    /// The prompt of each content control that nobody filled in, by its first piece of text.
    let prompts: [XMLElement: String]
    /// The only property of the file that is read. The others, such as its title, are often left from another matter.
    let language: LanguageTag?
    let options: ReadingOptions
    let surroundings: Surroundings

    init(_ bytes: [UInt8], options: ReadingOptions, surroundings: Surroundings) throws(Diagnostic) {
        self.options = options
        self.surroundings = surroundings
        file = try WordFile(bytes, rejectsChanges: surroundings.rejectsChanges)
        let (main, properties, custom) = try file.mainParts()
        guard let body = main.root.child(.body) else { throw .damaged("it has no body") }
        self.main = main
        self.body = body
        language = (properties?.root.child(.language)?.text).flatMap(LanguageTag.init)
        let styleRoot = try file.part("styles", among: main.relationships)?.root
        let listRoot = try file.part("numbering", among: main.relationships)?.root
        definitions = [styleRoot, listRoot].compactMap { $0 }
        styles = StyleSheet(styleRoot)
        lists = ListDefinitions(listRoot, styles: styles)
        footnotes = try file.part("footnotes", among: main.relationships)
        endnotes = try file.part("endnotes", among: main.relationships)
        settings = try file.part("settings", among: main.relationships)?.root
        comments = try file.part("comments", among: main.relationships)?.root.childrenByID ?? [:]
        var seen: Set<String> = []
        var margins: [XMLElement] = []
        for element in body.descendants(where: { $0 == .headerReference || $0 == .footerReference }) {
            guard let relationship = element[.relationshipID].flatMap({ main.relationships[$0] }),
                !relationship.isExternal, seen.insert(relationship.target).inserted,
                let part = try file.part(named: relationship.target)
            else { continue }
            margins.append(part.root)
        }
        headersAndFooters = margins
        var bookmarks: [String: String] = [:]
        var latest: [String: XMLElement] = [:]
        var superseded: Set<XMLElement> = []
        for part in [endnotes, footnotes, main].compactMap({ $0 }) {
            for element in part.root.descendants(where: { $0 == .bookmarkStart }) {
                guard let name = element[.name] else { continue }
                bookmarks[name.lowercased()] = name
                if let earlier = latest.updateValue(element, forKey: name.lowercased()) { superseded.insert(earlier) }
            }
        }
        supersededBookmarks = superseded
        boundTexts = try BoundData(of: [main, footnotes, endnotes].compactMap { $0 }, in: file).texts
        let empty = body.descendants.filter { $0.name == .sdt && $0.child(.sdtPr)?.child(.showingPlcHdr)?.isOn == true }
        let firsts = empty.compactMap { control in control.descendants.first { $0.name == .t }.map { ($0, control) } }
        prompts = Dictionary(firsts.prefix(1000).map { ($0, $1.wording.trimmed) }) { $1 }
        variables = DocumentVariables(in: settings, properties: custom?.root)
        self.bookmarks = bookmarks.merging(variables.fragments) { $1 }
    }
}

extension XMLElement {
    var childrenByID: [String: XMLElement] {
        Dictionary(children.compactMap { child in child[.id].map { ($0, child) } }) { first, _ in first }
    }
}
