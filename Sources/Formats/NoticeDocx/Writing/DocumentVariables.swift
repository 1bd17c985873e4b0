import NoticeText

/// What a .docx of ours carries unseen, so that it is read back as the notice that it was made of.
///
/// It is written both as variables and as custom properties. LibreOffice drops the first, and tools that clean a file
/// of its metadata often drop the second. A program that drops both loses no wording.
struct DocumentVariables {
    private static let marker = "smallprint.format"
    private static let anchorPrefix = "smallprint.anchor."
    private static let frontMatterPrefix = "smallprint.front."
    private static let sentPrefix = "smallprint.sent."
    /// Word cuts a longer property short.
    private static let longestValue = 250

    /// Whether we wrote the document, so that its styles and indents say what each paragraph is.
    private(set) var isOurs = true
    /// For each bookmark whose name had to differ, the fragment that it stands for.
    var fragments: [String: String] = [:]
    /// The values behind the title and the dates that the document shows at its head.
    var frontMatter: [String: String] = [:]

    /// The hashes of the passages that were sent, in ASCII.
    var sent: String?

    /// Word drops a variable that is empty, so a fragment keeps its `#`.
    private var all: [(name: String, value: String)] {
        let record = Array((sent ?? "").utf8)
        let pieces = stride(from: 0, to: record.count, by: Self.longestValue).enumerated().map { number, start in
            (Self.sentPrefix + String(number), String(utf8: Array(record[start...].prefix(Self.longestValue))))
        }
        let values =
            fragments.map { (Self.anchorPrefix + $0, "#" + $1) } + frontMatter.map { (Self.frontMatterPrefix + $0, $1) }
        return ([(Self.marker, "1")] + values + pieces).sorted(by: <)
    }

    /// Writes the `w:docVars` of the settings.
    func write(into xml: inout XMLOutput) {
        xml.open("w:docVars")
        for (name, value) in all { xml.empty("w:docVar", ["w:name": name, "w:val": value]) }
        xml.close()
    }

    var customProperties: DocxWriter.Part {
        let namespace = "http://schemas.openxmlformats.org/officeDocument/2006/"
        var xml = XMLOutput(
            root: "Properties", ["xmlns": namespace + "custom-properties", "xmlns:vt": namespace + "docPropsVTypes"])
        for (number, (name, value)) in zip(2..., all) {
            xml.open(
                "property", ["fmtid": "{D5CDD505-2E9C-101B-9397-08002B2CF9AE}", "pid": String(number), "name": name])
            xml.element("vt:lpwstr", value)
            xml.close()
        }
        return DocxWriter.Part(
            name: "docProps/custom.xml", type: "application/vnd.openxmlformats-officedocument.custom-properties+xml",
            bytes: xml.finish())
    }

    /// Takes the headings of one of our documents from their styles alone.
    static func markHeadings(_ paragraphs: inout [Paragraph]) {
        for index in paragraphs.indices where paragraphs[index].hasContent || paragraphs[index].item != nil {
            let stated = paragraphs[index].properties.outlineLevel.flatMap {
                (0..<9).contains($0) ? min($0 + 1, 6) : nil
            }
            paragraphs[index].headingLevel = paragraphs[index].style.role == .title ? 1 : stated
        }
    }
}

extension DocumentVariables {
    init(in settings: XMLElement?, properties: XMLElement?) {
        isOurs = false
        var pieces: [String: String] = [:]
        defer {
            sent =
                pieces.isEmpty ? nil : (0..<pieces.count).map { pieces[Self.sentPrefix + String($0)] ?? "?" }.joined()
        }
        let custom = properties?.children.map { ($0[.propertyName], $0.child(.propertyText)?.text) } ?? []
        let variables = settings?.descendants.map { ($0[.name], $0[.val]) } ?? []
        for case (let name?, let value?) in custom + variables {
            if name == Self.marker {
                isOurs = true
            } else if name.hasPrefix(Self.sentPrefix) {
                pieces[name] = value
            } else if name.hasPrefix(Self.anchorPrefix) {
                fragments[name.dropFirst(Self.anchorPrefix.count).lowercased()] = String(
                    utf8: Array(value.utf8.dropFirst()))
            } else if name.hasPrefix(Self.frontMatterPrefix) {
                frontMatter[String(name.dropFirst(Self.frontMatterPrefix.count))] = value
            }
        }
    }
}
