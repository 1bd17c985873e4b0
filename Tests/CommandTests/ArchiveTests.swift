import Foundation
import NoticeText
import TestSupport
import Testing

@Suite struct ArchiveTests {
    @Test func aReleaseGoesThroughItsWholeCycle() throws {
        let project = try ArchiveProject()
        let first = try project.run("smallprint release content/terms.md --effective 2026-01-01")
        #expect(first.contains("Wrote content/_versions/terms/2026-01-01.html"))

        try project.folder.write(ArchiveProject.terms(days: 14), to: "content/terms.md")
        #expect(try project.run("smallprint build --as-of 2026-02-01").contains("[unreleased-change]"))
        #expect(project["terms.html"].contains("<strong>30 days</strong>"))
        try project.run("smallprint build --strict --as-of 2026-02-01", status: 1)

        let second = try project.run("smallprint release --effective 2026-06-01 --summary 'Shorter refunds'")
        #expect(second.contains("[-30-]"))
        #expect(second.contains("{+14+}"))
        #expect(try project.run("smallprint build --strict --as-of 2026-05-31").contains("next changes on 2026-06-01"))
        #expect(project["terms.html"].contains("30 days"))
        #expect(project["terms.txt"].contains("A new version takes effect on 1 June 2026."))
        #expect(project["terms/2026-06-01.txt"].contains("not yet in force"))

        try project.run("smallprint build --strict --as-of 2026-06-01; smallprint check --strict")
        #expect(project["terms.html"].contains("14 days"))
        #expect(!project["terms.html"].contains("noindex"))
        #expect(project["terms/2026-01-01.html"].contains("noindex"))
        #expect(project["terms/2026-01-01.txt"].contains("no longer in force"))
        #expect(project["terms/2026-06-01-changes.html"].contains("Shorter refunds"))

        let pages = ["terms.html", "terms/2026-01-01.html", "terms/2026-06-01.html", "terms/2026-06-01-changes.html"]
        let before = pages.map { project[$0] }
        try project.folder.write("variables: {company: Other Ltd}", to: "content/_site.yml")
        try project.folder.write("Do not write.", to: "content/_partials/contact.md")
        #expect(try project.run("smallprint build --as-of 2026-06-01").contains("[unreleased-change]"))
        #expect(pages.map { project[$0] } == before)

        let frozen = "content/_versions/terms/2026-01-01.html"
        try project.folder.write(project.folder.read(frozen).replacing("strong>", with: "em>"), to: frozen)
        #expect(try project.run("smallprint build --as-of 2026-06-01", status: 1).contains("[edited-version]"))
        #expect(pages.map { project[$0] } == before)
    }

    @Test func anUnchangedOrFaultyNoticeWritesNothing() throws {
        let project = try ArchiveProject()
        #expect(try project.run("smallprint release terms.md", status: 1).contains("--effective"))
        #expect(try project.run("smallprint release trems.md", status: 2).contains("did you mean 'terms.md'?"))
        #expect(try project.folder.files(in: "content").allSatisfy { !$0.hasPrefix("_versions") })
        try project.run("smallprint release terms.md --effective 2026-01-01")
        let files = try project.folder.files(in: "content")
        #expect(try project.run("smallprint release terms.md --effective 2026-02-01").contains("has not changed"))
        try project.folder.write("# Terms\n\n{{ unknown }}", to: "content/terms.md")
        try project.run("smallprint release --effective 2026-02-01", status: 1)
        #expect(try project.folder.files(in: "content") == files)
    }

    @Test func aSecondReleaseForOneDayGetsTheNextID() throws {
        let project = try ArchiveProject()
        try project.releaseTwice()
        try project.folder.write(ArchiveProject.terms(days: 14).replacing("**", with: ""), to: "content/terms.md")
        try project.run("smallprint release --editorial --effective 2026-06-01; smallprint build --as-of 2026-07-01")
        let terms = try #require(project.versions()["terms.md"])
        #expect(terms.versions.map(\.id) == ["2026-06-01-2", "2026-06-01", "2026-01-01"])
        #expect(terms.versions.map(\.isMaterial) == [false, true, true])
        #expect(!project["terms.html"].contains("<strong>"))
    }

