import Foundation
import SiteContent
import Testing

@testable import NoticeSite

/// Content as it comes from other site generators and from people's hands.
@Suite struct EverydayContentTests {
    @Test(arguments: [
        ("Suite #400, Austin", "warning"), ("Café #B12", "warning"), ("#1 terms", "warning"), ("Suite # 400", "note"),
        ("Terms #beta", "note"), ("Terms # as agreed", nil), ("'Suite #400'", nil), ("C# terms", nil),
    ])
    func aValueThatYAMLCutsIsReported(value: String, level: String?) throws {
        let site = try TestSite(["a.md": "---\r\nlang: en\r\ntitle: \(value)\r\n---\r\nA"])
        #expect(site.build().briefs == level.map { ["content/a.md:3 \($0) cut-value"] } ?? [])
    }

    @Test func rarerExtensionsAreNoticesLikeAnyOther() throws {
        let site = try TestSite(["a.mdown": "*A*", "b.mkd": "B", "b.md": "B", "d.mdx": "<D />"])
        #expect(
            site.build().briefs == ["content/b.mkd error output-collision", "content/d.mdx warning unpublished-file"])
        try site.folder.remove("content/b.md")
        site.build()
        #expect(site["a.html"].contains("<em>A</em>"))
    }

    @Test(arguments: [
        ("We use cookies.\n\n## What\n\nA\n\n## Why\n\nB", "Notice"), ("## 1. Scope\n\nA\n\n## 2. Fees\n\nB", "Notice"),
        ("## Privacy\n\n## What", "Privacy"), ("4 May 2026\n\n## Privacy\n\n### What", "Privacy"),
        (String(repeating: "word ", count: 40) + "\n\n## Contact\n\nA", "Notice"),
        (String(repeating: "word ", count: 40) + "\n\n# Privacy\n\n## What", "Privacy"),
    ])
    func aSectionIsNotTheTitle(source: String, title: String) throws {
        let site = try TestSite(["notice.md": source])
        site.build()
        #expect(try site.page("notice.html")?.title == title)
    }

    @Test(arguments: [
        ("updated", "**Last updated:** March 3, 2025", true), ("updated", "Last updated: 4 May 2026", false),
        ("effective", "_Effective date: 1 June 2026_", true), ("effective", "Last updated: 1 June 2026", false),
        ("effective", "Effective 1 June 2020\n\nEffective 4 May 2026", false),
        ("updated", "Updated terms apply.", false),
        ("lang: de\nupdated", "Stand: 01.06.2026", true),
    ])
    func frontMatterThatDisagreesWithTheWordingGetsANote(key: String, line: String, disagrees: Bool) throws {
        let site = try TestSite(["a.md": "---\n\(key): 2026-05-04\n---\n# A\n\n\(line)\n\nText."])
        let report = site.build { $0.isStrict = true }
        #expect(report.diagnostics.map(\.code.rawValue) == (disagrees ? ["date-mismatch"] : []))
        #expect(report.outcome == .current)
    }

    @Test func aFolderWithOnlyItsOwnPageIsNoGroup() throws {
        let site = try TestSite([
            "terms/index.md": "# Terms", "refund/index.md": "# Refund", "privacy/index.md": "# Privacy",
            "privacy/eu/index.md": "# Europe",
        ])
        site.build()
        let headings = site["index.html"].components(separatedBy: "\n").filter { $0.hasPrefix("<h2>") }
        #expect(headings == ["<h2>Privacy</h2>"])
    }

    @Test func onlyANoticeWithSomeTranslationLacksTheOthers() throws {
        let site = try TestSite([
            "README.md": "R", "a.md": "A", "de/a.md": "B", "fr/a.md": "C", "b.md": "A", "de/b.md": "B", "terms.md": "T",
        ])
        #expect(
            site.build().briefs.filter { $0.contains("translation") } == ["content/b.md warning missing-translation"])
    }

    @Test(arguments: [["en/a", "de/a", "fr/a"], ["a/en", "a/de", "a/fr"], ["x/a", "de/x/a", "x/fr/a", "x/es/a"]])
    func eachTranslationListsTheOthersFromItsOwnPlace(names: [String]) throws {
        let template =
            "{{#translations}}{{url}}{{#is_current}}*{{/is_current}} {{/translations}}\n"
            + "{{#translations}}{{title}}{{/translations}}\n{{content}}"
        let site = try TestSite(
            Dictionary(uniqueKeysWithValues: names.map { ($0 + ".md", "# " + $0) }),
            others: ["Templates/page.html.mustache": template])
        site.build()
        for name in names {
            let lines = site[name + ".html"].components(separatedBy: "\n")
            let folder = name.parentPath
            let expected = names.map { ($0 + ".html").address(from: folder) + ($0 == name ? "*" : "") }
            #expect(lines[0].split(separator: " ").map(String.init).sorted() == expected.sorted())
            #expect(lines[1] == String(repeating: name, count: names.count))
        }
    }

    @Test func aSettingOfOneNoticeUnderFilesNamesItsPlace() throws {
        let site = try TestSite(["a.md": "A", "_site.yml": "files:\n  a.md: {draft: true}"])
        #expect(site.build().diagnostics.first?.message.contains("the notice's own front matter") == true)
    }

    @Test func aLinkedSVGSaysWhatToDo() throws {
        let site = try TestSite(["a.md": "[Map](map.svg)", "map.svg": "<svg/>"])
        #expect(site.build().diagnostics.first?.message.hasSuffix("move it there, or export it as PNG") == true)
    }

    @Test(arguments: [("b", []), ("b#fees", []), ("b#gone", ["broken-fragment"]), ("c", ["broken-link"])])
    func aFullAddressMayLeaveOutTheExtension(path: String, codes: [String]) throws {
        let site = try TestSite([
            "a.md": "[B](https://example.com/legal/\(path))", "b.md": "## Fees",
            "_site.yml": "base_url: https://example.com/legal/",
        ])
        #expect(site.build().diagnostics.map(\.code.rawValue) == codes)
    }
}
