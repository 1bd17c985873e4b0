import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Warns of a tag with no meaning in HTML, such as `<Company Name>`, that may be words its author expected to see.
struct UnknownTags {
    private var checkedNames: Set<String> = []

    mutating func check(_ cursor: inout TreeCursor, _ output: inout Transcript) {
        let name = cursor.tree.name(of: cursor.element.id)
        if name.has("ac:"),
            ["link", "image", "structured-macro", "task", "emoticon"].contains(name.part(from: 3).keyword)
        {
            return output.findings.add(
                .textLost, at: cursor.offset,
                "this is Confluence's storage format, whose links, images, tasks and macros are read only as their text; "
                    + "export the page from Confluence as HTML")
        }
        guard cursor.node.namespace == .html, cursor.tree.attributes(of: cursor.element.id).allSatisfy(\.value.isEmpty)
        else { return }
        let isAddress = name.contains(UInt8(ascii: "@")) || name.has("http:") || name.has("https:")
        guard isAddress || name.allSatisfy({ $0.isWordByte || $0 == "_" }), checkedNames.count < 100,
            checkedNames.insert(name.string).inserted
        else { return }
        let tag: String? = cursor.source.files.withSource(from: cursor.offset) { source in
            // A tag that has an end tag was meant as markup.
            var from = 0
            while !isAddress, let end = source.index(of: "</", from: from) {
                if source.part(from: end + 2).prefix(name.count).map(\.lowercased).elementsEqual(name) { return nil }
                from = end + 2
            }
            return source.index(of: UInt8(ascii: ">")).map { source.part(0..<$0 + 1).string }
        }
        guard let tag else { return }
        output.findings.add(
            .textLost, at: cursor.offset,
            "\(tag.quoted()) is read as a tag, so neither a browser nor the page shows it; write '&lt;' for its '<'")
    }
}
