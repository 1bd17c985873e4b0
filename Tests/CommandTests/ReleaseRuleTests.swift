import Foundation
import NoticeText
import TestSupport
import Testing

/// The slips that `release` stops. Unless a test says otherwise, today is 1 February 2026.
@Suite struct ReleaseRuleTests {
    private static let terms = """
        ---
        effective: 2026-01-01
        ---
        # Terms

        The fee is £10 a month.

        Write to old@example.com with any question.
        """

    private func released(_ more: [String: String] = [:]) throws -> ArchiveProject {
        let project = try ArchiveProject(["content/terms.md": Self.terms].merging(more) { $1 })
        try project.run("smallprint release terms.md")
        return project
    }

    @Test func aLeftoverDateIsRefused() throws {
        let project = try released()
        try project.edit("content/terms.md", "£10", "£20")
        let before = try project.archive()
        #expect(try project.run("smallprint build").contains("'smallprint release terms.md --effective DATE'"))
        #expect(try project.run("smallprint release terms.md", status: 1).contains(/terms.md:2:1: error: .*--backdate/))
        try project.run("smallprint release --effective 2026-01-30 --allow-warnings", status: 1)
        #expect(try project.archive() == before)
        try project.run("smallprint release --effective 2026-01-31")
        try project.edit("content/terms.md", "£20", "£30")
        try project.run("smallprint release --effective 2026-01-15 --backdate; smallprint build")
        #expect(project["terms/history.html"].contains(/15 January 2026.*\n.*Released 1 February 2026/))
        #expect(try project.versions()["terms.md"]?.versions[0].released == "2026-02-01T12:00:00Z")
    }

    @Test func historyNeedsItsDateOnTheCommandLine() throws {
        let project = try released(["old.md": "---\neffective: 2019-05-25\n---\nNo fee."])
        try project.run("smallprint release terms.md --from old.md", status: 1)
        try project.run("smallprint release terms.md --from old.md --effective 2019-05-25")
    }

    @Test func aCorrectionWhileAChangeIsUpcomingReachesBothVersions() throws {
        let project = try released()
        try project.edit("content/terms.md", "£10", "£20")
        try project.run("smallprint release --effective 2026-03-01 --summary 'A higher fee'")
        try project.edit("content/terms.md", "old@", "new@")
        let early = try project.run("smallprint release --effective 2026-02-01 --editorial --allow-warnings", status: 1)
        #expect(early.contains("what is announced for 2026-03-01, such as 'fee is £20'"))

        try project.run("sed s/old@/new@/g content/_versions/terms/2026-01-01.html > fix.html")
        let today = "smallprint release terms.md --from fix.html --effective 2026-02-01 --editorial"
        #expect(try project.run(today, status: 1).contains(/would be undone on 2026-03-01.*\[upcoming-version\]/))

        // These are the commands that the first message gives.
        let upcoming = "smallprint release terms.md --effective 2026-03-01 --editorial"
        #expect([upcoming, today].allSatisfy(early.contains))
        try project.run("\(upcoming); \(today); smallprint build --strict")
        #expect(project["terms.txt"].contains(/£10 a month.\s+Write to new@/))
        let changes = project["terms/2026-03-01-2-changes.html"]
        #expect(changes.contains("A higher fee"))
        #expect(!changes.contains("Editorial change"))
        try project.run("smallprint build --strict", on: "2026-03-01")
        #expect(project["terms.txt"].contains(/£20 a month.\s+Write to new@/))
        #expect(project["terms/2026-03-01.txt"].contains("never took effect"))
        let terms = try #require(project.versions()["terms.md"])
        #expect(try terms.review(accepted: "2026-02-01", on: #require(CalendarDay("2026-03-01"))).mustAccept)
    }

    @Test func aCorrectedCopyKeepsTheFilesOfItsVersion() throws {
        let project = try ArchiveProject()
        try project.run("smallprint release terms.md --effective 2026-01-01")
        try project.folder.write("second prices", to: "content/prices.pdf")
        try project.run("sed s/help/service/ content/_versions/terms/2026-01-01.html > fix.html")
        try project.run("smallprint release terms.md --from fix.html --effective 2026-02-01; smallprint build")
        let address = try #require(project["terms.html"].firstMatch(of: /href="([^"]*prices.pdf)"/)).1
        #expect(project[String(address)] == "first prices")
        #expect(project["terms.txt"].contains("service desk"))
    }

    @Test(arguments: [
        ("See the [list](gone.md).", "broken-link"), ("", "empty-notice"),
        ("Last updated: 4 May 2024\n\nPay us.", "date-mismatch"), ("Effective date: 2 March 2026", "date-mismatch"),
        ("---\nupdated: 2026-01-30\n---\nLast updated: 29 January 2026", "date-mismatch"),
    ])
    func aWarningStopsARelease(text: String, code: String) throws {
        let project = try ArchiveProject(["content/terms.md": text])
        let release = "smallprint release terms.md --effective 2026-03-01"
        #expect(try project.run(release, status: 1).contains("[\(code)]\nNothing was released: 1 warning."))
        #expect(!project.folder.has("content/_versions"))
        try project.run(release + " --allow-warnings")
    }

