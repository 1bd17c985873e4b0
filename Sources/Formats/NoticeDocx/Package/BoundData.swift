import NoticeText
import TextScanning

/// The values of content controls that are bound to data in the file. Word shows the data when it opens a document, and
/// a program that fills one in often leaves the older text in the control.
struct BoundData {
    /// The stores that every file has, by the ids that Word gives them.
    private static let builtIn = [
        "{6C3C8BC8-F283-45AE-878A-BAB7291924A1}": "docProps/core.xml",
        "{6668398D-A668-4E3E-A5EB-62B293D839F1}": "docProps/app.xml",
    ]
    /// How many elements may be passed in all, in search of values.
    private static let mostSteps = 5_000_000

    /// What each piece of text in a control shows instead. The first has the whole value.
    private(set) var texts: [XMLElement: String] = [:]
    private var steps = 0

    init(of parts: [Part], in file: WordFile) throws(Diagnostic) {
        let controls = parts.flatMap {
            $0.root.descendants.filter { $0.name == .sdt && $0.child(.sdtPr)?.child(.dataBinding) != nil }
        }
        guard !controls.isEmpty else { return }
        var names = Self.builtIn
        for item in parts[0].relationships.values.sortedByBytes(of: \.target)
        where item.kind == "customXml" && !item.isExternal {
            let properties = try file.part("customXmlProps", among: file.relationships(of: item.target))
            if let id = properties?.root[.itemID] { names[id.uppercased()] = item.target }
        }
        var stores: [String: XMLElement?] = [:]
        var bytes = 0
        for control in controls {
            // A date, a list or formatted text shows its data in a form of its own.
            guard let properties = control.child(.sdtPr), properties.child(.text) != nil,
                let binding = properties.child(.dataBinding),
                let name = binding[.storeItemID].flatMap({ names[$0.uppercased()] })
            else { continue }
            if stores[name] == nil { stores[name] = .some(try file.xml(name, isData: true)) }
            guard let root = stores[name] ?? nil, let value = element(at: binding[.xpath] ?? "", under: root)?.text,
                !value.trimmed.isEmpty, let content = control.child(.sdtContent), content.wording.words != value.words
            else { continue }
            bytes += value.utf8.count
            guard bytes <= Limits.generatedBytes else {
                throw .limit(Limits.generatedBytes >> 20, "MiB of bound values")
            }
            for (number, text) in content.descendants(where: { $0 == .t }).enumerated() {
                texts[text] = number == 0 ? value : ""
            }
        }
    }

    /// Follows a path as Word writes them, such as `/ns0:terms[1]/ns0:days[1]`.
    private mutating func element(at path: String, under root: XMLElement) -> XMLElement? {
        var candidates = [root]
        var found: XMLElement?
        for step in path.split(separator: "/") {
            let parts = step.split { $0 == "[" || $0 == "]" }
            let name = parts.first?.split(separator: ":").last.map(String.init)
            steps += candidates.count
            guard steps <= Self.mostSteps, let number = parts.count > 1 ? Int(parts[1]) : 1, number > 0 else {
                return nil
            }
            found = candidates.filter { $0[.localName] == name }.dropFirst(number - 1).first
            candidates = found.map { Array($0.children) } ?? []
        }
        return found
    }
}
