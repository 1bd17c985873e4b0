import Foundation
import LinkCheck
import NoticeText
import PublishedSite
import SystemAccess
import Testing

@testable import NoticeSite
@testable import SiteContent
@testable import SiteOutput

/// Killed builds, symbolic links, named pipes and forged manifests.
@Suite struct FaultTests {
    private let site: TestSite

    init() throws {
        site = try TestSite(
            ["_site.yml": "outputs: [html, text, fragment]", "a.md": "# A", "old/b.md": "# B"],
            others: ["outside/secret.md": "Secret", "outside/secret.css": "p { font-weight: bold }"])
        site.build()
    }

    private func faults() throws -> [String] {
        let folder = try Folder(site.folder["site"])
        return try DiskCheck(Manifest(in: folder), in: folder).diagnostics.compactMap { $0.file?.lastPathPart }
    }

    private func forge(_ path: String, holding text: String) throws {
        var manifest = try Manifest(decoding: Array(site["links.json"].utf8))
        manifest.files[path] = SHA256.hex(of: Array(text.utf8))
        try site.folder.write(manifest.encoded(), to: "site/links.json")
    }

    /// A folder stands in the way of one rename, which stops the commit where a kill could have.
    @Test(arguments: ["c.fragment.html", "c.html", "c.txt", "d.html", "d.txt", "links.json"])
    func aCommitCutShortIsToldAndHealed(blocked: String) throws {
        let before = site.snapshot
        var output: OutputFolder? = try OutputFolder(site.folder["site"], isReadOnly: false) {}
        var staged: [String: String] = [:]
        for name in ["c.fragment.html", "c.html", "c.txt", "d.html", "d.txt"] {
            let text = site["a" + name.dropFirst()]
            try site.folder.write(text, to: "site/\(OutputFolder.stagingFolder)/\(name)")
            staged[name] = SHA256.hex(of: Array(text.utf8))
        }
        if before[blocked] != nil { try site.folder.remove("site/" + blocked) }
        try site.folder.write("", to: "site/\(blocked)/obstacle")
        #expect(throws: FileError.self) {
            try output?.commit(
                journal: Journal(listing: staged), changing: Set(staged.keys.map(\.parentPath)), leftovers: [],
                manifest: [])
        }
        output = nil
        try site.folder.remove("site/" + blocked)
        if let text = before[blocked] { try site.folder.write(text, to: "site/" + blocked) }

