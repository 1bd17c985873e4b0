import NoticeText
import TextScanning

/// What one part says of another part, or of an address outside the file.
struct Relationship {
    /// The last word of its type, such as `styles`, which strict and transitional files share.
    var kind: String
    /// The name of a part, or else an address as it was written. An address is never followed.
    var target: String
    var isExternal: Bool
}

/// An XML part, with its relationships by their ids.
struct Part {
    let root: XMLElement
    let relationships: [String: Relationship]
}

/// A .docx as the Open Packaging Conventions lay it out: parts that are found through relationships.
final class WordFile {
    let archive: ZipArchive
    private var allowance = XMLTreeBuilder.Allowance()
    private let rejectsChanges: Bool

    init(_ bytes: [UInt8], rejectsChanges: Bool = false) throws(Diagnostic) {
        self.rejectsChanges = rejectsChanges
        guard bytes.count <= Limits.sourceBytes else { throw .limit(Limits.sourceBytes >> 20, "MiB") }
        archive = try ZipArchive(bytes)
    }

    /// The body of the document, and the standard and the custom properties of the file.
    func mainParts() throws(Diagnostic) -> (document: Part, properties: Part?, custom: Part?) {
        let top = try relationships(of: "")
        guard let document = try part("officeDocument", among: top) else {
            let isWord = archive.has("word/document.xml") || archive.has("word/styles.xml")
            throw isWord ? .damaged("its main part is missing") : .notADocument(archive)
        }
        guard document.root.name == .document else { throw .notADocument(archive) }
        return (document, try part("core-properties", among: top), try part("custom-properties", among: top))
    }

    /// The part that a relationship of this kind leads to.
    func part(_ kind: String, among relationships: [String: Relationship]) throws(Diagnostic) -> Part? {
        let names = relationships.values.filter { $0.kind == kind && !$0.isExternal }.map(\.target)
        guard let name = names.min() else { return nil }
        if let part = try part(named: name) { return part }
        // Without these, the notice would be published with other numbers, emphasis or words.
        guard ["numbering", "styles"].contains(kind) else { return nil }
        throw .damaged("its part \(name.quoted()) is missing")
    }

    func part(named name: String) throws(Diagnostic) -> Part? {
        guard let root = try xml(name) else { return nil }
        return Part(root: root, relationships: try relationships(of: name))
    }

    func xml(_ name: String, isData: Bool = false) throws(Diagnostic) -> XMLElement? {
        guard let source = try archive.part(name) else { return nil }
        return try XMLTreeBuilder.tree(
            of: source, part: name, isData: isData, rejectsChanges: rejectsChanges, allowance: &allowance
        ).root
    }

    func relationships(of name: String) throws(Diagnostic) -> [String: Relationship] {
        let folder = name.lastIndex(of: "/").map { String(name[...$0]) } ?? ""
        guard let root = try xml("\(folder)_rels/\(name.dropFirst(folder.count)).rels") else { return [:] }
        var found: [String: Relationship] = [:]
        for element in root.children {
            guard let id = element[.identifier], var target = element[.target] else { continue }
            let kind = String(element[.relationshipType]?.split(separator: "/").last ?? "")
            let isExternal = element[.targetMode] == "External" || kind == "hyperlink"
            if !isExternal {
                target = (target.hasPrefix("/") ? target : folder + target).removingDotSegments().path
                if !archive.has(target) { target = target.percentDecoded }
            }
            found[id] = Relationship(kind: kind, target: target, isExternal: isExternal)
        }
        return found
    }
}
