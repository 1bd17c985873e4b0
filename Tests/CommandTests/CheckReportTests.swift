import LinkCheck
import NoticeText
import PublishedSite
import TestSupport
import Testing

@Suite struct CheckReportTests {
    private func report(_ format: String, text: String = "our fees") throws -> String {
        let site = try TemporaryFolder(linkingTo: ["#feez"], text: text)
        let run = Invocation(["check", site["site"], "-q", "--format", format, "--content", "a,b"])
        #expect((run.status, run.errors) == (1, ""))
        return run.output
    }

    @Test(arguments: [
        ("text", "terms.md:1:4"), ("json", #""line": 1, "column": 4, "file": "a,b/terms.md""#),
        ("github", "::error file=a%2Cb/terms.md,line=1,col=4,title=broken-fragment::"), ("junit", "terms.md:1:4"),
        ("markdown", "| error | a,b/terms.md:1:4 | fees | our fees |"),
    ])
    func eachFormatGivesPositionSectionAndText(format: String, place: String) throws {
        let output = try report(format)
        #expect(output.contains(place))
        #expect(output.contains("our fees"))
        #expect(["in #fees,", #""section": "fees""#, "| fees |"].contains { output.contains($0) })
    }

    @Test(arguments: [
        ("github", "'<b>|100%25 ::error x\u{FFFF}'"), ("junit", "'&lt;b&gt;|100% ::error x\u{FFFD}'"),
        ("markdown", #"| \<b\>\|100% ::error x"#), ("json", #""<b>|100%\n::error x"#),
    ])
    func linkTextStaysText(format: String, expected: String) throws {
        #expect(try report(format, text: "<b>|100%\n::error x\u{FFFF}").contains(expected))
    }

    @Test func warningsFailOnlyUnderStrict() throws {
        let site = try TemporaryFolder(linkingTo: ["http://example.com/"])
        let words = ["check", site["site"], "--format", "junit"]
        let lenient = Invocation(words)
        let strict = Invocation(words + ["--strict"])
        #expect(lenient.status == 0)
        #expect(lenient.output.contains(#"failures="0""#))
        #expect(lenient.output.contains("<skipped"))
        #expect(strict.status == 1)
        #expect(strict.output.contains(#"failures="1""#))
        #expect(strict.output.contains("<failure"))
    }

    @Test func theLevelsOfTheSiteAndOfAFileHold() throws {
        let site = try TemporaryFolder(linkingTo: ["http://example.com/", "#gone", "gone.html"]) {
            $0.rules.levels = [.insecureLink: .error, .brokenLink: .ignore, .brokenFragment: .ignore]
            $0.rules.setLevels([.brokenFragment: .warning], for: "terms.md")
            $0.rules.setLevels([.brokenLink: .error], for: "other.md")
        }
        let lines = Invocation(["check", "-q", site["site"]]).output.split(separator: "\n")
        #expect(lines.map { $0.split(separator: " ")[1] } == ["error:", "warning:"])
    }

    @Test func refusedLinksAndMissingRequiredPagesFail() throws {
        let site = try TemporaryFolder(linkingTo: []) {
            let position = SourcePosition(line: 2, column: 1)
            $0.pages[0].refused = [
                RefusedLink(written: "htts://a", text: "a", section: nil, file: nil, position: position)
            ]
            $0.rules.required = ["terms.html#4-fees"]
        }
        let run = Invocation(["check", "-q", site["site"]])
        #expect(run.status == 1)
        #expect(
            run.output == """
                \(site["site/links.json"]): error: 'terms.html#4-fees' is listed as required, but terms.md has no such \
                anchor; give that id to the heading that is now '#fees' [missing-required]
                content/terms.md:2:1: error: the link 'a' leads to 'htts://a', but that scheme is refused, so the link \
                is inactive; did you mean 'https://a'? [link-refused]

                """)
    }
}
