import NoticeText

/// Writes a .docx. The same input gives the same bytes.
///
///     let file = try DocxWriter([Manuscript(document)], theme: theme, title: "Terms").file()
package struct DocxWriter {
    /// One file inside the archive.
    package struct Part {
        package var name: String
        /// Its media type, unless its extension tells that.
        var type: String?
        package var bytes: [UInt8]

        static func mediaType(_ kind: String) -> String {
            "application/vnd.openxmlformats-officedocument.wordprocessingml.\(kind)+xml"
        }
    }

    package var parts: [Part]

    /// Each manuscript starts on a new page. `frontMatter` comes back as `Conversion.carriedFrontMatter`, and `sent`
    /// as `Conversion.sentRecord`.
    package init(
        _ manuscripts: [Manuscript], theme: Theme = Theme(), title: String? = nil, frontMatter: [String: String] = [:],
        sent: String? = nil
    ) {
        var body = BodyWriter(manuscripts)
        var related = body.relationships
        related.add("styles", bytes: ParagraphStyle.part(theme: theme, language: body.defaultLanguage))
        related.add("numbering", bytes: body.lists.part)
        let variables = DocumentVariables(fragments: body.bookmarks.renamed, frontMatter: frontMatter, sent: sent)
        related.add("settings", bytes: Self.settings(with: variables))
        let main = Part(name: "word/document.xml", type: Part.mediaType("document.main"), bytes: body.xml.finish())
        let properties = Self.properties(title: title, language: body.defaultLanguage)
        let custom = variables.customProperties
        let roots = RelationshipList.bytes(of: [
            (XMLOutput.relationshipTypes + "/officeDocument", main.name),
            ("http://schemas.openxmlformats.org/package/2006/relationships/metadata/core-properties", properties.name),
            (XMLOutput.relationshipTypes + "/custom-properties", custom.name),
        ])
        parts = [Part(name: "_rels/.rels", bytes: roots), main]
        parts +=
            [Part(name: "word/_rels/document.xml.rels", bytes: related.bytes)] + related.parts + [properties, custom]
        parts.insert(Self.mediaTypes(of: parts), at: 0)
    }

    /// The bytes of the file.
    package func file() throws -> [UInt8] { try ZipWriter.archive(of: parts) }

    private static func settings(with variables: DocumentVariables) -> [UInt8] {
        var xml = XMLOutput(root: "w:settings")
        // Without this, Word opens the file in compatibility mode.
        xml.open("w:compat")
        xml.empty(
            "w:compatSetting",
            ["w:name": "compatibilityMode", "w:uri": "http://schemas.microsoft.com/office/word", "w:val": "15"])
        xml.close()
        variables.write(into: &xml)
        return xml.finish()
    }

    private static func properties(title: String?, language: LanguageTag?) -> Part {
        var xml = XMLOutput(
            root: "cp:coreProperties",
            [
                "xmlns:cp": "http://schemas.openxmlformats.org/package/2006/metadata/core-properties",
                "xmlns:dc": "http://purl.org/dc/elements/1.1/",
            ])
        let values: XMLOutput.Attributes = ["dc:title": title, "dc:language": language?.description]
        for case (let name, let value?) in values {
            xml.open(name)
            xml.text(value)
            xml.close()
        }
        return Part(
            name: "docProps/core.xml", type: "application/vnd.openxmlformats-package.core-properties+xml",
            bytes: xml.finish())
    }

    private static func mediaTypes(of parts: [Part]) -> Part {
        var xml = XMLOutput(root: "Types", ["xmlns": "http://schemas.openxmlformats.org/package/2006/content-types"])
        xml.empty(
            "Default", ["Extension": "rels", "ContentType": "application/vnd.openxmlformats-package.relationships+xml"])
        xml.empty("Default", ["Extension": "xml", "ContentType": "application/xml"])
        for part in parts where part.type != nil {
            xml.empty("Override", ["PartName": "/" + part.name, "ContentType": part.type])
        }
        return Part(name: "[Content_Types].xml", bytes: xml.finish())
    }
}
