import NoticeText
import Testing

@testable import NoticeSite

@Suite struct ClauseTests {
    static let privacy = "# Privacy Policy\n\n## 1. Data\n\n## 2. Your rights {#rights}\n\n(a) access; {#access}\n"

    @Test func theManifestListsClausesAndReferencesWithTheirPlaces() throws {
        let site = try TestSite([
            "a.md":
                "---\ntitle: A\n---\n## 4. Fees\n\n4.1 Pay.\n\n(a) See *it* in Section 4.1(a),\nand Section 4.1(a).\n\n{{> p }}",
            "_partials/p.md": "\nSee Section 9.",
        ])
        #expect(site.build().briefs == ["content/_partials/p.md:2 warning broken-cross-reference"])
        let page = try #require(try site.page("a.html"))
        #expect(page.clauses.map { "\($0.clause.citation) \($0.position.line)" } == ["4 4", "4.1 6", "4.1(a) 8"])
        #expect(page.references.map { "\($0.position.line):\($0.position.column)" } == ["8:17", "9:5", "2:5"])
        #expect(page.anchors.contains("clause-4-1-a"))
    }

    @Test(arguments: [
        ("Section 2.1 applies. Clause 3 of the SCCs is changed. In Clause 2, Option 1 applies.", ["Section 2.1"]),
        (
            "The Model Clauses are completed as follows:\n\n(a) Clause 2 does not apply.\n\nSee Section 1.",
            ["Section 1"]
        ),
        ("See Section 2.1. The FTC Act applies, above all Section 2.", ["Section 2.1"]),
        ("Under this Agreement, Section 2 applies to the Privacy Policy.", ["Section 2"]),
        ("The Data Protection Act applies, subject to Section 2 below and Section 2.1.", ["Section 2", "Section 2.1"]),
    ])
    func onlyAReferenceThatIsCertainIsLinked(text: String, linked: [String]) throws {
        let site = try TestSite([
            "a.md": "# A\n\n## 1. Scope\n\n\(text)\n\n## 2. Fees\n\n2.1 Pay.", "_site.yml": "references: {link: true}",
        ])
        #expect(site.build().briefs == [])
        #expect(site["a.html"].matches(of: /class="clause-reference">([^<]*)/).map { String($0.1) } == linked)
    }

    @Test func theBodyAfterACoverPageIsNoPartOfItsLastAnnex() throws {
        let site = try TestSite(["a.md": "# Addendum\n\n- Annex I(B)\n- Annex II\n\n## 1. Scope\n\n1.1 See Annex 1(B)."]
        )
        #expect(site.build().briefs == [])
        #expect(try site.page("a.html")?.clauses.map(\.clause.citation) == ["Annex I(B)", "Annex II", "1", "1.1"])
    }

    @Test func addedLinksAndPermalinksStayOutOfTheDigest() throws {
        let notice = "## 1. Scope\n\n1.1 See Section 2 and **Section** 1.1.\n\n## 2. Fees"
        let plain = try TestSite(["a.md": notice], others: ["Templates/page.html.mustache": "{{content}}"])
        let linked = try TestSite(["a.md": notice, "_site.yml": "references: {link: true}"])
        plain.build()
        #expect(linked.build().briefs == [])
        #expect(try linked.page("a.html")?.wordingSHA256 == plain.page("a.html")?.wordingSHA256)
        #expect(linked["a.html"].contains(##"<a href="#2-fees" class="clause-reference">Section 2</a>"##))
        #expect(
            linked["a.html"].contains(##"<a class="clause-permalink" href="#clause-1-1" aria-label="1.1"></a></p>"##))
        #expect(!plain["a.html"].contains("<a"))
        #expect(linked["a.txt"] == plain["a.txt"])
    }

    @Test(arguments: [
        ("Section 2 of the Privacy Policy", nil), ("Section 2(a) of our Privacy Policy", nil),
        ("Section 7 of the Privacy Policy", "broken"), ("Section 1 (Your rights) of the Privacy Policy", "wrong"),
        ("[Section 7](privacy.md)", "broken"),
    ])
    func aReferenceToAnotherNoticeIsCheckedThere(reference: String, fault: String?) throws {
        let site = try TestSite([
            "a.md": "# A\n\nSee \(reference).", "privacy.md": Self.privacy, "_site.yml": "references: {link: true}",
        ])
        #expect(site.build().briefs == fault.map { ["content/a.md:3 warning \($0)-cross-reference"] } ?? [])
        #expect(try site.page("a.html")?.references.first?.page == "privacy.html")
        #expect(site["a.html"].contains("class=\"clause-reference\"") == (fault == nil))
    }

    @Test func aTagPrintsTheCurrentCitation() throws {
        let site = try TestSite([
            "eu/a.md": """
            1. Scope
            2. Fees {#fees}
               1. {#late} Late fees
               2. **Refunds.** {#refunds}

                  Ask us.

            See {{ clause #fees }}, {{clause #late}}, {{ clause #refunds }}, [{{ clause ../privacy.md#rights }}](../privacy.md),
            {{ clause ../privacy.md#access }} and `{{ clause #x }}`.
            """, "privacy.md": Self.privacy,
        ])
        #expect(site.build().briefs == [])
        #expect(
            site["eu/a.txt"].words.joined(separator: " ").contains("See 2, 2.1, 2.2, 2 <../privacy.html>, 2(a) and {{"))
        #expect(try site.page("eu/a.html")?.links.first?.text == "2")
    }

    @Test(arguments: [
        ("#fes", "did you mean '#fees'?"), ("gone.md#a", "no such notice"), ("#intro", "no numbered clause"),
    ])
    func anUnknownAnchorIsAnError(target: String, remedy: String) throws {
        let site = try TestSite(["a.md": "## 1. A {#fees}\n\n## Intro\n\nSee {{ clause \(target) }}."])
        let report = site.build()
        #expect(report.briefs == ["content/a.md:5 error unknown-clause"])
        #expect(report.diagnostics.first?.message.contains(remedy) == true)
    }

    @Test(arguments: [
        (#"["1.", "1.1", "(a)", "(i)"]"#, "1. a 2. b 2.1 c (a) d (i) e"), ("[1.1, a)]", "4.1 a 4.2 b a) c 1. d 1. e"),
    ])
    func numberingLabelsNestedListsInEveryOutput(setting: String, expected: String) throws {
        let list = "1. a\n1. b\n   1. c\n      1. d\n         1. e"
        let site = try TestSite([
            "a.md": "## 4. Fees\n\n" + list, "_site.yml": "outputs: [html, text, json]\nnumbering: \(setting)",
        ])
        #expect(site.build().outcome == .current)
        #expect(site["a.txt"].words.joined(separator: " ").hasSuffix(expected))
        #expect(site["a.html"].contains(">\(expected.words[4])</span>"))
        #expect(site["a.json"].contains(expected.words[4]))
    }

    @Test func aLabelWithoutACounterIsRefused() throws {
        let site = try TestSite(["a.md": "A", "_site.yml": "numbering: [\"2.\"]"])
        #expect(site.build().briefs == ["content/_site.yml:1 error invalid-configuration"])
    }
}
