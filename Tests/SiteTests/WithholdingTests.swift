import NoticeText
import TestSupport
import Testing

@testable import NoticeSite

/// Files that were not meant for the site.
@Suite struct WithholdingTests {
    func build(_ files: [String: String], on day: String = "2026-06-01", drafts: Bool = false) throws -> (
        site: TestSite, report: BuildReport
    ) {
        let site = try TestSite(files.merging(["terms.md": "Terms"]) { own, _ in own })
        let report = site.build {
            $0.day = CalendarDay(day)
            $0.includesDrafts = drafts
        }
        try #require(report.outcome == .current, "\(report.diagnostics)")
        return (site, report)
    }

    @Test(arguments: [
        "draft: yes", "darft: true", "isDraft: true", "pubished: false", "Published: no", "published: false",
        "Status: Draft v2", "private: true", "confidential: strictly",
        "classification: Internal only", "visibility: private", "public: false", "version: 2.0-draft",
        "tags: [legal, draft]", "publishDate: 2026-06-02T00:00:00Z", "date: 2026-07-01", "expiryDate: 2026-06-01",
        "publishDate: Q3 2026", "_build: {render: never}", "build: {render: link}", "headless: true",
        "permalink: false", "draft: false\npublishDate: 2027-01-01", "draft: false\npublished: false",
    ])
    func frontMatterKeepsANoticeBackAndTheBuildSaysWhy(setting: String) throws {
        let (site, report) = try build(["next.md": "---\n\(setting)\n---\nNext"])
        #expect(!site.files.contains("next.html"))
        #expect(report.diagnostics.map(\.code) == [.keptBack])
        #expect(report.diagnostics.first?.position != nil)
    }

    @Test(arguments: [
        "status: final", "published: 2026-01-01", "published: true", "publisher: no", "craft: true", "private: false",
        "classification: Non-confidential", "title: Confidential Information",
        "date: 2026-06-01", "publishDate: 2026-01-01\ndate: 2027-01-01", "expiryDate: 2026-06-02", "date: Spring 2026",
        "effective: 2030-01-01", "status: draft\ndraft: false", "url: https://elsewhere.example/terms",
    ])
    func otherFrontMatterKeepsNothingBack(setting: String) throws {
        #expect(try build(["next.md": "---\n\(setting)\n---\nNext"]).site.files.contains("next.html"))
    }

    @Test(arguments: [
        "+++\ndraft = true\n+++\nNext", "{\n  \"draft\": true\n}\nNext", "---json\n{\"permalink\": false}\n---\nNext",
        "\u{FEFF}---\r\nprivate: true\r\n---\r\nNext",
    ])
    func everyFormOfFrontMatterIsRead(source: String) throws {
        #expect(try build(["next.md": source]).report.drafts == 1)
    }

    @Test(arguments: [
        "Drafts/a.md", "a DRAFT2.md", "TermsDraft.html", "eu/a_draft_v3.txt", "fees-draft.pdf", "draft.docx",
        "a.sync-conflict-20260301-101010-ABCDEFG.md", "a (In Konflikt stehende Kopie 2026).md", "a-DESKTOP-4F2K9QX.md",
        "a_BACKUP_1234.md", "_static/draft/a.html", "_static/.env", "_static/app/.env.production", "_static/.ssh/id",
    ])
    func aNameKeepsAFileBack(path: String) throws {
        let (site, report) = try build([path: "Secret"])
        #expect(site.files == ["index.html", "links.json", "terms.html", "terms.txt"])
        #expect(report.diagnostics.map(\.code) == [.keptBack])
    }

    @Test(arguments: ["overdraft.md", "drafting.md", "conflict-of-interest.md", "firefox-desktop-2026.md"])
    func otherNamesDoNot(path: String) throws {
        #expect(try build([path: "Public"]).report.briefs == [])
    }

    @Test func whatTheNoteSaysToWritePublishesTheFile() throws {
        let note = try #require(build(["bank-draft.pdf": "%PDF"]).report.diagnostics.first)
        let line = try #require(note.message.firstMatch(of: /_site\.yml: (files: .*)/)).1
        let (site, report) = try build([
            "bank-draft.pdf": "%PDF", "bank-draft.md": "---\ndraft: false\n---\nA", "_site.yml": String(line),
        ])
        #expect(report.briefs == [])
        #expect(site.files.filter { $0.hasPrefix("bank") }.count == 3)
    }

