import Foundation
import NoticeText
import TestSupport
import Testing

/// The record of an archive, and the commands that add to it. Today is 1 February 2026, unless a test says otherwise.
@Suite struct RecordTests {
    private static let folder = "content/_versions/terms"

    /// It has 30 days in force since 1 January, and 14 days to come on 1 June.
    private let project: ArchiveProject

    init() throws {
        project = try ArchiveProject()
        try project.releaseTwice()
    }

    @Test(arguments: ["2026-01-01", "2026-06-01"]) func aMissingVersionIsAnErrorOnAFreshCheckout(id: String) throws {
        let output = try project.run("rm \(Self.folder)/\(id).html; smallprint build", status: 1)
        #expect(output.contains(/\.html: error: .*\[missing-version\]/))
        #expect(!project.folder.has("site"))
    }

    @Test(arguments: ["content/_versions", "\(folder)/2026-01-01.html \(folder)/record.txt"])
    func aBuildKeepsWhatTheSiteShowedAsInForce(lost: String) throws {
        #expect(
            try project.run("smallprint build; rm -r \(lost); smallprint build", status: 1).contains(
                "[missing-version]"))
        #expect(project["terms.html"].contains("30 days"))
    }

    @Test(arguments: ["s/T12:00/T11:00/", "3d"]) func anEditedRecordIsAnError(edit: String) throws {
        let script = "sed '\(edit)' \(Self.folder)/record.txt > new; mv new \(Self.folder)/record.txt; smallprint build"
        #expect(try project.run(script, status: 1).contains(/record.txt:\d:1: error: .*\[edited-version\]/))
    }

    @Test func aFolderWithoutARecordGetsOneFromTheNextCommand() throws {
        try project.run("rm \(Self.folder)/record.txt; smallprint build --strict")
        #expect(try project.versions()["terms.md"]?.versions.map(\.released) == [nil, nil])
        try project.run("smallprint amend terms.md 2026-06-01 --editorial; smallprint build --strict")
        try project.run("rm -r site \(Self.folder)/2026-01-01.html; smallprint build", status: 1)
    }

    @Test func anAmendmentLeavesTheFrozenFilesAsTheyAre() throws {
        let before = try project.archive()
        try project.run("smallprint amend terms.md 2026-06-01 --summary Refunds --editorial --effective 2026-07-01")
        for (file, text) in try project.archive() {
            #expect(file.hasSuffix("record.txt") ? text.hasPrefix(before[file] ?? "?") : text == before[file])
        }
        try project.run("smallprint build --strict", on: "2026-06-30")
        let version = try #require(project.versions()["terms.md"]?.versions.first)
        #expect(
            [version.id, version.effective.description, version.summary] == ["2026-06-01", "2026-07-01", "Refunds"])
        #expect(!version.isMaterial)
        #expect(project["terms.html"].contains("30 days"))
        #expect(project["terms/2026-06-01.txt"].contains("Effective: 1 July 2026"))
        #expect(project["terms/history.html"].contains("Its date was moved from 1 June 2026 on 1 February 2026."))
    }

    @Test(arguments: [
        ("amend terms.md 2026-01-01 --effective 2026-03-01", "took effect on 2026-01-01"),
        ("amend terms.md 2026-06-01 --effective 2026-01-15", "is in the past"),
        ("amend terms.md 2026-06-02 --material", "the newest ids are 2026-06-01, 2026-01-01"),
        ("amend privacy.md 2026-06-01 --material", "has not been released"),
        ("withdraw terms.md 2026-01-01", "cannot be taken back"), ("withdraw terms.md", "is still to come"),
        ("convert terms.md --as-of 2025-12-31", "the first version is for 2026-01-01"),
    ])
    func whatWasInForceCannotBeRepaired(command: String, reason: String) throws {
        let before = try project.archive()
        #expect(try project.run("smallprint " + command, status: 1).contains(reason))
        #expect(try project.archive() == before)
    }

    @Test func aDateThatTheWordingStatesCannotMove() throws {
        try project.folder.write("Effective date: 1 July 2026\n\nPay.", to: "content/terms.md")
        let script =
            "smallprint release --effective 2026-07-01; smallprint amend terms.md 2026-07-01 --effective 2026-08-01"
        #expect(try project.run(script, status: 1).contains("its frozen wording says 'Effective date: 1 July 2026'"))
    }

    @Test func aDateChangedOnlyInFrontMatterNamesTheCommand() throws {
        try project.edit("content/terms.md", "# Terms", "---\neffective: 2026-07-01\n---\n# Terms")
        let command = "smallprint amend terms.md 2026-06-01 --effective 2026-07-01"
        #expect(try project.run("smallprint build --strict", status: 1).contains(command))
        #expect(try project.run("smallprint release terms.md").contains(command))
        try project.run(command + "; smallprint build --strict")
    }

    @Test func aWithdrawnVersionNeverAppliesAndItsPageSaysSo() throws {
        try project.run("smallprint withdraw terms.md 2026-06-01; smallprint build --as-of 2026-07-01")
        #expect(project["terms.html"].contains("30 days"))
        #expect(project["terms/2026-06-01.txt"].contains("This version never took effect."))
        #expect(try project.versions()["terms.md"]?.versions.map(\.id) == ["2026-01-01"])
        #expect(try project.run("smallprint release --effective 2026-06-01").contains("2026-06-01-2.html"))
    }

    @Test func aNoticeEndsOnItsDayAndCanComeBack() throws {
        try project.run("smallprint withdraw terms.md --effective 2026-09-01")
        #expect(try project.run("smallprint build --strict", on: "2026-08-31").contains("next changes on 2026-09-01"))
        #expect(project["terms.txt"].contains("This notice will be withdrawn on 1 September 2026."))
        try project.run("rm -r site; smallprint build --strict; smallprint check --strict", on: "2026-09-01")
        #expect(project["terms.html"].contains("Withdrawn on 1 September 2026."))
        #expect(!project["index.html"].contains("terms.html"))
        let terms = try #require(project.versions()["terms.md"])
        #expect(terms.withdrawnOn == CalendarDay("2026-09-01"))
        #expect(try terms.version(inForceOn: #require(CalendarDay("2026-08-31")))?.id == "2026-06-01")

        try project.run(
            "smallprint release terms.md --effective 2026-10-01; smallprint build --strict", on: "2026-10-01")
        #expect(!project["terms.txt"].contains("ithdrawn"))
        try project.run("smallprint convert terms.md --as-of 2026-09-15", status: 1)
    }

    @Test func convertGivesTheTextOfADay() throws {
        try project.folder.write("Unreleased.", to: "content/terms.md")
        #expect(try project.run("smallprint convert content/terms.md --as-of 2026-05-31").contains("30 days"))
        #expect(try project.run("smallprint convert terms.md --as-of 2026-06-01 --to markdown").contains("**14 days**"))
    }

    @Test func aReleaseThatFindsNoRoomWritesNothing() throws {
        let before = try project.archive()
        try project.edit("content/terms.md", "14 days", "7 days")
        try project.folder.write(
            "# Privacy\n\n## Rights\n\n" + String(repeating: "Ask. ", count: 40_000), to: "content/privacy.md")
        let script = "ulimit -f 100; smallprint release terms.md privacy.md --effective 2026-07-01"
        #expect(try project.run(script, status: 2).contains("Nothing was released"))
        #expect(try project.archive() == before)
    }

    /// A kill leaves the new files in one of two work folders, depending on whether they had been committed.
    @Test(arguments: [("staged", "14 days"), ("committed", "7 days")])
    func aKilledReleaseCountsWholeOrNotAtAll(state: String, wording: String) throws {
        try project.edit("content/terms.md", "14 days", "7 days")
        let work = "content/_versions/.smallprint-\(state)/terms"
        try project.run(
            """
            cp \(Self.folder)/record.txt old; smallprint release --effective 2026-07-01
            mkdir -p \(work); mv \(Self.folder)/2026-07-01.html \(Self.folder)/record.txt \(work)
            mv old \(Self.folder)/record.txt; smallprint build --as-of 2026-07-01
            """)
        #expect(project["terms.html"].contains(wording))
    }

    @Test func twoBranchesThatReleaseDifferentNoticesMerge() throws {
        try project.run(
            """
            export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_SYSTEM=/dev/null
            git init -q -b main; git config user.name Test; git config user.email test@example.com
            commit() { git add -A; git commit -qm "$1"; }
            smallprint release privacy.md --effective 2026-01-01; commit start; git branch other
            echo More. >> content/terms.md; smallprint release --effective 2026-07-01; commit terms
            git checkout -q other
            echo More. >> content/privacy.md; smallprint release --effective 2026-07-01; commit privacy
            git merge -q --no-edit main; smallprint build --strict
            """)
        #expect(try project.versions().notices.map(\.versions.count) == [2, 3])
    }
}
