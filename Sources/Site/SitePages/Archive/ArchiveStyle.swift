import NoticeText
import TextScanning

/// What a page of the archive adds to whatever its template gives.
enum ArchiveStyle {
    /// It follows the site's stylesheet, and takes that one's colours if it has them.
    static let css = """
        .version-banner { margin: 0 0 1.4rem; font-size: .88em; }
        .version-banner p { margin: .2em 0; }
        .version-alert { padding: .6em 1em; border: 1px solid var(--line, #888); border-inline-start: 4px solid var(--link, #888); border-radius: 6px; background: var(--tint, #8881); }
        .version-banner a, .version-links a { font-weight: 400; text-decoration: underline; }
        .version-links { display: flex; flex-wrap: wrap; gap: .2em 1.3em; font-size: .88em; }
        .history { padding: 0; list-style: none; }
        .history > li { margin: 0; padding: .8em 0; border-top: 1px solid var(--line, #888); }
        .history h2 { margin: 0; font-size: 1.12em; }
        .history p { margin: .2em 0; }
        .changes h2 { font-size: 1.12em; }
        .changes :is(ins, del) { padding: 0 .1em; border-radius: 3px; -webkit-box-decoration-break: clone; box-decoration-break: clone; }
        .changes ins { background: #2f955230; text-underline-offset: .18em; }
        .changes del { background: #d6453d30; }
        .changes a { color: inherit; font-weight: inherit; }
        .change-key, .change-note, .change-place { color: var(--quiet, inherit); font-size: .88em; }
        .change-key > * { color: var(--text, inherit); }
        .change-place { margin-bottom: -1em; font-weight: 700; }
        .change-place:has(+ h2) { margin: 2.2em 0 -2.2em; }
        .change-label { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; user-select: none; }
        .changes :is(p, h2, pre, td, th) { position: relative; }

        """

    /// Keeps a page from search engines, if its template does not.
    static func unlist(_ page: inout [UInt8]) {
        let place = page.withBytes { page -> Int? in
            let head = page.part(0..<(page.index(of: "<main") ?? page.count))
            guard head.index(of: "content=\"noindex") == nil else { return nil }
            return head.index(of: "<title") ?? head.index(of: "</head") ?? head.index(of: "<body") ?? page.index(
                of: "<main") ?? 0
        }
        if let place { page.insert(contentsOf: "<meta name=\"robots\" content=\"noindex\">\n".utf8, at: place) }
    }
}
