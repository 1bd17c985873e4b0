import Foundation
import TestSupport
import Testing

/// Comparing two sites that have an archive. The old one has 30 days in force, and 14 days to come on 1 June.
@Suite struct ArchiveDiffTests {
    private static let versions = "content/_versions/terms"

    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
        let run = try Subprocess(
            script: """
                mkdir content
                export SOURCE_DATE_EPOCH=\(ArchiveProject.clock("2025-01-01"))
                for release in 60:2025-01-01 30:2026-01-01 14:2026-06-01; do
                  echo "Pay in ${release%:*} days." > content/terms.md
                  smallprint release terms.md --effective "${release#*:}"
                done
                smallprint build --as-of 2026-03-01 --output old
                """, in: folder)
        try #require(run.status == 0, "\(run.output)")
    }

    /// Changes the content, builds it for a day, and compares.
    private func diff(after script: String = ":", on day: String = "2026-03-01", _ options: String...) throws
        -> Invocation
    {
        let clock = "export SOURCE_DATE_EPOCH=\(ArchiveProject.clock(day))\n"
        let run = try Subprocess(script: clock + script + "\nsmallprint build --output new", in: folder)
        try #require(run.status == 0, "\(run.output)")
        return Invocation(["diff", folder["old"], folder["new"]] + options)
    }

    @Test func theVersionsInForceAreCompared() throws {
        let run = try diff(on: "2026-06-01")
        #expect(run.status == 1)
        #expect(run.output.contains("Pay in [-30-] {+14+} days."))
        #expect(run.output.hasSuffix("\n1 notice changed.\n"))
    }

    @Test func aNewReleaseIsNoAddedNotice() throws {
        let release = "echo 'Pay in 7 days.' > content/terms.md; smallprint release --effective 2026-09-01"
        let run = try diff(after: release)
        let expected = """
            Archive
              The upcoming version 2026-09-01 of terms.md was released, at terms/2026-09-01.html.

            No differences in the wording of 1 notice. Archive: 1 version released.

            """
        #expect((run.status, run.output) == (0, expected))
        #expect(try diff("--fail-on", "any").status == 1)
    }

    @Test func anUpcomingVersionMayBeWithdrawn() throws {
        let run = try diff(after: "smallprint withdraw terms.md 2026-06-01")
        #expect(run.status == 0)
        #expect(run.output.contains("\n  The upcoming version 2026-06-01 of terms.md was withdrawn.\n"))
    }

    @Test(arguments: ["text", "markdown", "html"])
    func aVersionThatAppliedMustNotVanish(format: String) throws {
        let run = try diff(after: "rm \(Self.versions)/2025-01-01.html \(Self.versions)/record.txt", "--format", format)
        #expect(run.status == 1)
        for level in ["wording", "any", "undated"] { #expect(try diff("--fail-on", level).status == 1) }
        #expect(run.output.contains("Archive: 1 version vanished."))
        #expect(run.output.contains("has vanished from"))
    }

    @Test(arguments: ["Pay in 90 days.", "Pay in **60** days."])
    func aVersionThatWasReleasedAgainHasChanged(wording: String) throws {
        let forgery = """
            rm \(Self.versions)/2025-01-01.html \(Self.versions)/record.txt; echo '\(wording)' > forged.md
            smallprint release terms.md --from forged.md --effective 2025-01-01
            """
        let run = try diff(after: forgery, "--format", "json")
        #expect(run.status == 1)
        let report = try JSONSerialization.jsonObject(with: Data(run.output.utf8)) as? [String: Any]
        let archive = try #require(report?["archive"] as? [[String: Any]])
        #expect(archive.map { "\($0["id"] ?? "") \($0["status"] ?? "")" } == ["2025-01-01 changed"])
        #expect((archive[0]["changes"] as? [Any])?.count == 1)
        #expect(try diff("--fail-on", "undated").status == 1)
    }

    @Test func anUpcomingVersionMayGetAnotherDate() throws {
        let run = try diff(after: "smallprint amend terms.md 2026-06-01 --effective 2026-07-01")
        #expect(run.status == 0)
        #expect(run.output.contains("The upcoming version 2026-06-01 of terms.md now takes effect on 2026-07-01."))
    }

    @Test func aRenamedNoticeKeepsItsArchive() throws {
        let run = try diff(after: "mv content/terms.md content/tos.md; mv \(Self.versions) content/_versions/tos")
        #expect(run.output.hasSuffix("\n1 notice renamed.\n"))
    }

    @Test func aCorrectionForTheSameDayIsNotUndated() throws {
        let correction =
            "echo 'Pay in 31 days.' > content/terms.md; smallprint release --effective 2026-01-01 --backdate --allow-warnings"
        let run = try diff(after: correction, "--fail-on", "undated")
        #expect(run.status == 0)
        #expect(run.output.contains("[-30-] {+31+}"))
    }
}