    @Test func filesAreFrozenWithTheirVersion() throws {
        let project = try ArchiveProject()
        try project.run("smallprint release terms.md --effective 2026-01-01")
        try project.folder.write("second prices", to: "content/prices.pdf")
        #expect(try project.run("smallprint build").contains("[unreleased-change]"))
        let address = try #require(project["terms.html"].firstMatch(of: /href="([^"]*prices.pdf)"/)).1
        #expect(project[String(address)] == "first prices")
        #expect(try project.run("smallprint release --effective 2026-02-01").contains("prices.pdf"))
        try project.run(
            "rm content/seal.png content/terms.md; smallprint withdraw terms.md; smallprint build --strict; smallprint check --strict"
        )
        let stored = try #require(project.folder.files(in: "content").first { $0.hasSuffix("/seal.png") })
        try project.folder.write("forged", to: "content/" + stored)
        #expect(try project.run("smallprint build", status: 1).contains("[edited-version]"))
    }

    @Test func lineEndsThatGitChangedAreNoEdit() throws {
        let project = try ArchiveProject()
        try project.releaseTwice()
        try project.run("smallprint build --as-of 2026-02-01")
        for file in try project.folder.files(in: "content") where file.hasSuffix(".html") {
            let text = try project.folder.read("content/" + file)
            try project.folder.write(text.replacing("\n", with: "\r\n"), to: "content/" + file)
        }
        try project.run("smallprint build --check --strict --as-of 2026-02-01")
    }

    @Test func theDayComesFromTheOptionOrTheEnvironment() throws {
        let project = try ArchiveProject()
        try project.releaseTwice()
        // One second before June, and then its first.
        try project.run("SOURCE_DATE_EPOCH=1780271999 smallprint build")
        #expect(project["terms.html"].contains("30 days"))
        try project.run("SOURCE_DATE_EPOCH=1780272000 smallprint build")
        #expect(project["terms.html"].contains("14 days"))
        try project.run("SOURCE_DATE_EPOCH=1780272000 smallprint build --as-of 2025-12-31")
        #expect(project["terms.html"].contains("30 days"))
        #expect(project["terms.html"].contains("not yet in force"))
        #expect(try project.run("smallprint build --as-of soon", status: 2).contains("--as-of"))
    }

    @Test func draftsShowTheSourceAndSaySo() throws {
        let project = try ArchiveProject()
        try project.run("smallprint release terms.md --effective 2026-01-01")
        try project.folder.write(ArchiveProject.terms(days: 7), to: "content/terms.md")
        try project.run("smallprint build --drafts --strict")
        #expect(project["terms.html"].contains("7 days"))
        #expect(project["terms.html"].contains("has not been released"))
    }

    @Test func aTeamThatDraftsOnItsMainBranchCanSilenceTheWarning() throws {
        let project = try ArchiveProject()
        try project.run("smallprint release terms.md --effective 2026-01-01")
        let configuration = "variables: {company: Other Ltd}\ndiagnostics: {unreleased-change: ignore}"
        try project.folder.write(configuration, to: "content/_site.yml")
        try project.run("smallprint build --strict")
        #expect(project["terms.html"].contains("Example Ltd"))
    }

    @Test func anOlderTextJoinsTheHistory() throws {
        let project = try ArchiveProject(["old.html": "<h1>Terms</h1><p>No refunds.</p>"])
        try project.run("smallprint release terms.md --effective 2026-01-01")
        try project.run("smallprint release terms.md --from old.html --effective 2019-05-25; smallprint build --strict")
        #expect(project["terms/2019-05-25.html"].contains("No refunds."))
        #expect(project["terms.html"].contains("30 days"))
    }

    @Test func aRenamedNoticeKeepsItsHistoryAndAWithdrawnOneItsArchive() throws {
        let project = try ArchiveProject()
        try project.releaseTwice()
        try project.folder.write(
            "---\nredirect_from: /terms\n---\n" + ArchiveProject.terms(days: 14), to: "content/tos.md")
        try project.run("rm content/terms.md; smallprint build --strict --as-of 2026-07-01; smallprint check --strict")
        #expect(try project.versions()["terms.md"]?.source == "tos.md")
        #expect(project["terms/2026-01-01.html"].contains("30 days"))
        #expect(project["tos/history.html"].contains("../terms/2026-01-01.html"))

        #expect(try project.run("rm content/tos.md; smallprint build", on: "2026-07-01").contains("[withdrawn-notice]"))
        #expect(try project.versions()["terms.md"]?.isWithdrawn == true)
        #expect(project["terms/2026-06-01.txt"].contains("withdrawn"))
    }

