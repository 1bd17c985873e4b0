import TestSupport
import Testing

/// Folders that were written for Hugo, Jekyll or Docusaurus, and files that go to Word.
@Suite struct OtherGeneratorTests {
    @Test(arguments: [
        "{{< ref \"privacy#rights\" >}}", "{{< relref \"/legal/privacy.md#rights\" >}}",
        "{{% ref path=\"../privacy#rights\" %}}",
        "{{ site.baseurl }}{% link _legal/privacy.md %}#rights",
    ])
    func aLinkTagLeadsToItsNotice(tag: String) throws {
        let project = try ArchiveProject(["content/eula/_index.md": "See [your rights](\(tag))."])
        try project.configure("base_url: https://example.com/legal/")
        try project.run("smallprint build --strict")
        #expect(project["eula/index.html"].contains("href=\"../privacy.html#rights\""))
    }

    @Test func noSourceIsPassedOverInSilence() throws {
        let project = try ArchiveProject([
            "content/_index.md": "---\ntitle: Legal\n---\n", "content/_legal/a.md": "A", "content/_b.md": "B",
            "content/c.mdx": "Pay <Fee /> now.", "content/d.mdx": "Pay {fee} now.",
        ])
        let output = try project.run("smallprint build")
        for name in ["_legal: note", "_b.md: note", "c.mdx: warning", "d.mdx: warning"] {
            #expect(output.contains(name))
        }
        #expect(project["index.html"].contains("terms.html"))
    }

    @Test func initProposesTheLanguageOfTheNotices() throws {
        let folder = try TemporaryFolder(["content/terms.md": "この規約は、すべての会員に適用されます。"])
        try #require(Subprocess(script: "smallprint init", in: folder).status == 0)
        #expect(try folder.read("content/_site.yml").contains("# language: ja"))
    }

    @Test func aClauseNumberThatAloneChangedIsARenumbering() throws {
        let old = "## 1 Use\n\nUse it.\n\n## 2 Fees\n\nPay us now."
        let project = try ArchiveProject([
            "old.md": old, "new.md": old.replacing("## 2", with: "## 2 Law\n\nOurs.\n\n## 3"),
        ])
        #expect(try project.run("smallprint diff old.md new.md", status: 1).contains("1 renumbered"))
    }

    @Test func aWordDocumentHasFullAddressesAndComesBackUnchanged() throws {
        let text = "See [rights](privacy.md#rights), [the offer](https://example.org/100%off#a#b) and שלום עולם here."
        let project = try ArchiveProject(["content/terms.md": text])
        try project.configure("base_url: https://example.com/legal/")
        let config = "--config content/_site.yml"
        try project.run(
            "smallprint convert content/terms.md --to docx \(config) > a.docx; smallprint diff content/terms.md a.docx \(config)"
        )
        let back = try project.run("smallprint convert a.docx --to markdown")
        #expect(back.contains("https://example.com/legal/privacy.html#rights"))
        #expect(back.contains("/100%25off#a%23b"))
    }
}
