import NoticeText
import SystemAccess
import TextScanning

/// Git can change the line ends of a committed site when it checks the site out. That is not an edit.
package enum LineEnds {
    /// Whether a file of this name is text. In an image, a font or a PDF, changed line ends are damage.
    package static func mayChange(in path: String) -> Bool {
        let name = path.lowercased()
        let endings = [
            ".html", ".htm", ".txt", ".md", ".json", ".xml", "cname", ".svg", ".css", ".js", ".asc", ".pub",
            ".htaccess", "_redirects", "_headers",
        ]
        return endings.contains(where: name.hasSuffix) || name.hasPrefix(".well-known/")
    }

    /// The text with a line feed alone at the end of each line.
    package static func unix(_ text: [UInt8]) -> [UInt8] {
        replacing("\r\n", with: "\n", in: text)
    }

    /// The first of the known hashes that the text has with either kind of line end.
    package static func hash(of text: [UInt8], among known: [String]) -> String? {
        let unix = unix(text)
        let hashes = [SHA256.hex(of: unix), SHA256.hex(of: replacing("\n", with: "\r\n", in: unix))]
        return known.first(where: hashes.contains)
    }

    private static func replacing(_ old: StaticString, with new: StaticString, in text: [UInt8]) -> [UInt8] {
        text.withBytes { text in
            var result: [UInt8] = []
            var start = 0
            while let end = text.index(of: old, from: start) {
                result.put(bytes: text.part(start..<end))
                result.put(new)
                start = end + old.utf8CodeUnitCount
            }
            result.put(bytes: text.part(from: start))
            return result
        }
    }
}

extension Folder {
    /// The hash of a file of a site, or the one of `known` that it would have but for its line ends.
    package func sha256(of file: String, expecting known: [String], limit: Int) throws(FileError) -> String {
        let exact = try sha256(of: file, limit: limit)
        guard !known.isEmpty, !known.contains(exact), LineEnds.mayChange(in: file) else { return exact }
        return LineEnds.hash(of: try read(file, limit: limit), among: known) ?? exact
    }
}
