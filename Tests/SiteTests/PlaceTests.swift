import NoticeText
import TestSupport
import Testing

/// A finding stands at the very words that it is about. In each source, `¦` marks where one is expected.
struct PlaceTests {
    private func check(_ marked: [String: String], sourceLocation: SourceLocation = #_sourceLocation) throws {
        var expected: [String] = []
        for (path, text) in marked {
            for (number, line) in text.split(separator: "\n", omittingEmptySubsequences: false).enumerated() {
                var column = 1
                for scalar in line.unicodeScalars {
                    if scalar == "¦" { expected.append("content/\(path):\(number + 1):\(column)") } else { column += 1 }
                }
            }
        }
        let report = try TestSite(marked.mapValues { $0.replacing("¦", with: "") }).build { $0.wantsDetails = true }
        let found = report.diagnostics.map { "\($0.file ?? ""):\($0.position?.line ?? 0):\($0.position?.column ?? 0)" }
        #expect(found.sorted() == expected.sorted(), "\(report.diagnostics)", sourceLocation: sourceLocation)
    }

    @Test(arguments: [
        "Write `TBD` for no date. The date is ¦TBD.",
        "The TBDX plan costs ¦TBD, and the other ¦TBD.",
        "See [the list](https://example.com/TBD 'A list'). It is ¦TBD.",
        "The fee <!-- was TBD --> is ¦TBD.",
        "Caf&eacute; &amp; b&auml;r \\*one\\* **bold** _and_\nthe next line: ¦TBD.",
        "> 1. A quoted item\n>    goes on to ¦TBD.",
        "| Plan | Fee | Term |\n|---|---|---|\n| `TBD` | 5 | ¦TBD |",
        "![A TBDX chart](a.png) Not ¦TBD.",
        "Two spaces.  Then ¦TBD.\n\nTwo spaces. Then more.",
        "- **Fee** of **5**, and **6** ¦** more\n  **and** ¦{% x %} or ¦{% y %}",
        "Text.\n\n¦![Fee TBD](a.png)",
        "- [x] Pay `TBD` or ¦TBD",
        "A fee[^fee] of ¦TBD, or 1 euro.\n\n[^fee]: It is ¦TBD.",
        "See www.example.com or pay ¦TBD at www.example.com.",
        "Fees\n\n1) One\n\n2) Two\n\nText\n\n¦2) Again",
        "## 1. Fees\n\n~~Section 9~~ and ¦Section\n9 apply.",
        "## 1. Fees\n\nSection 1 and ¦Section&nbsp;**9** apply.",
        "Pay within thirty (30) days, or ¦thirty\n(60) days.",
        "## 1. Fees {#fees}\n\nUnder {{ clause #fees }} and {{ clause #fees }}, pay ¦TBD.",
    ])
    func inMarkdown(source: String) throws { try check(["a.md": source, "a.png": ""]) }

    @Test(arguments: [
        "<p title=TBD><span class=TBD>The</span>\n    fee &lt; 5&nbsp;&euro; is\n    ¦TBD.",
        "<style>p::before { content: 'Fee: ' }</style><p>It is <q>due</q> on ¦TBD.",
        "<table><tfoot><tr><td>Sum<td>¦TBD</tfoot><tr><td>One<td>5<tr><td>Two<td>¦TBD</table>",
        "<style>p { counter-increment: n 2 } p::before { content: '1.' counter(n) ' ' }</style>\n<p>One\n¦<p>Two",
        "<p>It is <span hidden></span>&#x61;lmost ¦&#84;BD.",
    ])
    func inHTML(source: String) throws { try check(["a.html": source]) }

    @Test func inPlainText() throws { try check(["a.txt": "\n\nA &amp; B <!-- x -->\n\n  The TBDX fee\n  is ¦TBD.\n"]) }

    @Test func besideVariablesAndPartials() throws {
        try check([
            "_site.yml": "variables:\n  company: The Big Dairy\n  fee: about TBD\n",
            "_partials/fee.md": "the TBDX fee of ¦TBD",
            "a.md": "{{ company }} charges {{> fee }} and **then** ¦TBD, or ¦{{ fee }}, or ¦TBD.",
        ])
    }

    @Test(arguments: 0..<20) func amongAnyMarkup(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let pieces = [
            "we may", "**not**", "*TBDX*", "`TBD`", "&copy;", "\\_", "¦TBD", "**¦TBD**",
            "[a ¦TBD](https://example.com/TBD)",
            "<u>B</u>", "<!-- TBD -->", "é", "and\nso", "a  \nT", "www.example.com", "(D)", "a  b",
        ]
        let paragraphs = (0..<6).map { _ in
            (["Pay", "- Pay", "> Pay"].randomElement(using: &random) ?? "")
                + (0..<12).map { _ in " " + (pieces.randomElement(using: &random) ?? "") + "," }.joined()
        }
        try check(["a.md": paragraphs.joined(separator: "\n\n")])
    }
}