    @Test func aLinkThatBrokeAfterItsReleaseIsOnlyANote() throws {
        let project = try ArchiveProject()
        try project.run("smallprint release terms.md --effective 2026-01-01")
        try project.folder.write("# Terms\n\nNothing more.", to: "content/terms.md")
        try project.run("rm content/privacy.md; smallprint release --effective 2026-02-01; smallprint build --strict")
        #expect(try project.run("smallprint check --strict").contains(/2026-01-01.html:\d+:\d+: note: .*broken-link/))
    }

    @Test func aTranslationThatLagsIsReported() throws {
        let project = try ArchiveProject([
            "content/_site.yml": "languages: [en, de]\ndiagnostics: {missing-translation: ignore}",
            "content/terms.md": "# Terms\n\nThirty days.", "content/de/terms.md": "# AGB\n\nDreißig Tage.",
        ])
        try project.run("smallprint release terms.md de/terms.md --effective 2026-01-01; smallprint build --strict")
        #expect(project["de/terms/history.html"].contains("Versionsverlauf"))
        try project.folder.write("# Terms\n\nTen days.", to: "content/terms.md")
        let script = "smallprint release --effective 2026-06-01; smallprint build --as-of 2026-02-01"
        #expect(try project.run(script).contains("[outdated-translation]"))
    }

    @Test(arguments: [("directories", "terms/2026-01-01/", "index.html"), ("bare", "terms/2026-01-01", ".html")])
    func theArchiveFollowsANewStyleOfAddress(style: String, address: String, ending: String) throws {
        let project = try ArchiveProject()
        try project.releaseTwice()
        try project.folder.write("variables: {company: Example Ltd}\nurls: \(style)", to: "content/_site.yml")
        try project.run("smallprint build --strict --as-of 2026-07-01; smallprint check --strict")
        #expect(try project.versions()["terms.md"]?.versions.last?.url == address)
        #expect(project[address + ending].contains("30 days"))
        #expect(!project[address + ending].contains("privacy.html"))
    }

    @Test func aSummaryIsTextEverywhere() throws {
        let summary = "<b>Less</b> & \"more\" ]]> \u{1B}[31m"
        let project = try ArchiveProject()
        try project.releaseTwice(summary: summary)
        try project.run("smallprint build")
        for file in ["terms/history.html", "terms/2026-06-01-changes.html", "changes.xml"] {
            #expect(project[file].contains("&lt;b&gt;Less&lt;/b&gt; &amp; "), "\(file)")
            #expect(!project[file].contains("\u{1B}"), "\(file)")
        }
        #expect(try project.versions()["terms.md"]?.versions[0].summary == summary)
    }

    @Test func onlyASiteWithReleasesNeedsAPlaceForTheBanner() throws {
        let project = try ArchiveProject([
            "Templates/page.html.mustache": "<title>{{title}}</title><main>{{content}}</main>"
        ])
        try project.run("smallprint build --strict")
        try project.releaseTwice()
        #expect(try project.run("smallprint build", status: 2).contains("add {{version_banner}}"))
        try project.folder.write("<title></title>{{version_banner}}{{content}}", to: "Templates/page.html.mustache")
        try project.run("smallprint build --as-of 2026-07-01")
        #expect(project["terms/2026-01-01.html"].contains("no longer in force"))
        #expect(project["terms/2026-01-01.html"].contains("noindex"))
    }

    @Test(arguments: ["private: true", "expiryDate: 2020-01-01", "draft: true"])
    func keepingASourceBackLeavesItsReleaseOnTheSite(setting: String) throws {
        let project = try ArchiveProject()
        try project.run("smallprint release terms.md --effective 2026-01-01")
        try project.folder.write("---\n\(setting)\n---\n<<<<<<< HEAD\n{--New--}", to: "content/terms.md")
        #expect(try project.run("smallprint build --strict").contains("only its released wording is published"))
        #expect(project["terms.html"].contains("30 days"))
        #expect(try project.run("smallprint release terms.md", status: 1).contains("[cannot-release]"))
    }

    @Test func aTrackedChangeStopsARelease() throws {
        let project = try ArchiveProject(["content/terms.md": "In {~~30~>14~~} days."])
        let refusal = try project.run("smallprint release terms.md --effective 2026-01-01", status: 1)
        #expect(refusal.contains(/terms.md:1:4: error: .*\[tracked-changes\]/))
        #expect(!project.folder.has("content/_versions"))
        #expect(try project.run("smallprint convert content/terms.md --to text").contains("In 14 days."))
    }
}
