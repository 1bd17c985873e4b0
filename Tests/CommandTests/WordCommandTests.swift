import Foundation
import NoticeDocx
import NoticeMarkdown
import TestSupport
import Testing

/// Writing Word documents, and comparing two notices.
@Suite struct WordCommandTests {
    private static let terms = """
        ---
        title: Terms of Service
        effective: 2026-03-01
        version: 2.1
        ---
        ## 1. Fees

        1. Pay {{ company }} in **30** days.
        2. See [the fees](#1-fees) and [our site](https://example.com).

        """

    private let folder: TemporaryFolder

    init() throws {
        let shorter = Self.terms.replacingOccurrences(of: "30", with: "14")
        folder = try TemporaryFolder([
            "content/_site.yml": "docx: true\nvariables: {company: Acme}\n", "content/terms.md": Self.terms,
            "shorter.md": shorter, "dated.md": shorter.replacingOccurrences(of: "03-01", with: "06-01"),
        ])
    }

    /// Runs shell commands in the folder, in which `$c` names the configuration.
    private func run(_ script: String) throws -> Subprocess {
        try Subprocess(script: "c='--config content/_site.yml'; " + script, in: folder)
    }

    @Test func aSiteBuiltFromTheWordDocumentHasTheSameDigestTitleAndDates() throws {
        let result = try run(
            """
            mkdir word && cp content/_site.yml word && smallprint convert content/terms.md --to docx $c > word/terms.docx &&
            smallprint build -q --strict && smallprint build -q --strict --content word --output copy &&
            smallprint diff site copy --fail-on any
            """)
        #expect((result.status, result.output) == (0, "No differences in the wording of 1 notice.\n"))
        #expect(try folder.read("copy/terms.txt").contains("Effective: 1 March 2026"))
    }

    @Test(arguments: ["convert content/terms.md --to docx", "diff content/terms.md shorter.md --format docx"])
    func theSameInputGivesTheSameBytes(command: String) throws {
        let result = try run(
            "smallprint \(command) $c > a || :; TZ=Asia/Tokyo smallprint \(command) $c > b || :; cmp a b")
        #expect(result.status == 0)
        #expect(try Data(contentsOf: URL(fileURLWithPath: folder["a"])).starts(with: "PK".utf8))
    }

    @Test(arguments: [["convert", "a.md", "--to", "docx"], ["diff", "a.md", "b.md", "--format", "docx"]])
    func aWordDocumentNeverGoesToATerminal(words: [String]) {
        let result = Invocation(words, isTerminal: true)
        #expect((result.status, result.output) == (2, ""))
        #expect(result.errors.contains("send it to a file"))
    }

    @Test(arguments: [("docx", "docx"), ("html", "html"), ("markdown", "md")])
    func aNoticeIsComparedWithItsRevisionInAnotherFormat(format: String, suffix: String) throws {
        func compare(_ source: String, _ options: String = "") throws -> Subprocess {
            try run(
                "smallprint convert \(source) --to \(format) $c > returned.\(suffix); "
                    + "smallprint diff content/terms.md returned.\(suffix) $c \(options)")
        }
        #expect(try compare("content/terms.md").status == 0)
        let changed = try compare("shorter.md")
        #expect(changed.status == 1)
        #expect(changed.output.contains("Pay Acme in [-30-] {+14+} days."))
        #expect(try compare("shorter.md", "--fail-on undated").status == 1)
        #expect(try compare("dated.md", "--fail-on undated").status == 0)
    }

    @Test func aDocumentThatComesBackUntouchedShowsNoChange() throws {
        try folder.write(
            """
            1. One
            2. Two

            * A bullet beside them
              1. and `code` under it

            > A quotation, with ![a seal](seal.gif)

            <dl><dt>Term<dd>Its meaning</dl>

            **A bold line**

            The end of the notice.
            """, to: "shapes.md")
        try folder.write(Array("GIF89a".utf8) + [1, 0, 1, 0, 0, 0, 0, 0x3B], to: "seal.gif")
        let result = try run(
            "smallprint convert shapes.md --to docx > a.docx; smallprint diff shapes.md a.docx --fail-on any")
        #expect((result.status, result.output) == (0, "No differences in the wording of 1 notice.\n"))
    }

    @Test func aTitleOrDateThatWasEditedInWordIsWording() throws {
        let source = "# Terms of Use\n\nEffective: 1 June 2026\n\nPay."
        let carried = ["title": "Terms of Service", "dates": "Effective: 1 March 2026", "effective": "2026-03-01"]
        let manuscript = Manuscript(try MarkdownReader().read(source).document, opensWithTitle: true)
        try folder.write(DocxWriter([manuscript], frontMatter: carried).file(), to: "edited.docx")
        #expect(try run("smallprint convert edited.docx --to markdown").output == source + "\n")
    }

    @Test func aRedlineOfTwoSitesReadsBackAsTheNewWording() throws {
        let result = try run(
            """
            smallprint build -q --output old && cp shorter.md content/terms.md && smallprint build -q &&
            smallprint diff old site --format docx > redline.docx || echo "status $?"
            smallprint convert redline.docx --to fragment
            """)
        #expect(result.output.contains("the date and version did not.\n1 notice changed.\nstatus 1\n"))
        #expect(result.output.contains("<strong>14</strong>"))
        #expect(result.output.contains("read as if it had been"))
    }

    @Test(arguments: [
        ("content/terms.md missing.md", "missing.md"), ("content/terms.md notes.pdf", "cannot tell the format"),
        ("content/terms.md content", "two sites or two notices"), ("content/terms.md bad.md", "[invalid-date]"),
    ])
    func whatCannotBeComparedSaysWhy(operands: String, message: String) throws {
        try folder.write("---\neffective: soon\n---\nA", to: "bad.md")
        let result = try run("smallprint diff \(operands) $c")
        #expect(result.status == 2)
        #expect(result.output.contains(message))
    }
}