    @Test func aConflictedCopyDoesNotCollideWithItsOriginal() throws {
        let source = "---\npermalink: /tos/\n---\nA"
        #expect(try build(["a.md": source, "a (conflicted copy).md": source]).site.files.contains("tos/index.html"))
    }

    @Test(arguments: [
        ("next/_index.md", "---\ncascade:\n- target: {path: /next/**}\n  build: {render: never}\n---"),
        ("_index.md", "---\ncascade: {draft: true, _target: {path: /next/a}}\n---"),
        ("next/next.json", "{\"permalink\": false}"), ("next/a.11tydata.json", "{\"draft\": true}"),
        (".eleventyignore", "# Not yet\nnext/\n"),
    ])
    func aRuleInAnotherFileKeepsAFolderBack(path: String, text: String) throws {
        let (site, _) = try build([path: text, "next/a.md": "Next", "next/fees.pdf": "%PDF"])
        #expect(site.files == ["index.html", "links.json", "terms.html", "terms.txt"])
    }

    @Test func theBuildSaysWhenAnEmbargoEnds() throws {
        let files = ["next.md": "---\npublishDate: 2026-07-01\n---\nNext"]
        #expect(try build(files).report.nextChange == CalendarDay("2026-07-01"))
        #expect(try build(files, on: "2026-07-01").site.files.contains("next.html"))
    }

    @Test func aPreviewOfDraftsShowsNothingPrivate() throws {
        let (site, _) = try build(["drafts/a.md": "A", "b.md": "---\nprivate: true\n---\nB"], drafts: true)
        #expect(site.files.contains("drafts/a.html"))
        #expect(!site.files.contains("b.html"))
    }

    @Test func anAssetStaysIfAnythingPublishedUsesIt() throws {
        let (site, _) = try build([
            "_site.yml": "base_url: https://example.com/legal/\nlook: {logo: logo.png}",
            "terms.md": "[Fees](https://example.com/legal/fees.pdf)",
            "draft.md": "![](logo.png) [A](fees.pdf) [B](https://example.com/legal/new.pdf)",
            "broken-draft.md": "<<<<<<< HEAD\n[C](newer.pdf)", "logo.png": "a", "fees.pdf": "b", "new.pdf": "c",
            "newer.pdf": "d", "unlinked.pdf": "e",
        ])
        #expect(
            site.files.filter { $0.hasSuffix(".pdf") || $0.hasSuffix(".png") } == [
                "fees.pdf", "logo.png", "unlinked.pdf",
            ])
    }

    @Test func aPartialThatIsKeptBackStopsTheNoticeThatIncludesIt() throws {
        let site = try TestSite(["a.md": "{{> cap }}", "_partials/cap.md": "---\nconfidential: true\n---\nCap"])
        #expect(site.build().briefs == ["content/_partials/cap.md error include-failed"])
    }

    @Test func aPrivateKeyInTheStaticFolderStopsTheBuild() throws {
        let site = try TestSite(["a.md": "A", "_static/key.asc": "-----BEGIN PGP PRIVATE KEY BLOCK-----\n"])
        #expect(site.build().briefs == ["content/_static/key.asc error kept-back"])
    }

    @Test(arguments: [
        ("A {--b--}", "tracked-changes"), ("A %% b", "unclosed-markup"), ("A\n{: .hidden}", "doubtful-text"),
    ])
    func wordingThatIsInDoubtStopsTheBuildUnlessItsCodeIsLowered(source: String, code: String) throws {
        let site = try TestSite(["a.md": source])
        #expect(site.build().outcome == .failed)
        try site.folder.write("diagnostics: {\(code): warning}", to: "content/_site.yml")
        let report = site.build()
        #expect(report.outcome == .current)
        #expect(report.diagnostics.map(\.code.rawValue) == [code])
    }

    @Test(arguments: [("A", "", false), ("Ä", "", true), ("Ä", "text_bom: false", false)])
    func onlyTextThatNeedsAByteOrderMarkGetsOne(text: String, setting: String, isMarked: Bool) throws {
        let (site, _) = try build(["terms.md": text, "_site.yml": setting])
        #expect(try site.folder.read("site/terms.txt").utf8.starts(with: [0xEF, 0xBB, 0xBF]) == isMarked)
    }
}
