import NoticeText
import PublishedSite
import TestSupport
import Testing

@Suite struct GitHubReportTests {
    /// The report on a notice whose insecure links, which are warnings, come before its broken ones.
    private func lines(errors: Int, warnings: Int, text: String = "our fees") throws -> [Substring] {
        let links = (0..<warnings).map { "http://example.com/\($0)" } + (0..<errors).map { "#gone-\($0)" }
        let site = try TemporaryFolder(linkingTo: links, text: text)
        return Invocation(["check", site["site"], "-q", "--format", "github"]).output.split(separator: "\n")
    }

    private func firstWords(of lines: [Substring]) -> [String] { lines.map { String($0.prefix { $0 != " " }) } }

    private func times(_ count: Int, _ word: String) -> [String] { Array(repeating: word, count: count) }

    @Test func tenOfEachLevelAreAllAnnotationsWithErrorsFirst() throws {
        #expect(try firstWords(of: lines(errors: 10, warnings: 10)) == times(10, "::error") + times(10, "::warning"))
    }

    @Test func theRestAreLoggedAndCounted() throws {
        let lines = try lines(errors: 13, warnings: 11)
        let annotations = times(10, "::error") + times(10, "::warning")
        #expect(firstWords(of: lines) == annotations + ["error:", "error:", "error:", "warning:", "::notice"])
        #expect(lines.last == "::notice title=More findings::This step's log lists 3 more errors, 1 more warning.")
        for number in 0..<13 { #expect(lines.contains { $0.contains("'#gone-\(number)'") }) }
    }

    @Test func theCountTakesThePlaceOfANote() throws {
        // Most references must be sound, or one note stands for all the broken ones.
        let references = (21...31).map { "See Section \($0).\n\nSee Section 1.\n\nSee Section 2.\n\n" }.joined()
        let site = try TemporaryFolder(["content/terms.md": "# Terms\n\n## 1. Fees\n\n## 2. Refunds\n\n" + references])
        // A fault of a released version is only a note.
        try site.write("diagnostics: {broken-cross-reference: ignore}", to: "quiet.yml")
        let script = """
            smallprint release -q terms.md --effective 2020-01-01 --config quiet.yml
            smallprint build -q 2>&-; smallprint check -q --format github
            """
        let run = try Subprocess(script: script, in: site)
        let lines = run.output.split(separator: "\n")
        #expect(firstWords(of: lines) == times(9, "::notice") + ["note:", "note:", "::notice"])
        #expect(lines.last?.hasSuffix("lists 2 more notes.") == true)
    }

    @Test func linkTextInTheLogIsNoCommand() throws {
        let logged = try lines(errors: 11, warnings: 0, text: "a\n::error ##[group]b")[10]
        #expect(logged.hasPrefix("error: content/terms.md:"))
        #expect(logged.contains("'a ::error ## [group]b'"))
    }
}
