import NoticeText
import Testing

@testable import NoticeSite
@testable import SiteContent

struct DateTests {
    @Test(arguments: [
        "2026-03-04", "2026/3/4", "2026.03.04", "20260304", "2026-03-04T23:30:00-08:00", "2026-03-04 9:30",
        "4 March 2026", "March 4, 2026", "Mar. 4th, 2026", "Wednesday, the 4th of March 2026", "04-MAR-2026",
        "4. März 2026", "4 mars 2026", "4 de marzo de 2026", "4 de março de 2026", "4 maart 2026", "4 marca 2026 r.",
        "4 марта 2026 г.", "2026年3月4日", "２０２６ 年 ３ 月 ４ 日", "令和8年3月4日", "2026년 3월 4일", "٤ مارس ٢٠٢٦",
        "4\u{A0}March\u{A0}2026",
    ])
    func datesAreReadAsPeopleTypeThem(text: String) throws {
        #expect(try TypedDate.day(in: text, language: nil).description == "2026-03-04")
    }

    @Test(arguments: [
        ("13/04/2026", "en", "04-13"), ("04/13/2026", "en", "04-13"), ("4/4/2026", "en", "04-04"),
        ("03.04.2026", "de", "04-03"), ("1er août 2026", "fr", "08-01"), ("1. listopada 2026.", "hr", "10-01"),
        ("1 listopada 2026", "pl", "11-01"), ("4. lip 2026.", "hr", "06-04"), ("4. srpnja 2026.", "hr", "07-04"),
        ("4. srpna 2026", "cs", "08-04"), ("2026-03-04 10:00 pm +0100 CET", "en", "03-04"),
    ])
    func onlyOneReadingIsPossible(text: String, language: String, day: String) throws {
        #expect(try TypedDate.day(in: text, language: LanguageTag(language)).description == "2026-" + day)
    }

    @Test(arguments: [
        "2026-02-29", "March 2026", "4/3/26", "before 4 March 2026", "4 jui 2026", "soon", "99999999999999999999999",
        "4 March 2026 10:00 to 9 May 2027",
    ])
    func whatIsNotADayIsRefused(text: String) {
        #expect(throws: TypedDate.Problem.unreadable) { try TypedDate.day(in: text, language: nil) }
    }

    @Test(arguments: ["03/04/2026", "03.04.2026", "3-4-2026"])
    func anAmbiguousDateStopsTheBuildByName(date: String) throws {
        let report = try TestSite(["a.md": "---\ntitle: A\neffective: \(date)\ndate: \(date)\n---\nx"]).build()
        #expect(report.briefs == ["content/a.md:3 error invalid-date"])
        #expect(
            [date, "2026-04-03", "2026-03-04"].allSatisfy { report.diagnostics.first?.message.contains($0) == true })
    }

    @Test func datesReachThePageTheTextTheIndexAndTheManifest() throws {
        let site = try TestSite([
            "a.md": "---\neffective: May 4, 2026\nupdated: 2026-04-01\nversion: 1.10\ndate: ?!\n---\n# A\nBody"
        ])
        #expect(site.build().briefs == [])
        for page in ["a.html", "index.html"] {
            #expect(site[page].contains("<time datetime=\"2026-05-04\">4 May 2026</time>"))
        }
        #expect(
            site["a.txt"].hasSuffix("\n\nEffective: 4 May 2026\nLast updated: 1 April 2026\nVersion: 1.10\n\nBody\n"))
        let page = try #require(try site.page("a.html"))
        #expect([page.effective, page.updated, page.version] == ["2026-05-04", "2026-04-01", "1.10"])
    }

    @Test func draftsAreLeftOutUnlessAskedFor() throws {
        let site = try TestSite([
            "a.md": "[b](b.md)", "b.md": "---\ndraft: Yes\naliases: [old]\n---\nx",
            "index.md": "---\ndraft: true\n---\nx",
        ])
        #expect(site.build { $0.includesDrafts = true }.briefs == [])
        #expect(site["b.html"].contains("noindex"))
        #expect(site["b.txt"].contains("Draft"))
        let report = site.build()
        #expect(
            report.briefs == ["content/a.md:1 warning broken-link"]
                + ["b", "index"].map { "content/\($0).md:2 note kept-back" })
        #expect(report.drafts == 2)
        #expect(site.files == ["a.html", "a.txt", "index.html", "links.json"])
        #expect(!site["index.html"].contains("b.html"))
    }

    @Test func anUnclearDraftIsNotPublished() throws {
        #expect(
            try TestSite(["a.md": "---\ndraft: ture\n---\nx"]).build().briefs == [
                "content/a.md:2 error invalid-front-matter"
            ])
    }
}
