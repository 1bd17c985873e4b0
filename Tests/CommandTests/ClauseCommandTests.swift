import TestSupport
import Testing

@Suite struct ClauseCommandTests {
    static let sections = [
        "Scope": "These terms bind you and us.", "Training": "We do not train models on your data.",
        "Liability": "We pay at most the fees of one year.", "Law": "Irish law governs this agreement.",
    ]

    private func terms(_ titles: String, ending: String) -> String {
        let clauses = titles.split(separator: " ").enumerated().map {
            "## \($0 + 1). \($1)\n\n\(Self.sections[String($1)] ?? "")\n\n"
        }
        return "# Terms of Use\n\n\(ending)\n\n" + clauses.joined()
    }

    private func staleLines(old: [String: String], new: [String: String]) throws -> [String] {
        let folder = try TemporaryFolder()
        for (name, text) in old { try folder.write(text, to: "old/" + name) }
        for (name, text) in new { try folder.write(text, to: "new/" + name) }
        let script =
            "for s in old new; do smallprint -q build --content $s --output $s-site 2>&-; done; smallprint diff *d-site *w-site"
        return try Subprocess(script: script, in: folder).output.split(separator: "\n").filter { $0.contains("Stale") }
            .map { String($0.drop { $0 != "“" }.dropFirst().drop { $0 != "“" }) }
    }

    @Test(arguments: [
        ("Scope Training Liability Law", "Section 2", ["“Section 2” meant 2 (Liability), which is now 3."]),
        ("Scope Law", "Section 2", ["“Section 2” meant 2 (Liability), which was removed."]),
        ("Scope Training Liability Law", "Section 3", []), ("Scope Liability Training Law", "Section 2", []),
    ])
    func aReferenceThatStayedBehindIsStale(titles: String, reference: String, lines: [String]) throws {
        let old = terms("Scope Liability Law", ending: "Please note that Section 2 survives the end of the contract.")
        let new = terms(titles, ending: "Please note that \(reference) survives the end of the contract.")
        #expect(try staleLines(old: ["a.md": old], new: ["a.md": new]) == lines)
    }

    @Test func aListThatWasBroughtUpToDateIsNotStale() throws {
        let old = terms("Scope Liability Law", ending: "Please note that Sections 1, 2 and 3 survive the end.")
        let new = terms("Scope Training Liability Law", ending: "Please note that Sections 1, 3 and 4 survive the end.")
        #expect(try staleLines(old: ["a.md": old], new: ["a.md": new]) == [])
    }

    @Test func aReferenceFromAnotherNoticeGoesStaleToo() throws {
        let other = "# Privacy\n\nSee Section 2 of the Terms of Use."
        let lines = try staleLines(
            old: ["a.md": terms("Scope Liability", ending: ""), "b.md": other],
            new: ["a.md": terms("Scope Training Liability", ending: ""), "b.md": other])
        #expect(lines == ["“Terms of Use”, which is now 3."])
    }

    @Test(arguments: ["text", "json", "github", "junit", "markdown"])
    func checkReportsReferencesFromTheManifest(format: String) throws {
        let folder = try TemporaryFolder(["content/a.md": terms("Scope Law", ending: "See Section 7.")])
        let script = "smallprint -q build 2>&- && smallprint check --strict --format \(format)"
        let noted = try Subprocess(script: script, in: folder)
        #expect(noted.status == 1)
        #expect(noted.output.contains("is not a clause of this notice"))
        try folder.write("diagnostics: {broken-cross-reference: ignore}", to: "content/_site.yml")
        #expect(try Subprocess(script: script, in: folder).status == 0)
    }
}
