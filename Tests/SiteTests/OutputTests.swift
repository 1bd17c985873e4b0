import Foundation
import NoticeText
import PublishedSite
import SourceDecoding
import SystemAccess
import Testing

@testable import NoticeSite
@testable import SiteContent
@testable import SiteOutput

@Suite struct OutputTests {
    private let site: TestSite

    init() throws {
        site = try TestSite(["a.md": "# A\n\nFirst.", "old/deep/b.md": "# B"])
        site.build()
    }

    @Test func anUnchangedBuildTouchesNothing() {
        let paths = site.files + [""]
        let before = paths.map { FileSystem.status(site.folder["site/" + $0]) }
        let report = site.build()
        #expect(report.written == 0)
        #expect(report.unchanged == 7)
        #expect(paths.map { FileSystem.status(site.folder["site/" + $0]) } == before)
    }

    @Test func everyErrorIsReportedAndTheSiteIsUntouched() throws {
        let before = site.snapshot
        try site.folder.write("# A\n\n[x](c.md#part)", to: "content/a.md")
        try site.folder.write("---\ntitle: [\n---\n", to: "content/c.md")
        try site.folder.write([0xEF, 0xBB, 0xBF, 0xFF], to: "content/d.md")
        try site.folder.remove("content/old")
        let report = site.build()
        #expect(report.outcome == .failed)
        #expect(report.diagnostics.map(\.code) == [.invalidFrontMatter, .undecodable])
        #expect(site.snapshot == before)
        #expect(!site.folder.has("site/" + OutputFolder.workFolder))
    }

    @Test func strictWarningsAndEmptyContentLeaveTheSiteToo() throws {
        let before = site.snapshot
        try site.folder.write("[x](gone.md)", to: "content/a.md")
        #expect(site.build { $0.isStrict = true }.outcome == .failed)
        for path in ["content/a.md", "content/old"] { try site.folder.remove(path) }
        #expect(site.build().briefs == ["content error no-notices"])
        #expect(site.snapshot == before)
    }

    @Test func outputsOfDeletedNoticesGoWithTheirFolders() throws {
        try site.folder.write("mine", to: "site/mine.html")
        try site.folder.remove("content/old")
        #expect(site.build().deleted == 2)
        #expect(site.files == ["a.html", "a.txt", "index.html", "links.json", "mine.html"])
        #expect(!site.folder.has("site/old"))
    }

    @Test func aListedFileIsDeletedOnlyIfItIsOurs() throws {
        var manifest = try Manifest(decoding: Array(site["links.json"].utf8))
        for path in [".git/notes.txt", "deploy.sh"] {
            try site.folder.write("mine", to: "site/" + path)
            manifest.files[path] = SHA256.hex(of: Array("mine".utf8))
        }
        try site.folder.write(manifest.encoded(), to: "site/links.json")
        try site.folder.write("mine", to: "site/old/deep/b.txt")
        try site.folder.remove("content/old")
        #expect(site.build().briefs == ["site/old/deep/b.txt warning edited-output"])
        #expect([".git/notes.txt", "deploy.sh", "old/deep/b.txt"].allSatisfy { site[$0] == "mine" })
    }

    @Test func aForeignFileIsNeverOverwrittenAndAnEditedOneNotSilently() throws {
        try site.folder.write("mine", to: "site/c.html")
        try site.folder.write("x", to: "content/c.md")
        #expect(site.build().briefs == ["site/c.html error foreign-file"])
        #expect(site["c.html"] == "mine")
        try site.folder.remove("site/c.html")
        try site.folder.write("edited", to: "site/a.txt")
        #expect(site.build().briefs == ["site/a.txt warning edited-output"])
        #expect(site["a.txt"].contains("First."))
    }

    @Test func aLinkInTheSiteIsNotWrittenThrough() throws {
        try site.folder.write("kept", to: "elsewhere/c.html")
        try site.folder.link("site/new", to: "../elsewhere")
        try site.folder.write("x", to: "content/new/c.md")
        #expect(site.build().outcome == .couldNotRun)
        #expect(try site.folder.files(in: "elsewhere") == ["c.html"])
        #expect(try site.folder.read("elsewhere/c.html") == "kept")
    }

    @Test func aDamagedManifestStopsTheBuildAndDeletingItHeals() throws {
        try site.folder.write("<<<<<<< HEAD", to: "site/links.json")
        try site.folder.write("# A\n\nSecond.", to: "content/a.md")
        #expect(site.build().briefs == ["site/links.json:1 error damaged-manifest"])
        try site.folder.remove("site/links.json")
        #expect(site.build().outcome == .current)
        #expect(site["a.txt"].contains("Second."))
    }

    @Test func aBuildKilledWhileCommittingIsHealed() throws {
        let before = site.snapshot
        let moved = ["a.html": "newer", "new/c.html": "newer"]
        for (path, text) in moved { try site.folder.write(text, to: "site/" + path) }
        let journal = Manifest(files: moved.mapValues { SHA256.hex(of: Array($0.utf8)) })
        try site.folder.write(journal.encoded(), to: "site/\(OutputFolder.workFolder)/journal-1")
        try site.folder.write("half", to: "site/\(OutputFolder.stagingFolder)/a.txt")
        #expect(site.build().briefs == [])
        #expect(site.snapshot == before)
        #expect(!site.folder.has("site/new"))
    }

    @Test func buildsAtOnceTakeTurns() throws {
        try site.folder.remove("site")
        let reports = Parallel.map(count: 4, workers: 4) { [site] _ in site.build() }
        #expect(reports.map(\.written).sorted() == [0, 0, 0, 7])
        #expect(reports.allSatisfy { $0.outcome == .current })
    }

    @Test func aCheckNamesEachStaleFileAndWritesNothing() throws {
        #expect(site.build { $0.isCheck = true }.outcome == .current)
        try site.folder.remove("content/old")
        try site.folder.remove("site/a.txt")
        let before = site.snapshot
        let report = site.build { $0.isCheck = true }
        let stale = ["a.txt", "index.html", "links.json", "old/deep/b.html", "old/deep/b.txt"]
        #expect(report.outcome == .stale)
        #expect(report.briefs == stale.map { "site/\($0) error stale-site" })
        #expect(site.snapshot == before)
        try site.folder.remove("site")
        #expect(site.build { $0.isCheck = true }.outcome == .stale)
        #expect(!site.folder.has("site"))
    }

    @Test func repeatsInOneFileAreFoldedButCounted() throws {
        try site.folder.write((1...20).map { "[x](gone\($0).md)" }.joined(separator: "\n\n"), to: "content/a.md")
        let report = site.build()
        #expect(report.warnings == 20)
        #expect(report.diagnostics.folded().count == 6)
        #expect(report.diagnostics.folded().last?.message.hasPrefix("15 more of this kind, on lines 11, 13") == true)
    }
}
