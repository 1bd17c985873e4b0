import Foundation
import NoticeText
import TestSupport
import Testing

/// Where released notices answer, and what the site tells programs of them.
@Suite struct ArchiveAddressTests {
    /// It has 30 days in force since 1 January, and 14 days to come on 1 June. Today is 1 February 2026.
    private let project: ArchiveProject

    init() throws {
        project = try ArchiveProject()
        try project.releaseTwice()
    }

    @Test(arguments: ["---\nslug: terms\n---\nOther wording.", ArchiveProject.terms(days: 7)])
    func aRenamedNoticeStopsTheBuildUntilItIsJoined(text: String) throws {
        try project.folder.write(text, to: "content/tos.md")
        #expect(try project.run("rm content/terms.md; smallprint build", status: 1).contains("[moved-notice]"))
        try project.run("smallprint release tos.md --effective 2026-07-01", status: 1)
        try project.run("mv content/_versions/terms content/_versions/tos; smallprint build")
        #expect(project["terms.html"].contains("30 days"))
        let terms = try #require(project.versions()["terms.md"])
        #expect((terms.source, terms.isWithdrawn) == ("tos.md", false))
        #expect(try project.run("smallprint convert terms.md --as-of 2026-02-01").contains("30 days"))
    }

    @Test(arguments: [true, false]) func everyFormerAddressAnswers(keepsSite: Bool) throws {
        var files: Set<String> = []
        for (style, permalink) in [("files", ""), ("directories", ""), ("bare", "/legal/tos"), ("files", "")] {
            try project.configure("urls: \(style)")
            let front = permalink.isEmpty ? "" : "---\npermalink: \(permalink)\n---\n"
            try project.folder.write(front + ArchiveProject.terms(days: 14), to: "content/terms.md")
            // The site remembers what the record has not been told.
            if !keepsSite { try project.run("smallprint amend terms.md; rm -rf site") }
            try project.run("smallprint build --strict; smallprint check --strict")
            let now = try project.folder.files(in: "site").filter { !$0.hasPrefix("privacy") }
            #expect(files.subtracting(now) == [], "\(style)")
            files.formUnion(now)
        }
        #expect(project["terms/2026-01-01/index.html"].contains("href=\"../../privacy.html#rights\""))
        #expect(project["legal/tos.txt"].contains("30 days"))
    }

    @Test func aVersionHasOneDigestHoweverItsAddressesAreSpelt() throws {
        try project.run("smallprint release privacy.md --effective 2026-01-01; smallprint build --output old")
        try project.configure("urls: directories")
        try project.run("smallprint build; smallprint diff old site")
        let manifest = try JSONSerialization.jsonObject(with: Data(project["links.json"].utf8)) as? [String: Any]
        let pages = (manifest?["pages"] as? [[String: Any]] ?? []).filter { $0["release"] as? String == "2026-01-01" }
        let digests = try project.versions().notices.compactMap(\.versions.last?.wordingSHA256)
        #expect(pages.count == 4)
        #expect(Set(pages.compactMap { $0["wordingSHA256"] as? String }) == Set(digests))
    }

    @Test func aBareAddressAlsoAnswersAsAFolder() throws {
        try project.configure("urls: bare")
        try project.run("smallprint build --strict")
        #expect(project["terms/index.html"].contains("href=\"../privacy#rights\""))
        #expect(!project.folder.has("site/privacy/index.html"))
    }

    @Test func aSiteGetsAPlainErrorPageUnlessItHasOne() throws {
        try project.run("smallprint build")
        #expect(project["404.html"].contains("<h1>Page not found</h1>"))
        try project.run("echo '# Lost?' > content/404.md; smallprint build --strict")
        #expect(project["404.html"].contains("Lost?"))
        try project.run("rm -r site content/404.md; mkdir site; echo Ours > site/404.html; smallprint build --strict")
        #expect(project["404.html"] == "Ours\n")
    }

    @Test(arguments: [true, false]) func feedEntriesAreNeverInTheFutureOrAlike(hasRecord: Bool) throws {
        try project.run("smallprint release privacy.md --effective 2026-01-01")
        if !hasRecord { try project.run("rm content/_versions/*/record.txt") }
        try project.run("smallprint build; smallprint build --check", on: "2026-02-01")
        try project.run("smallprint build --check", on: "2026-02-02")
        for (feed, count) in [("changes.xml", 3), ("terms/changes.xml", 2)] {
            let dates = project[feed].matches(of: /<entry.*<updated>(.*)<\/updated>/).map { String($0.1) }
            #expect(Set(dates).count == count)
            #expect(dates.allSatisfy { $0.hasPrefix(hasRecord ? "2026-02-01" : "2026-01-01") })
        }
        #expect(project["terms/changes.xml"].contains("href=\"2026-06-01.html\""))
    }

    @Test func lastmodFollowsTheWording() throws {
        try project.configure("base_url: https://example.com/")
        for (day, modified) in [("2026-05-31", "2026-01-01"), ("2026-06-02", "2026-06-01")] {
            try project.run("smallprint build", on: day)
            #expect(project["sitemap.xml"].contains("/terms.html</loc><lastmod>\(modified)</lastmod>"))
        }
    }
}
