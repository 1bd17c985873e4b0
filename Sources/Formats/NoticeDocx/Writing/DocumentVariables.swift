import NoticeText

/// What a .docx of ours carries unseen, so that it is read back as the notice that it was made of.
///
/// Word keeps a document's variables when it saves. A program that drops them loses no wording.
struct DocumentVariables {
    private static let marker = "smallprint.format"
    private static let anchorPrefix = "smallprint.anchor."
    private static let frontMatterPrefix = "smallprint.front."

    /// Whether we wrote the document, so that its styles and indents say what each paragraph is.
    private(set) var isOurs = true
    /// For each bookmark whose name had to differ, the fragment that it stands for.
    var fragments: [String: String] = [:]
    /// The values behind the title and the dates that the document shows at its head.
    var frontMatter: [String: String] = [:]

    /// Writes the `w:docVars` of the settings. Word drops a variable that is empty, so a fragment keeps its `#`.
    func write(into xml: inout XMLOutput) {
        let all =
            [(Self.marker, "1")] + fragments.map { (Self.anchorPrefix + $0, "#" + $1) }
            + frontMatter.map { (Self.frontMatterPrefix + $0, $1) }
        xml.open("w:docVars")
        for (name, value) in all.sorted(by: <) { xml.empty("w:docVar", ["w:name": name, "w:val": value]) }
        xml.close()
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
    init(in settings: XMLElement?) {
        isOurs = false
        guard let settings else { return }
        for element in settings.descendants {
            guard let name = element[.name], let value = element[.val] else { continue }
            if name == Self.marker {
                isOurs = true
            } else if name.hasPrefix(Self.anchorPrefix) {
                fragments[name.dropFirst(Self.anchorPrefix.count).lowercased()] = String(
                    utf8: Array(value.utf8.dropFirst()))
            } else if name.hasPrefix(Self.frontMatterPrefix) {
                frontMatter[String(name.dropFirst(Self.frontMatterPrefix.count))] = value
            }
        }
    }
}
