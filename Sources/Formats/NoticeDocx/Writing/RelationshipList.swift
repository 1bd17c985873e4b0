import NoticeText
import TextScanning

/// What the main part of a .docx refers to: other parts, and the addresses of links.
struct RelationshipList {
    private(set) var parts: [DocxWriter.Part] = []
    private var entries: [(type: String, target: String)] = []
    private var links: [[UInt8]: String] = [:]
    private var pictures: [Picture: String] = [:]

    /// Adds a part of WordprocessingML. Like the other methods, it returns the name to refer to it by.
    @discardableResult mutating func add(_ type: String, named name: String? = nil, bytes: [UInt8]) -> String {
        let file = (name ?? type) + ".xml"
        parts.append(DocxWriter.Part(name: "word/" + file, type: DocxWriter.Part.mediaType(type), bytes: bytes))
        return relate(type, to: file)
    }

    mutating func add(link: Destination) -> String {
        let identifier = links[Array(link.address.utf8)] ?? relate("hyperlink", to: Self.target(for: link.address))
        links[Array(link.address.utf8)] = identifier
        return identifier
    }

    /// A target must be a valid URI, though a browser forgives a bare `%` or a second `#`.
    private static func target(for address: String) -> String {
        address.withBytes { text in
            var target: [UInt8] = []
            let fragment = text.index(of: UInt8(ascii: "#"))
            for (index, byte) in text.enumerated() {
                let isBare = byte == "%" && (text.at(index + 1).hexValue == nil || text.at(index + 2).hexValue == nil)
                if isBare || (byte == "#" && index != fragment) || byte.isOne(of: " \"<>\\^`{|}") {
                    target.putPercentEncoded(byte)
                } else {
                    target.append(byte)
                }
            }
            return String(utf8: target)
        }
    }

    mutating func add(_ picture: Picture) -> String {
        if let known = pictures[picture] { return known }
        let file = "media/image\(pictures.count + 1).\(picture.format)"
        parts.append(DocxWriter.Part(name: "word/" + file, type: "image/" + picture.format, bytes: picture.bytes))
        let identifier = relate("image", to: file)
        pictures[picture] = identifier
        return identifier
    }

    mutating func add(header: String) -> String {
        var xml = Self.openParagraph(in: "w:hdr", style: .header)
        xml.open("w:r")
        xml.open("w:t")
        xml.text(header)
        return add("header", named: "header\(parts.count + 1)", bytes: xml.finish())
    }

    /// Adds a footer that shows the number of the page.
    mutating func addFooter() -> String {
        var xml = Self.openParagraph(in: "w:ftr", style: .footer)
        xml.open("w:fldSimple", ["w:instr": "PAGE"])
        xml.open("w:r")
        xml.open("w:t")
        xml.text("1")
        return add("footer", bytes: xml.finish())
    }

    private static func openParagraph(in root: StaticString, style: ParagraphStyle) -> XMLOutput {
        var xml = XMLOutput(root: root)
        xml.open("w:p")
        xml.open("w:pPr")
        xml.value("w:pStyle", style.identifier)
        xml.close()
        return xml
    }

    /// The part that lists the relationships.
    var bytes: [UInt8] { Self.bytes(of: entries.map { (XMLOutput.relationshipTypes + "/" + $0.type, $0.target) }) }

    static func bytes(of entries: [(type: String, target: String)]) -> [UInt8] {
        var xml = XMLOutput(
            root: "Relationships", ["xmlns": "http://schemas.openxmlformats.org/package/2006/relationships"])
        for (index, entry) in entries.enumerated() {
            let mode = entry.type.hasSuffix("/hyperlink") ? "External" : nil
            xml.empty(
                "Relationship",
                ["Id": "rId\(index + 1)", "Type": entry.type, "Target": entry.target, "TargetMode": mode])
        }
        return xml.finish()
    }

    private mutating func relate(_ type: String, to target: String) -> String {
        entries.append((type, target))
        return "rId\(entries.count)"
    }
}
