import NoticeText

extension Manifest {
    /// The bytes of `links.json`. Pages keep their order, and files are sorted by bytes.
    package func encoded() -> [UInt8] {
        encoded(pages: pages.map { $0.encoded() }, files: files)
    }

    /// The same bytes, from pages that were encoded beforehand, perhaps on other threads.
    package func encoded(pages encodedPages: [[UInt8]], files: [String: String]) -> [UInt8] {
        var json = JSONWriter(capacity: encodedPages.reduce(256 + files.count * 160) { $0 + $1.count + 6 })
        json.object { json in
            json.member("version", Self.version)
            json.member("baseURL", baseURL)
            if hasBareAddresses { json.member("bareAddresses", true) }
            if !staticFiles.isEmpty { json.member("static", staticFiles.sortedByBytes(), layout: .lines) }
            if rules != LinkRules() {
                json.key("rules")
                json.object(.lines, rules.writeMembers)
            }
            if !redirects.isEmpty { json.member("redirects", sorting: redirects) }
            json.key("pages")
            json.array { json in
                for page in encodedPages { json.value(encoded: page) }
            }
            json.member("files", sorting: files)
        }
        return json.finish()
    }
}

extension Manifest.Page {
    /// This page as it stands in the manifest's list, one link a line.
    package func encoded() -> [UInt8] {
        var json = JSONWriter(
            depth: 2, capacity: 400 + anchors.count * 32 + links.count * 256 + (clauses.count + references.count) * 128)
        json.object { json in
            json.member("source", source)
            json.member("html", html)
            json.member("text", text)
            json.member("title", title)
            json.member("language", language)
            json.member("effective", ifPresent: effective)
            json.member("updated", ifPresent: updated)
            json.member("version", ifPresent: version)
            json.member("translationOf", ifPresent: translationOf)
            json.member("versionOf", ifPresent: versionOf)
            json.member("release", ifPresent: release)
            json.member("releaseSHA256", ifPresent: releaseSHA256)
            json.member("wordingSHA256", wordingSHA256)
            json.member("pageSHA256", ifPresent: pageSHA256)
            json.member("anchors", anchors, layout: .oneLine)
            json.objects("links", links) { $1.writeMembers(to: &$0) }
            json.objects("clauses", clauses) { $1.writeMembers(to: &$0) }
            json.objects("references", references) { $1.writeMembers(to: &$0) }
            guard !refused.isEmpty else { return }
            json.objects("refused", refused) { json, link in
                json.member("written", link.written)
                json.members(text: link.text, section: link.section, position: link.position, file: link.file)
            }
        }
        return json.bytes
    }
}

extension Manifest.Link {
    package func writeMembers(to json: inout JSONWriter) {
        json.member("url", url)
        json.member("written", written)
        json.member("kind", kind.rawValue)
        json.members(text: text, section: section, position: position, file: file)
        if isImage { json.member("image", true) }
        json.member("paragraph", ifPresent: paragraph)
    }
}

extension JSONWriter {
    /// Writes what a link says and where it stands.
    package mutating func members(text: String, section: String?, position: SourcePosition?, file: String?) {
        member("text", text)
        member("section", section)
        if let position {
            member("line", position.line)
            member("column", position.column)
        }
        member("file", ifPresent: file)
    }

    fileprivate mutating func member(_ name: StaticString, sorting values: [String: String]) {
        key(name)
        object { json in
            for path in values.keys.sortedByBytes() {
                json.key(text: path)
                json.value(values[path])
            }
        }
    }
}
