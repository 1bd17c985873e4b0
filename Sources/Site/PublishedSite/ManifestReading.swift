import NoticeText
import SystemAccess

extension Manifest {
    package enum Scope {
        case everything
        /// Leaves `pages` empty, which is several times faster.
        case filesOnly
    }

    package static let sizeLimit = 512 << 20

    /// Reads the manifest of a site. An absent one is the error `missing-manifest`.
    package init(in site: Folder, named name: String = fileName, _ scope: Scope = .everything) throws(Diagnostic) {
        let path = FileSystem.join(site.path, name)
        let bytes: [UInt8]
        do {
            bytes = try site.read(name, limit: Self.sizeLimit)
        } catch {
            if error.cause == .missing { throw Self.missing(at: path) }
            let problem =
                if case .system = error.cause { error.cause.withRemedy } else {
                    "\(error.cause); restore it, or delete it and run 'smallprint build'"
                }
            throw Diagnostic(.error, .unreadableManifest, "cannot read the manifest: \(problem)", file: path)
        }
        try self.init(decoding: bytes, file: path, scope)
    }

    /// Decodes a manifest, skipping keys that it does not know. `file` names it in errors.
    package init(decoding bytes: [UInt8], file: String = fileName, _ scope: Scope = .everything) throws(Diagnostic) {
        do {
            self = try JSONReader.read(bytes) { json throws(JSONError) in try Manifest(from: &json, scope) }
        } catch {
            // A newer format can fail anywhere, and before its version if a tool has sorted the keys.
            if let version = Self.declaredVersion(of: bytes), version > Self.version {
                let message =
                    "the manifest has version \(version), and this smallprint reads version \(Self.version); "
                    + "upgrade smallprint"
                throw Diagnostic(.error, .newerManifest, message, file: file)
            }
            let message =
                "the manifest is damaged: \(error.message); restore it, or delete it and run 'smallprint build'"
            throw Diagnostic(.error, .damagedManifest, message, file: file, at: error.position)
        }
    }

    package static func missing(at path: String) -> Diagnostic {
        let message = "there is no manifest here; run 'smallprint build' first, or name the folder of a built site"
        return Diagnostic(.error, .missingManifest, message, file: path)
    }

    private static func declaredVersion(of bytes: [UInt8]) -> Int? {
        var version: Int?
        _ = try? JSONReader.read(bytes) { json throws(JSONError) in
            try json.beginObject()
            while version == nil, let key = try json.nextKey() {
                if case "version" = key { version = try json.integer() } else { try json.skipValue() }
            }
        }
        return version
    }

    private init(from json: inout JSONReader, _ scope: Scope) throws(JSONError) {
        self.init()
        var hasVersion = false
        var hasPages = false
        var hasFiles = false
        try json.beginObject()
        while let key = try json.nextKey() {
            switch key {
            case "version":
                hasVersion = try json.integer() == Self.version
                guard hasVersion else { throw json.error("expected version \(Self.version)") }
            case "baseURL": baseURL = try json.stringOrNull()
            case "bareAddresses": hasBareAddresses = try json.bool()
            case "static": staticFiles = Set(try json.array { json throws(JSONError) in try json.string() })
            case "rules": rules = try LinkRules(from: &json)
            case "redirects":
                try json.beginObject()
                while let path = try json.nextKey()?.string { redirects[path] = try json.string() }
            case "pages":
                hasPages = true
                if scope == .filesOnly { try json.skipValue() } else { pages = try json.array(of: Page.init(from:)) }
            case "files":
                hasFiles = true
                try json.beginObject()
                while let name = try json.nextKey()?.string {
                    let path = try json.inside(name)
                    files[path] = try json.string()
                }
            default: try json.skipValue()
            }
        }
        guard hasVersion, hasPages, hasFiles else { throw json.error("it needs 'version', 'pages' and 'files'") }
    }
}

extension Manifest.Page {
    fileprivate init(from json: inout JSONReader) throws(JSONError) {
        self.init(source: "", html: "")
        try json.beginObject()
        while let key = try json.nextKey() {
            switch key {
            case "source": source = try json.string()
            case "html": html = try json.path() ?? ""
            case "text": text = try json.path()
            case "title": title = try json.string()
            case "language": language = try json.stringOrNull()
            case "wordingSHA256": wordingSHA256 = try json.string()
            case "anchors": anchors = try json.strings()
            case "links": links = try json.array(of: Manifest.Link.init(from:))
            case "clauses": clauses = try json.array(of: ListedClause.init(from:))
            case "references": references = try json.array(of: ListedReference.init(from:))
            case "versionOf": versionOf = try json.stringOrNull()
            case "release": release = try json.stringOrNull()
            case "releaseSHA256": releaseSHA256 = try json.stringOrNull()
            case "pageSHA256": pageSHA256 = try json.stringOrNull()
            case "refused": refused = try json.array(of: RefusedLink.init(from:))
            case "effective": effective = try json.stringOrNull()
            case "updated": updated = try json.stringOrNull()
            case "version": version = try json.stringOrNull()
            case "translationOf": translationOf = try json.stringOrNull()
            default: try json.skipValue()
            }
        }
        guard !source.isEmpty, !html.isEmpty else { throw json.error("a page needs 'source' and 'html'") }
    }
}

extension Manifest.Link {
    fileprivate init(from json: inout JSONReader) throws(JSONError) {
        self.init(url: "", written: "", kind: .internal, text: "")
        var url: String?
        var written: String?
        var kind: Kind?
        var line: Int?
        var column = 1
        try json.beginObject()
        while let key = try json.nextKey() {
            switch key {
            case "url": url = try json.string()
            case "written": written = try json.string()
            case "kind":
                let name = try json.string()
                kind = Kind(rawValue: name)
                guard kind != nil else { throw json.error("\(name.quoted()) is not a kind of link") }
            case "text": text = try json.string()
            case "section": section = try json.stringOrNull()
            case "line": line = try json.integer()
            case "column": column = try json.integer()
            case "file": file = try json.stringOrNull()
            case "paragraph": paragraph = try json.stringOrNull()
            case "image": isImage = try json.bool()
            default: try json.skipValue()
            }
        }
        guard let url, let kind else { throw json.error("a link needs 'url' and 'kind'") }
        self.url = url
        self.written = written ?? url
        self.kind = kind
        position = line.map { SourcePosition(line: $0, column: column) }
    }
}

extension RefusedLink {
    fileprivate init(from json: inout JSONReader) throws(JSONError) {
        self.init(written: "", text: "", section: nil, file: nil, position: SourcePosition(line: 1, column: 1))
        try json.beginObject()
        while let key = try json.nextKey() {
            switch key {
            case "written": written = try json.string()
            case "text": text = try json.string()
            case "section": section = try json.stringOrNull()
            case "line": position = SourcePosition(line: try json.integer(), column: position.column)
            case "column": position = SourcePosition(line: position.line, column: try json.integer())
            case "file": file = try json.stringOrNull()
            default: try json.skipValue()
            }
        }
    }
}

extension JSONReader {
    fileprivate mutating func path() throws(JSONError) -> String? {
        guard let path = try stringOrNull() else { return nil }
        return try inside(path)
    }

    /// A build deletes the files that the previous manifest lists, so no path may lead out of the site.
    fileprivate func inside(_ path: String) throws(JSONError) -> String {
        guard Folder.staysInside(path) else { throw error("\(path.quoted()) is not a path inside the site") }
        return path
    }
}
