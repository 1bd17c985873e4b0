import Foundation
import TestSupport
import Testing

@Suite struct DiffCommandTests {
    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder(["a/terms.md": "Pay in 30 days.", "b/terms.md": "Pay in 14 days."])
        for (content, site) in [("a", "old"), ("b", "new")] {
            try #require(Invocation(["build", "--content", folder[content], "--output", folder[site]]).status == 0)
        }
    }

    @Test(arguments: ["text", "markdown", "html", "json"])
    func theStatusSaysWhetherTheSitesDiffer(format: String) {
        let same = Invocation(["diff", folder["old"], folder["old/links.json"], "--format", format])
        let different = Invocation(["diff", folder["old"], folder["new"], "--format", format])
        #expect((same.status, same.errors, different.status, different.errors) == (0, "", 1, ""))
        #expect(different.output.contains("Pay in"))
        #expect(!same.output.contains("Pay in"))
        #expect(!same.output.isEmpty)
    }

    @Test(arguments: [
        ("updated: 2026-01-01", "updated: 2026-01-01", "Pay in 14 days.", 1),
        ("updated: 2026-01-01", "updated: 2026-02-01", "Pay in 14 days.", 0),
        ("updated: 2026-01-01", "updated: 2026-01-01", "Pay in **30** days.", 0),
        ("title: Terms", "title: Terms", "Pay in 14 days.", 0),
    ])
    func undatedFailsOnlyForNewWordingUnderAnOldDate(old: String, new: String, wording: String, status: Int32) throws {
        try folder.write("---\n\(old)\n---\nPay in 30 days.", to: "a/terms.md")
        try folder.write("---\n\(new)\n---\n\(wording)", to: "b/terms.md")
        try folder.write("A notice that is new.", to: "b/cookies.md")
        for (content, site) in [("a", "old"), ("b", "new")] {
            try #require(Invocation(["build", "--content", folder[content], "--output", folder[site]]).status == 0)
        }
        #expect(Invocation(["diff", folder["old"], folder["new"], "--fail-on", "undated"]).status == status)
    }

    @Test func quietLeavesOutTheSummary() {
        #expect(Invocation(["diff", folder["old"], folder["new"]]).output.hasSuffix("\n1 notice changed.\n"))
        #expect(Invocation(["diff", "-q", folder["old"], folder["old"]]).output == "")
    }

    @Test func colourIsOnlyForATerminal() {
        let words = ["diff", folder["old"], folder["new"]]
        #expect(Invocation(words, isTerminal: true).output.contains("\u{1B}[31m[-30-]"))
        for run in [Invocation(words), Invocation(words, isTerminal: true, environment: ["NO_COLOR": "1"])] {
            #expect(!run.output.contains("\u{1B}"))
        }
    }

    @Test(arguments: [
        ("nowhere", "[missing-manifest]"), ("b", "[missing-manifest]"), ("new", "[damaged-manifest]"),
        ("old/terms.html", "is neither a site's folder nor its links.json"),
    ])
    func saysWhatIsWrongWithASite(site: String, message: String) throws {
        try folder.write("{\"version\": 1, \"pages\": [", to: "new/links.json")
        let run = Invocation(["diff", folder["old"], folder[site]])
        #expect((run.status, run.output) == (2, ""))
        #expect(run.errors.contains(message))
    }

    @Test func aMixedSiteGetsNoReport() throws {
        try folder.write(folder.read("old/terms.html"), to: "new/terms.html")
        let run = Invocation(["diff", folder["old"], folder["new"]])
        #expect((run.status, run.output) == (2, ""))
        #expect(run.errors.hasPrefix(folder["new/terms.html"] + ": error: "))
        #expect(run.errors.contains("[altered-page]"))
    }
}
