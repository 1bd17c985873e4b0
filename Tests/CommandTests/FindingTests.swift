import Foundation
import TestSupport
import Testing

/// The findings of a build as programs read them, and how one is accepted.
@Suite struct FindingTests {
    private struct Report: Decodable {
        struct Finding: Decodable {
            let code: String
            let line: Int?
            let subject: String?
            let remedy: String?
            let written: String?
        }

        let passed: Bool
        let findings: [Finding]
    }

    private static let terms = """
        # Terms

        ## 1. Fees

        See Section 9, the [list; or form](list.md) and <b hidden>don't; wait</b> the [help](help.md).
        """

    private func report(of project: ArchiveProject, _ command: String = "build", status: Int32 = 0) throws -> Report {
        let output = try project.run("smallprint \(command) --format json", status: status)
        return try JSONDecoder().decode(Report.self, from: Data(output.utf8))
    }

    @Test func aFindingHasItsSubjectAndItsRemedy() throws {
        let report = try report(of: ArchiveProject(["content/terms.md": Self.terms]), "build --strict", status: 1)
        #expect(!report.passed)
        #expect(report.findings.map(\.subject) == ["Section 9", "list.md", "don't; wait", "help.md"])
        #expect(report.findings.map(\.written) == [nil, "list.md", nil, "help.md"])
        #expect(report.findings[1].remedy == "correct or remove the link")
        #expect(report.findings[2].remedy == "set 'hidden: keep' to publish hidden text")
    }

    @Test func repeatsAreFoldedOnlyForPeople() throws {
        let text = (1...30).map { "A <b hidden>word</b> and [a link](/help/\($0))." }.joined(separator: "\n\n")
        let project = try ArchiveProject(["content/terms.md": text])
        let lines = try project.run("smallprint build")
        #expect(lines.contains("25 more of this kind with 25 words, on lines 11, 13"))
        #expect(lines.contains("this link and 29 others"))
        #expect(try report(of: project).findings.count == 60)
        #expect(
            try project.run("smallprint build --format junit").contains(
                "<testsuite name=\"smallprint build\" tests=\"61\""))
    }

    @Test func aFaultOfTheConfigurationIsReportedToo() throws {
        let project = try ArchiveProject(["content/_site.yml": "allow: {broken-lnk: [a]}"])
        #expect(try report(of: project, status: 2).findings.map(\.remedy) == ["did you mean 'broken-link'?"])
    }

    @Test func oneFindingIsAcceptedInEveryCommand() throws {
        let project = try ArchiveProject(["content/terms.md": Self.terms])
        let rule = """
            files:
              terms.md:
                allow:
                  broken-cross-reference: Section 9
                  hidden-text: ["don't; wait"]
                  broken-link: [list.md, gone.md]
            """
        try project.configure(rule)
        let findings = try report(of: project).findings.map { "\($0.code) \($0.subject ?? "") \($0.line ?? 0)" }
        #expect(findings == ["unused-rule gone.md 7", "broken-link help.md 5"])
        #expect(try report(of: project, "check", status: 1).findings.map(\.subject) == ["help.md"])

        try project.configure(rule.replacing("gone.md", with: "help.md"))
        try project.run("smallprint release terms.md --effective 2026-01-01")
        // The rule covers the frozen version, of which these would otherwise be notes.
        for command in ["build", "check"] { #expect(try report(of: project, command).findings.isEmpty) }
    }

    @Test func anErrorIsAcceptedOnlyIfALevelCouldLowerIt() throws {
        let project = try ArchiveProject(["content/terms.md": "Pay {{ fee }}."])
        let subject = try #require(report(of: project, status: 1).findings.first?.subject)
        try project.configure("allow: {unknown-variable: [\"\(subject)\"]}")
        try project.run("smallprint build", status: 1)
    }
}
