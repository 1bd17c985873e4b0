import NoticeText
import PublishedSite
import TextScanning

/// Each link of a site as one row, for reading or for export.
package struct LinkInventory {
    private struct Row {
        let page: Manifest.Page
        let link: Manifest.Link
        let isRefused: Bool

        var kind: String { isRefused ? "refused" : link.kind.rawValue }
        var file: String { link.file ?? page.source }
    }

    private let pages: [Manifest.Page]

    package init(_ manifest: Manifest) { pages = manifest.pages }

    package var count: Int { pages.reduce(0) { $0 + $1.links.count + $1.refused.count } }

    private var rows: some Sequence<Row> {
        pages.lazy.flatMap { page in
            page.links.map { Row(page: page, link: $0, isRefused: false) }
                + page.refused.map { Row(page: page, link: Manifest.Link(refused: $0), isRefused: true) }
        }
    }

    /// One line a link, with tabs between its place, kind, address, text and section.
    package func text() -> [UInt8] {
        var bytes: [UInt8] = []
        for row in rows {
            let link = row.link
            let place = row.file + (link.position.map { ":\($0.line):\($0.column)" } ?? "")
            let section = link.section.map { "#" + $0 } ?? ""
            for field in [place, row.kind, row.isRefused ? link.written : link.url, link.text, section] {
                bytes.put(text: field.printable)
                bytes.append(.tab)
            }
            bytes[bytes.count - 1] = .lineFeed
        }
        return bytes
    }

    /// RFC 4180, after the byte order mark without which Excel does not read UTF-8.
    package func csv() -> [UInt8] {
        var bytes: [UInt8] = []
        bytes.put("\u{FEFF}source,page,file,line,column,section,kind,text,url,written\r\n")
        for row in rows {
            let link = row.link
            let (line, column) = link.position.map { (String($0.line), String($0.column)) } ?? ("", "")
            let fields = [
                row.page.source, row.page.html, row.file, line, column, link.section ?? "", row.kind, link.text,
                link.url, link.written,
            ]
            for field in fields {
                field.printable.withBytes { bytes.putCell($0) }
                bytes.put(",")
            }
            bytes.removeLast()
            bytes.put("\r\n")
        }
        return bytes
    }

    package func json() -> [UInt8] {
        var json = JSONWriter()
        json.object { json in
            json.member("version", 1)
            json.key("links")
            json.array { json in
                for row in rows {
                    let link = row.link
                    json.object(.oneLine) { json in
                        json.member("source", row.page.source)
                        json.member("page", row.page.html)
                        json.member("url", row.isRefused ? nil : link.url)
                        json.member("written", link.written)
                        json.member("kind", row.kind)
                        json.members(text: link.text, section: link.section, position: link.position, file: row.file)
                        if link.isImage { json.member("image", true) }
                    }
                }
            }
        }
        return json.finish()
    }
}

extension [UInt8] {
    /// A spreadsheet runs a cell that starts like a formula, quoted or not, unless an apostrophe comes first.
    fileprivate mutating func putCell(_ text: Bytes) {
        func startsFormula(at index: Int) -> Bool {
            let (first, _) = text.scalar(at: text.skip(from: index) { $0 == .space || $0 == "\"" })
            // East Asian versions also take the full-width forms.
            return [0x3D, 0x2B, 0x2D, 0x40].contains(first >= 0xFF01 ? first - 0xFEE0 : first)
        }
        let isQuoted = text.contains { $0.isOne(of: "\",;") }
        if isQuoted { put("\"") }
        for (index, byte) in text.enumerated() {
            // Where the list separator is a semicolon, a spreadsheet starts a new cell after each.
            if index == 0 || text[index - 1] == ";", startsFormula(at: index) { put("'") }
            if byte == "\"" { append(byte) }
            append(byte)
        }
        if isQuoted { put("\"") }
    }
}