    @Test func aDateLineMayComeBeforeItsDayButNotBeLeftOver() throws {
        let project = try ArchiveProject(["content/terms.md": "Last updated: 20 January 2026\n\nPay £10."])
        try project.run("smallprint release terms.md --effective 2026-02-01")
        try project.edit("content/terms.md", "£10", "£20")
        #expect(
            try project.run("smallprint release --effective 2026-03-01", status: 1).contains("as the version before"))
        try project.run("smallprint release --effective 2026-03-01 --editorial")
    }

    @Test func aDryRunShowsTheRedlineAndTheFindings() throws {
        let project = try released()
        let before = try project.archive()
        try project.edit("content/terms.md", "£10", "£20")
        let release = "smallprint release --effective 2026-03-01 --dry-run"
        #expect(try project.run(release).contains(/\{\+20\+\}(.|\n)*Would release terms.md/))
        try project.edit("content/terms.md", "question", "[question](faq.md)")
        #expect(try project.run(release, status: 1).contains(/\[broken-link\](.|\n)*\{\+20\+\}/))
        #expect(try project.archive() == before)
    }

    @Test func noticeDaysHoldsAMaterialChangeBack() throws {
        let project = try released(["content/_site.yml": "notice_days: 30"])
        try project.edit("content/terms.md", "£10", "£20")
        #expect(try project.run("smallprint release --effective 2026-03-02", status: 1).contains("choose 2026-03-03"))
        try project.run("smallprint release --effective 2026-03-02 --editorial --dry-run")
        try project.run("smallprint release --effective 2026-03-03")
        try project.run("smallprint amend terms.md 2026-03-03 --effective 2026-02-20", status: 1)
    }

    @Test func aTagIsFilledFromTheVersionInForceOnTheEffectiveDay() throws {
        let policy = "# Privacy Policy\n\n## 1. Data\n\nWe keep it.\n\n## 2. Rights {#rights}\n\nAsk us for a copy."
        let project = try ArchiveProject([
            "content/_site.yml": "references: {link: true}", "content/privacy.md": policy,
            "content/terms.md": "# Terms\n\nSee clause {{ clause privacy.md#rights }} of the Privacy Policy.",
            "content/offer.md": "# Offer\n\nSee Section 2 of the Privacy Policy.",
        ])
        try project.run("smallprint release privacy.md --effective 2026-01-01")
        try project.edit("content/privacy.md", "## 2. Rights", "## 2. Cookies\n\nNone.\n\n## 3. Rights")
        try project.run("smallprint release terms.md --effective 2026-01-01; smallprint build")
        #expect(project["terms.html"].contains(/href="privacy.html#rights"[^>]*>clause 2/))

        let stopped = try project.run("smallprint release privacy.md --effective 2026-03-01", status: 1)
        #expect(stopped.contains("'terms.md', in its version 2026-01-01, cites clause 2, which is now 3"))
        #expect(stopped.contains("'offer.md' cites clause 2"))
        try project.run("rm content/offer.md; smallprint release --effective 2026-03-01")
        try project.run("smallprint build --strict; smallprint check --strict", on: "2026-03-01")
        #expect(project["terms.html"].contains(/href="privacy.html#rights"[^>]*>clause 3/))
        #expect(project["terms/2026-01-01.html"].contains(/href="..\/privacy\/2026-01-01.html#rights"[^>]*>clause 2/))
    }

    @Test func aLinkToAnUnreleasedAnchorStopsARelease() throws {
        let project = try ArchiveProject(["content/privacy.md": "# Privacy\n\nAsk us."])
        try project.run("smallprint release privacy.md --effective 2026-01-01")
        try project.folder.write("# Privacy\n\n## Rights\n\nAsk us.", to: "content/privacy.md")
        #expect(try project.run("smallprint release terms.md --effective 2026-03-01", status: 1).contains("#rights"))
        try project.run("smallprint release terms.md privacy.md --effective 2026-03-01")
    }

    @Test func everyFileOfTheSiteIsFrozenAndSoIsTheLanguage() throws {
        let project = try ArchiveProject([
            "content/_site.yml": "base_url: https://example.com/legal/", "content/_static/map.svg": "first map",
            "content/terms.md": "See the [prices](https://example.com/legal/prices.pdf#page=2). ![Map](map.svg)",
        ])
        try project.run("smallprint release terms.md --effective 2026-01-01")
        try project.run("echo new > content/prices.pdf; echo new > content/_static/map.svg")
        try project.configure("base_url: https://example.com/legal/\nlanguage: de")
        try project.run("smallprint build; smallprint build --check; smallprint check --strict")
        for page in [project["terms.html"], project["terms/2026-01-01.html"]] {
            #expect(page.contains("<html lang=\"en\""))
            let files = page.matches(of: /(files\/\w+\/(?:prices.pdf|map.svg))/).map { project["terms/" + $0.1] }
            #expect(Set(files) == ["first prices", "first map"])
        }
    }
}
