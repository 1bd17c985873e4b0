import NoticeText
import SiteSettings
import SourceDecoding
import SystemAccess
import TextScanning

/// The front matter that Hugo and Eleventy hand down to pages from other files. Only `PublicationSettings` reads it.
struct FolderRules: Sendable {
    private struct Rule {
        let folder: String
        /// It is `nil` if the rule holds for the whole folder.
        var pattern: Glob?
        let entries: [DataNode.Entry]
    }

    /// An error for each file that could not be read, since it may keep others back.
    private(set) var diagnostics: [Diagnostic] = []
    /// Those of inner folders come first.
    private var rules: [Rule] = []

    /// Whether a file holds such rules. `stems` are the folded names of the notices beside it, without extensions.
    static func isSource(_ path: String, besideNotices stems: Set<String>) -> Bool {
        let name = path.lastPathPart
        if name.hasPrefix("_index.") { return SourceSyntax(extension: name.pathExtension) != nil }
        if path == ".eleventyignore" || name.hasSuffix(".11tydata.json") { return true }
        guard name.pathExtension == "json" else { return false }
        return name.removingPathExtension == path.parentPath.lastPathPart
            || stems.contains(name.removingPathExtension.folded)
    }

    init(_ files: [Route], in content: Folder, configuration: SiteConfiguration) {
        var reader = ContentReader(content)
        for file in files.sorted(by: { $0.source.parentPath.utf8.count > $1.source.parentPath.utf8.count }) {
            do {
                try add(reader.read(file), at: file.source, configuration: configuration)
            } catch {
                diagnostics.append(error.naming(file.source))
            }
        }
    }

    /// What the rules give a file. Of two entries with one key, the nearer is kept.
    func entries(for source: String) -> [DataNode.Entry] {
        rules.reduce([]) { entries, rule in
            guard rule.folder.isEmpty || source.path(inside: rule.folder) != nil,
                [source, source.removingPathExtension].contains(where: { rule.pattern?.matches(Glob.Path($0)) != false }
                )
            else { return entries }
            return entries + rule.entries.notNamed(in: entries)
        }
    }

    private mutating func add(_ bytes: [UInt8], at path: String, configuration: SiteConfiguration) throws(Diagnostic) {
        let folder = path.parentPath
        if path == ".eleventyignore" {
            let start = SourcePosition(line: 1, column: 1)
            let flag = DataNode(content: .scalar("true", isQuoted: false), position: start)
            for line in String(utf8: try DecodedText(bytes).bytes).split(whereSeparator: \.isNewline) {
                guard case let pattern = String(line).trimmed, !pattern.isEmpty, !pattern.hasPrefix("#") else {
                    continue
                }
                let entry = DataNode.Entry(key: "eleventyignore", position: start, value: flag)
                rules.append(Rule(folder: "", pattern: Glob(pattern), entries: [entry]))
            }
        } else if path.pathExtension == "json" {
            // JSON is YAML too.
            let data = try DecodedText(bytes).bytes.withBytes { text throws(Diagnostic) in
                try YAMLReader.read(text, code: .invalidFrontMatter)
            }
            let stem = String(path.dropLast(path.hasSuffix(".11tydata.json") ? 14 : 5))
            let pattern = stem.lastPathPart == folder.lastPathPart ? nil : Glob("/" + stem)
            rules.append(Rule(folder: folder, pattern: pattern, entries: data.entries ?? []))
        } else if bytes.withBytes({ $0.index(of: "cascade") != nil || $0.contains(0) }) {
            let route = Route(source: path, location: path, kind: .notice(.markdown))
            let page = try NoticeSource(bytes, at: route, configuration: configuration)
            for cascade in page.frontMatter.values?["cascade"]?.items ?? [] { add(cascade: cascade, in: folder) }
        }
    }

    /// A filter that is not understood lets the rule through, which is the safe side.
    private mutating func add(cascade: DataNode, in folder: String) {
        let target = cascade["target"] ?? cascade["_target"]
        for (key, wanted) in [("kind", "page"), ("environment", "production")] {
            guard let value = target?[key]?.text, value.utf8.allSatisfy(\.isLetter) else { continue }
            if value != wanted { return }
        }
        let pattern = target?["path"]?.text.flatMap { $0.includes("{") || $0.includes("[") ? nil : Glob($0) }
        rules.append(Rule(folder: folder, pattern: pattern, entries: cascade.entries ?? []))
    }
}