        #expect(try faults() == site.files.filter { staged[$0] != nil })
        #expect(site.build().briefs == [])
        #expect(site.snapshot == before)
        #expect(try faults() == [])
        #expect(!site.folder.has("site/" + Journal.folder))
    }

    @Test func aSiteWithFilesOfTwoBuildsIsTold() throws {
        let old = site["a.txt"]
        try site.folder.write("# A\n\nMore.", to: "content/a.md")
        site.build()
        try site.folder.write(old, to: "site/a.txt")
        #expect(try faults() == ["a.txt"])
    }

    @Test(arguments: ["mine.html", "mine.htm", "mine.fragment.html", "old/mine.md", "mine.json"])
    func aListedPageWithoutTheTagIsKept(path: String) throws {
        try site.folder.write("mine", to: "site/" + path)
        try forge(path, holding: "mine")
        site.build()
        #expect(site[path] == "mine")
    }

    @Test func aWithdrawnAssetGoes() throws {
        try site.folder.write("PDF", to: "content/form.pdf")
        site.build()
        try #require(site.files.contains("form.pdf"))
        try site.folder.remove("content/form.pdf")
        #expect(site.build().briefs == [])
        #expect(!site.files.contains("form.pdf"))
    }

    @Test func aFileAndAFolderOfOursGiveWayToEachOther() throws {
        let before = site.snapshot
        try site.folder.remove("content/a.md")
        try site.folder.write("# Inner", to: "content/a.txt/deep/inner.md")
        #expect(site.build().briefs == [])
        #expect(site.files.contains("a.txt/deep/inner.html"))
        try site.folder.remove("content/a.txt")
        try site.folder.write("# A", to: "content/a.md")
        try site.folder.write("mine", to: "site/a.txt/deep/mine.pdf")
        #expect(site.build().briefs == ["site/a.txt error foreign-file"])
        #expect(site.files.contains("a.txt/deep/inner.html"))
        try site.folder.remove("site/a.txt/deep/mine.pdf")
        #expect(site.build().briefs == [])
        #expect(site.snapshot == before)
    }

    @Test func aForgedEntryReachesNothingOutsideTheSite() throws {
        try site.folder.write("mine", to: "outside/a.pdf")
        try site.folder.link("site/away", to: "../outside")
        try forge("away/a.pdf", holding: "mine")
        #expect(site.build().briefs == [])
        for path in ["../outside/a.pdf", site.folder["outside/a.pdf"]] {
            let honest = site["links.json"]
            try forge(path, holding: "mine")
            #expect(site.build().diagnostics.map(\.code) == [.damagedManifest])
            try site.folder.write(honest, to: "site/links.json")
        }
        #expect(site.folder.has("outside/a.pdf"))
    }

    @Test(arguments: [true, false])
    func aWithdrawnNoticeGoesWhetherOrNotItsTemplateHasTheTag(isTagged: Bool) throws {
        if !isTagged { try site.folder.write("{{content}}", to: "Templates/page.html.mustache") }
        site.build()
        for path in ["content/a.md", "content/old"] { try site.folder.remove(path) }
        try site.folder.write("# C", to: "content/c.md")
        #expect(site.build().briefs == [])
        #expect(site.files == ["c.fragment.html", "c.html", "c.txt", "index.html", "links.json"])
    }

    @Test(
        arguments: [
            ("content/c.md", "unpublished-file"), ("content/_site.yml", "invalid-configuration"),
            ("content/_partials/p.md", "file-access"), ("Templates/page.html.mustache", "invalid-template"),
            ("site/a.html", "foreign-file"), ("site/old", "foreign-file"), ("site/links.json", "unreadable-manifest"),
            ("site/" + Journal.folder, nil), ("site/" + OutputFolder.stagingFolder, nil),
        ] as [(String, String?)], ["outside/secret.md", "outside", "loop", "pipe"])
    func linksAndPipesAreNeverGoneThrough(place: (path: String, code: String?), target: String) throws {
        try site.folder.write("Changed", to: "content/old/b.md")
        try site.folder.write("Changed" + (place.path.contains("_partials") ? " {{> p}}" : ""), to: "content/a.md")
        try? site.folder.remove(place.path)
        try site.folder.link(place.path, to: site.folder[target == "loop" ? place.path : target])
        if target == "pipe" {
            try site.folder.remove(place.path)
            try #require(mkfifo(site.folder[place.path], 0o666) == 0)
        }
        #expect(Set(site.build().diagnostics.map(\.code.rawValue)) == Set([place.code].compactMap { $0 }))
        #expect(try site.folder.files(in: "outside") == ["secret.css", "secret.md"])
        #expect(try site.folder.read("outside/secret.md") == "Secret")
        #expect(!site["a.txt"].contains("Secret"))
        #expect(!site.folder.has("site/c.html"))
    }

    @Test func aStylesheetOutsideTheContentIsNotRead() throws {
        try site.folder.link("content/_a.css", to: "../outside/secret.css")
        let links = ["_a.css", "../outside/secret.css"].map { "<link rel=stylesheet href=\($0)>" }
        try site.folder.write(links.joined() + "<p>Plain", to: "content/c.html")
        #expect(site.build().diagnostics.map(\.code.rawValue) == ["stylesheet-unread", "stylesheet-unread"])
        #expect(site["c.fragment.html"].contains("<p>Plain</p>"))
    }
}
