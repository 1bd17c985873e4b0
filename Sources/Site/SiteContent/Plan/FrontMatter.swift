import NoticeText
import SiteSettings
import TextScanning

/// The settings at the top of a source: YAML between `---` lines, TOML between `+++` lines, or Hugo's JSON.
///
/// A notice may also open with a rule, and its first words must not be taken for settings. So the block counts only
/// if it reads like settings: it starts with a key, and has one in lower case or one that site generators know.
package struct FrontMatter: Sendable {
    /// A mapping, or `nil` if the source has no front matter.
    package private(set) var values: DataNode?
    /// All the bytes before the notice.
    private var written: [UInt8] = []
    /// The line on which the notice starts.
    package private(set) var bodyLine = 1
    package private(set) var diagnostics: [Diagnostic] = []

    private static let familiarKeys: Set<String> = [
        "title", "lang", "language", "description", "layout", "permalink", "slug", "draft", "aliases", "redirect_from",
    ]

    /// The byte offset at which the notice starts.
    package var bodyStart: Int { written.count }

    /// Whether a file that is not decoded yet could have front matter. One that starts with other ASCII cannot.
    static func mayOpen(_ file: [UInt8]) -> Bool {
        guard let first = file.first(where: { !$0.isSpace }) else { return false }
        return first.isOne(of: "-+{") || !(0x21...0x7E).contains(first)
    }

    /// Whether a text starts with this very front matter.
    func opens(_ text: [UInt8]) -> Bool { !written.isEmpty && text.starts(with: written) }

    /// Reads the start of valid UTF-8 with any line ends.
    package init(_ source: Bytes) throws(Diagnostic) {
        let start = source.skip(from: 0, while: \.isSpace)
        if source.at(start) == "{", source.at(source.skip(from: start + 1, while: \.isSpace)) == "\"" {
            try readJSON(in: source, at: start)
            return
        }
        guard source.has("+++", at: start) || source.has("---", at: start) else { return }
        var lines = Lines(source: source, offset: start)
        // Eleventy names the language after the fence.
        let language = lines.next()?.trimmed.part(from: 3).trimmed.keyword ?? ""
        guard ["", "yaml", "toml", "json", "js"].contains(language) else { return }
        let isTOML = source[start] == "+" || language == "toml"

        var finder = PositionFinder(source)
        let opening = finder.position(at: start)
        var blockEnd = lines.offset
        var isClosed = false
        let blockStart = blockEnd
        while !isClosed, let line = lines.next() {
            let fence = line.at(0).isSpace ? line : line.trimmed
            isClosed = source[start] == "+" ? fence.spells("+++") : fence.spells("---") || fence.spells("...")
            if !isClosed { blockEnd = lines.offset }
        }
        let block = source.part(blockStart..<blockEnd)
        let keys = Self.keys(in: block, separator: isTOML ? "=" : ":")
        let isFamiliar = keys.contains { Self.familiarKeys.contains($0.lowercased()) }
        let isLowercase = keys.contains { $0.first(where: \.isLetter)?.isLowercase == true && $0.words.count == 1 }
        guard isClosed else {
            guard isFamiliar else { return }
            let message = "the front matter never ends; add a line of \(isTOML ? "+++" : "---") after its last setting"
            throw Diagnostic(.error, .invalidFrontMatter, message, at: opening)
        }
        guard
            isTOML || !language.isEmpty || isFamiliar || isLowercase || block.trimmed.isEmpty
                || (!keys.isEmpty && Self.keepsNoticeBack(block))
        else {
            if let key = keys.first, !block.at(0).isSpace {
                let message =
                    "\(key.quoted()) between the --- lines is published as wording; if it is a setting, write its key "
                    + "in lower case, and if not, add a blank line after the first ---"
                diagnostics.append(Diagnostic(.warning, .ambiguousFrontMatter, message, at: opening))
            }
            return
        }

        let node =
            isTOML
            ? try TOMLReader.read(block, firstLine: opening.line + 1)
            : try YAMLReader.read(block, firstLine: opening.line + 1, code: .invalidFrontMatter)
        guard node.isEmpty || node.entries != nil else {
            let message = "write each line of front matter as 'key: value', with a space after the colon"
            throw Diagnostic(.error, .invalidFrontMatter, message, at: node.position)
        }
        values = node.isEmpty ? nil : node
        written = Array(source.part(0..<lines.offset))
        bodyLine = finder.position(at: bodyStart).line
    }

    /// Whether a block that could be wording, such as `Status: Draft`, would keep the notice back as settings.
    private static func keepsNoticeBack(_ block: Bytes) -> Bool {
        let entries = (try? YAMLReader.read(block, code: .invalidFrontMatter))?.entries
        return PublicationSettings(own: entries ?? []).withholding != nil
    }

    /// The object ends at the first line that ends in a brace and is not indented.
    private mutating func readJSON(in source: Bytes, at start: Int) throws(Diagnostic) {
        var lines = Lines(source: source, offset: start)
        while let line = lines.next() {
            guard line.at(0).isOne(of: "{}"), line.trimmed.last == UInt8(ascii: "}") else { continue }
            var finder = PositionFinder(source)
            // JSON is YAML too.
            values = try YAMLReader.read(
                source.part(start..<lines.offset), firstLine: finder.position(at: start).line, code: .invalidFrontMatter
            )
            written = Array(source.part(0..<lines.offset))
            bodyLine = finder.position(at: bodyStart).line
            return
        }
    }

    /// What could be top-level keys. There are none if the block opens with prose.
    private static func keys(in block: Bytes, separator: Unicode.Scalar) -> [String] {
        var keys: [String] = []
        var indentation: Int?
        var lines = Lines(source: block, offset: 0)
        while keys.count < 100, let whole = lines.next() {
            let line = whole.trimmed
            let depth = whole.skip(from: 0, while: \.isSpace)
            if line.isEmpty || line[0] == "#" || depth > indentation ?? depth { continue }
            let start = line[0].isOne(of: "\"'") ? 1 : 0
            let end = line.skip(from: start) { $0.isWordByte || $0.isOne(of: "_-. ") }
            let after = line.skip(from: end) { $0.isOne(of: "\"'\t") }
            let key = line.part(start..<end).trimmed.string
            let isSpaced = after + 1 == line.count || line.at(after + 1).isSpace
            if line.at(after) == separator, isSpaced || familiarKeys.contains(key.lowercased()) {
                keys.append(key)
                indentation = depth
            } else if keys.isEmpty {
                break
            }
        }
        return keys
    }

    private struct Lines {
        let source: Bytes
        var offset: Int

        mutating func next() -> Bytes? {
            guard offset < source.count else { return nil }
            let start = offset
            let end = source.scan(from: start) { bytes, _ in (bytes .== 0x0A) .| (bytes .== 0x0D) }
            offset = min(source.count, end + (source.has("\r\n", at: end) ? 2 : 1))
            return source.part(start..<end)
        }
    }
}
