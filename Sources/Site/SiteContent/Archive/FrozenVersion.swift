import NoticeText
import SystemAccess
import TextScanning

/// One file of the archive: front matter, and then a notice as sanitized HTML. `docs/archive-format.md` specifies it.
package struct FrozenVersion: Sendable {
    package static let folder = "_versions"
    private static let format = 1
    private static var sealKey: StaticString { "\nsha256: " }

    /// Its path in the content folder.
    package var file = ""
    package var id: String
    package var effective: CalendarDay
    /// The notice's source and its page when it was released. Relative links start from that page.
    package var source: String
    package var page: String
    package var title: String
    package var description: String?
    package var language: LanguageTag?
    package var direction: TextDirection?
    package var updated: CalendarDay?
    package var version: String?
    package var summary: String?
    package var isMaterial = true
    /// The hash of each image or file that it links to, by the path that the file had in the site.
    package var files: [String: String] = [:]
    /// The path in `files` of each file that it links to by its full address.
    package var fullAddresses: [String: String] = [:]
    /// The link schemes of apps that it uses.
    package var schemes: [String] = []
    package var wordingSHA256 = ""
    /// The hash of the whole file but for the line that holds it.
    package private(set) var seal = ""

    // What the record adds. It may also have changed `effective`, `summary` and `isMaterial`.
    package internal(set) var released: Moment?
    /// The `effective` date in the front matter of its source.
    package internal(set) var statedDate: CalendarDay?
    /// As in `RecordEntry`.
    package internal(set) var citations: [String: String] = [:]
    /// For a translation, the id of the original's version that it translates.
    package internal(set) var translates: String?
    /// The dates that it had before, and when each was moved.
    package internal(set) var formerDates: [(day: CalendarDay, moved: Moment)] = []
    /// When it was withdrawn, if that was before it took effect.
    package internal(set) var takenBack: Moment?
    /// The first day on which the notice no longer applied, if it was withdrawn while this was its version.
    package internal(set) var end: (day: CalendarDay, recorded: Moment?)?

    /// Orders versions as they take effect.
    package var order: (CalendarDay, String, Int) {
        let (date, number) = NoticeVersion.order(of: id)
        return (effective, date, number)
    }

    package init(id: String, effective: CalendarDay, source: String, page: String, title: String) {
        self.id = id
        self.effective = effective
        self.source = source
        self.page = page
        self.title = title
    }

    /// Reads a file of the archive, and refuses it unless it is as it was released.
    init(_ bytes: [UInt8], file: String) throws(Diagnostic) {
        func failure(_ problem: String) -> Diagnostic {
            Diagnostic(.error, .editedVersion, problem, file: file, at: SourcePosition(line: 1, column: 1))
        }
        let restore = "restore it, as with 'git checkout', and make changes in the notice and release it again"
        let isText = bytes.withBytes { $0.firstInvalidUTF8() == nil }
        let text = Self.normalized(bytes)
        guard isText, let values = (try? text.withBytes(FrontMatter.init))?.values, let format = values["format"]?.text
        else { throw failure("this is not a version as 'smallprint release' writes it; \(restore), or move it away") }
        guard Int(format) ?? 0 <= Self.format else {
            throw failure(
                "this version has format \(format.quoted()), which a later smallprint wrote; upgrade smallprint")
        }
        guard let seal = values["sha256"]?.text, Self.seal(of: text) == seal, let id = values["id"]?.text,
            let effective = values["effective"]?.text.flatMap(CalendarDay.init), let source = values["source"]?.text,
            let page = values["page"]?.text, Folder.staysInside(source), Folder.staysInside(page),
            let date = CalendarDay(String(id.prefix(10))),
            id == date.description || id == "\(date)-\(NoticeVersion.order(of: id).1)"
        else { throw failure("this released version was edited, and an archive must never change; \(restore)") }
        guard file.lastPathPart == id + ".html" else {
            throw failure(
                "this version was released as '\(id).html'; give it that name again. To move a date, use 'smallprint amend'"
            )
        }
        self.init(id: id, effective: effective, source: source, page: page, title: values["title"]?.text ?? "")
        self.file = file
        self.seal = seal
        description = values["description"]?.text
        // A page without a language was published as English, whatever the site's language has become since.
        language = LanguageTag(values["lang"]?.text ?? "en")
        direction = values["dir"]?.text.flatMap(TextDirection.init)
        updated = values["updated"]?.text.flatMap(CalendarDay.init)
        version = values["version"]?.text
        summary = values["summary"]?.text
        isMaterial = values["material"]?.text != "false"
        schemes = values["schemes"]?.items.compactMap(\.text) ?? []
        wordingSHA256 = values["wording"]?.text ?? ""
        for entry in values["files"]?.entries ?? [] {
            guard let hash = entry.value.text, hash.utf8.allSatisfy({ $0.hexValue != nil }),
                Folder.staysInside(entry.key), FileRole.canBeFrozen(entry.key)
            else { throw failure("\(entry.key.quoted()) is not a file that a version can hold; \(restore)") }
            files[entry.key] = hash
        }
        for entry in values["links"]?.entries ?? [] { fullAddresses[entry.key] = entry.value.text }
    }

    /// The bytes of the file, with its seal.
    package mutating func sealed(around html: [UInt8]) -> [UInt8] {
        var text = Array("---\n# Released by smallprint. Any edit to this file is a build error.\n".utf8)
        func put(_ key: String, _ value: String?, isQuoted: Bool = true) {
            guard let value else { return }
            text.put(text: "\(key): \(isQuoted ? value.quotedForYAML : value)\n")
        }
        put("format", String(Self.format), isQuoted: false)
        put("id", id)
        put("source", source)
        put("page", page)
        put("title", title)
        put("description", description)
        put("lang", language?.description)
        put("dir", direction?.rawValue)
        put("effective", effective.description, isQuoted: false)
        put("updated", updated?.description, isQuoted: false)
        put("version", version)
        put("summary", summary)
        put("material", String(isMaterial), isQuoted: false)
        put(
            "schemes", schemes.isEmpty ? nil : "[\(schemes.map(\.quotedForYAML).joined(separator: ", "))]",
            isQuoted: false)
        if !files.isEmpty { text.put("files:\n") }
        for (path, hash) in files.sortedByBytes(of: \.key) { put("  " + path.quotedForYAML, hash) }
        if !fullAddresses.isEmpty { text.put("links:\n") }
        for (address, path) in fullAddresses.sortedByBytes(of: \.key) { put("  " + address.quotedForYAML, path) }
        put("wording", wordingSHA256)
        let rest = Array("---\n".utf8) + html
        seal = Self.seal(of: Self.normalized(text + rest))
        put("sha256", seal)
        return text + rest
    }

    /// Where the archive keeps one of its files, from the notice's folder. The hash keeps revisions apart.
    package func storedName(of path: String) -> String { "\((files[path] ?? "").prefix(12))/\(path.lastPathPart)" }

    package func storedFile(_ path: String) -> String { "\(file.parentPath)/_files/\(storedName(of: path))" }

    /// The text without what git and editors change unasked: line ends, a byte order mark and the last line feeds.
    package static func normalized(_ bytes: [UInt8]) -> [UInt8] {
        var text = bytes.contains(.carriageReturn) ? bytes.filter { $0 != .carriageReturn } : bytes
        if text.starts(with: [0xEF, 0xBB, 0xBF]) { text.removeFirst(3) }
        while text.last == .lineFeed { text.removeLast() }
        return text
    }

    private static func seal(of text: [UInt8]) -> String {
        text.withBytes { text in
            // A value is always on one line, so only the front matter's own key can start one before its end.
            let head = text.part(0..<(text.index(of: "\n---\n") ?? text.count))
            let start = head.index(of: sealKey) ?? text.count
            let end = text.index(of: .lineFeed, from: min(text.count, start + 1)) ?? text.count
            return SHA256.hex(of: Array(text.part(0..<start)) + text.part(from: end))
        }
    }
}
