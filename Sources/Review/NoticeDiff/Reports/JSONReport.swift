import NoticeText
import PublishedSite

/// The report for scripts. `docs/diff.md` specifies it; keys can be added within a version, but never changed.
enum JSONReport {
    static func write(_ comparison: SiteComparison) -> [UInt8] {
        var json = JSONWriter()
        json.object { json in
            json.member("version", 1)
            json.member("different", comparison.isDifferent)
            json.key("summary")
            json.object(.oneLine) { json in
                for status in NoticeDifference.Status.allCases {
                    json.key(text: status.rawValue)
                    json.value(comparison.count(of: status))
                }
            }
            json.objects("notices", comparison.notices, layout: .lines) { $0.members(of: $1) }
            json.objects("archive", comparison.versions, layout: .lines) { $0.members(of: $1) }
        }
        return json.finish()
    }
}

extension JSONWriter {
    fileprivate mutating func members(of notice: NoticeDifference) {
        member("path", notice.page.html)
        member("status", notice.status.rawValue)
        member("wordingChanged", notice.isReworded)
        member("undated", notice.isUndated)
        member("redirected", notice.isRedirected)
        member("old", object: notice.old) { $0.members(of: $1) }
        member("new", object: notice.new) { $0.members(of: $1) }
        member("vanishedAnchors", notice.vanishedAnchors, layout: .oneLine)
        let isReworded = notice.isReworded
        let all = notice.changes
        objects("changes", isReworded ? all.compactMap(\.inDigestTerms) : [], layout: .lines) { $0.members(of: $1) }
        objects("otherChanges", all.filter { !isReworded || $0.inDigestTerms == nil }, layout: .lines) {
            $0.members(of: $1)
        }
        member("readsDifferently", notice.readsDifferently)
        member("replacedFiles", notice.replacedFiles, layout: .oneLine)
        member("backward", notice.details.filter(\.goesBackward).map(\.name), layout: .oneLine)
        let unseen = isReworded ? notice.redline?.unseenDifferences ?? [] : []
        member("unseen", unseen.map(\.rawValue), layout: .oneLine)
        member("exact", notice.isExact)
        objects("staleReferences", notice.staleReferences) { json, reference in
            json.member("text", reference.text)
            json.member("place", reference.place)
            json.member("old", reference.move.old.citation)
            json.member("new", reference.move.new?.citation)
            json.member("notice", ifPresent: reference.notice)
        }
        objects("comments", notice.comments) { json, placed in
            json.members(of: placed.place)
            json.member("author", placed.comment.author)
            json.member("text", placed.comment.lines.joined(separator: "\n"))
        }
        objects("terms", notice.termChanges) { json, change in
            json.member("term", change.term)
            json.member("newName", change.newName)
            json.member("places", change.places, layout: .oneLine)
        }
    }

    fileprivate mutating func members(of version: VersionDifference) {
        member("path", version.pages.page.html)
        member("notice", version.notice)
        member("id", version.id)
        member("status", version.status.rawValue)
        member("upcoming", version.isUpcoming)
        member("old", object: version.pages.old) { $0.members(of: $1) }
        member("new", object: version.pages.new) { $0.members(of: $1) }
        objects("changes", version.pages.changes, layout: .lines) { $0.members(of: $1) }
    }

    private mutating func members(of page: Manifest.Page) {
        member("html", page.html)
        member("source", page.source)
        member("title", page.title)
        member("effective", page.effective)
        member("updated", page.updated)
        member("version", page.version)
        member("wordingSHA256", page.wordingSHA256)
        member("release", ifPresent: page.release)
    }

    private mutating func members(of change: Change) {
        member("kind", change.kind.rawValue)
        member("old", object: change.old) { $0.members(of: $1) }
        member("new", object: change.new) { $0.members(of: $1) }
        if let source = change.source {
            member("file", source.file)
            member("line", source.line)
        }
        objects("words", change.segments) { json, segment in
            json.member("fate", segment.fate.rawValue)
            json.member("before", segment.gap)
            json.member("text", segment.text)
            if segment.isStruck { json.member("struck", true) }
            if !segment.height.isEmpty {
                json.member("height", segment.height.contains(.superscript) ? "raised" : "lowered")
            }
        }
        objects("links", change.links) { json, link in
            json.member("text", link.text)
            json.member("old", link.old)
            json.member("new", link.new)
        }
        objects("emphasis", change.remarks.filter(\.isOnBold)) { json, remark in
            json.member("text", remark.text)
            json.member("bold", remark.new != nil)
        }
        objects("remarks", change.remarks) { json, remark in
            json.member("kind", remark.kind.rawValue)
            json.member("text", remark.text)
            json.member("old", remark.old)
            json.member("new", remark.new)
        }
    }

    private mutating func members(of place: PassageCitation) {
        member("section", place.section.isEmpty ? nil : place.section.shortened(to: 1000))
        member("clause", place.number.isEmpty ? nil : place.number)
    }

    private mutating func member<Value>(
        _ name: StaticString, object value: Value?, _ write: (inout Self, Value) -> Void
    ) {
        guard let value else { return member(name, String?.none) }
        key(name)
        object(.oneLine) { write(&$0, value) }
    }
}

extension Remark {
    fileprivate var isOnBold: Bool { kind == .emphasis && (old ?? new) == "bold" }
}

extension Change {
    /// The change as the key `changes` lists it, which knows only of words, destinations and bold type.
    fileprivate var inDigestTerms: Change? {
        var change = self
        let isOnWords = ![.rearranged, .relinked, .restyled].contains(kind)
        if !isOnWords { change.kind = links.isEmpty ? .restyled : .relinked }
        return (isOnWords && !segments.isEmpty) || !links.isEmpty || remarks.contains(where: \.isOnBold) ? change : nil
    }
}
