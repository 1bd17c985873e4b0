import TestSupport
import Testing

/// A project whose content has Word documents.
private struct Project {
    let folder: TemporaryFolder

    init(configuration: String = "docx: true", _ documents: [String: WordPackage], others: [String: String] = [:])
        throws
    {
        folder = try TemporaryFolder(others.merging(["content/_site.yml": configuration]) { $1 })
        for (name, document) in documents { try folder.write(document.bytes, to: "content/" + name) }
    }

    @discardableResult
    func run(_ script: String, status: Int32 = 0, sourceLocation: SourceLocation = #_sourceLocation) throws -> String {
        let run = try Subprocess(script: script, in: folder)
        #expect(run.status == status, "\(script): \(run.output)", sourceLocation: sourceLocation)
        return run.output
    }

    subscript(path: String) -> String { folder.expectedFile("site/" + path) }

    func files(_ suffix: String) throws -> [String] { try folder.files(in: "site").filter { $0.hasSuffix(suffix) } }
}

@Suite struct WordSiteTests {
    private typealias W = WordXML

    private let terms = WordPackage(W.item("We pay:") + W.item("in time.", level: 1), numbering: W.clauses)

    private func illustrated(_ edition: UInt8) -> WordPackage {
        var package = WordPackage(W.p("We pay.") + W.p(W.picture("seal", description: "Our seal")))
        package.add(image: WordPackage.image + [0, 0, 0, 0] + "IDAT".utf8 + [0, 0, 0, edition], as: "seal")
        return package
    }

    @Test func aDocumentIsPublishedOnlyWhereTheConfigurationAsks() throws {
        let project = try Project(configuration: "title: Legal", ["msa.docx": terms, "drafts/next.docx": terms])
        let refusal = try project.run("smallprint build", status: 1)
        let line = try #require(refusal.firstMatch(of: /_site.yml: (.*) \[unsupported-format\]/)).1
        try project.folder.write(String(line), to: "content/_site.yml")
        try project.run("smallprint build")
        #expect(try project.files(".txt") == ["msa.txt"])
        #expect(project["msa.txt"].contains("1. We pay:\n   1.1 in time."))
    }

    @Test func originalsAndLockFilesStayBackWithoutAWord() throws {
        let others = ["content/terms.md": "Live.", "content/old.xhtml": "<p>Live.</p>", "content/~$msa.docx": "Owner"]
        let project = try Project(["Terms.docx": terms, "old.docx": terms, "msa.docx": terms], others: others)
        try project.run("smallprint build --strict")
        #expect(try project.files(".txt") == ["msa.txt", "old.txt", "terms.txt"])
        #expect(!project["old.txt"].contains("We pay"))
    }

    @Test func theConfigurationGivesFrontMatterThatAFileLacks() throws {
        let configuration = """
            docx: true
            files:
              "*": {front_matter: {title: General, version: "2.0"}}
              msa.docx:
                front_matter: {title: Master Agreement, effective: 2026-05-04, redirect_from: old}
              next.docx: {front_matter: {draft: true}}
            """
        let project = try Project(
            configuration: configuration, ["msa.docx": terms, "next.docx": terms],
            others: ["content/own.md": "---\ntitle: Own\n---\nText."])
        try project.run("smallprint build --strict")
        #expect(try project.files(".html") == ["404.html", "index.html", "msa.html", "old/index.html", "own.html"])
        #expect(project["msa.txt"].contains(/Master Agreement.*4 May 2026/.dotMatchesNewlines()))
        #expect(project["own.txt"].contains(/Own.*2\.0/.dotMatchesNewlines()))
    }

    @Test(arguments: ["build", "convert content/msa.docx --to text --config content/_site.yml"])
    func aFaultInGivenFrontMatterIsPlacedInTheConfiguration(command: String) throws {
        let project = try Project(
            configuration: "docx: true\nfiles:\n  msa.docx:\n    front_matter: {effective: soon}", ["msa.docx": terms])
        #expect(
            try project.run("smallprint " + command, status: 1).contains(/_site.yml:4:31: error: the 'effective' date/))
    }

    @Test func onlyTheLanguageOfAllPropertiesIsPublished() throws {
        var package = terms
        package["docProps/core.xml"] =
            "<coreProperties><title>Secret</title><language>en-GB</language><creator>Secret</creator>"
            + "<description>Secret</description></coreProperties>"
        let project = try Project(["msa.docx": package])
        try project.run("smallprint build")
        #expect(project["msa.html"].contains("lang=\"en-GB\""))
        #expect(try project.files("").filter { project[$0].contains("Secret") } == [])
    }

    @Test func anImageIsPublishedBesideItsPageUntilTheDocumentDropsIt() throws {
        let project = try Project(["de/Our terms.docx": illustrated(1)])
        try project.run("smallprint build --strict && smallprint check")
        let image = try #require(project.files(".png").first)
        #expect(project["de/Our terms.html"].contains("src=\"Our%20terms-\(image.suffix(20))\""))
        try project.folder.write(terms.bytes, to: "content/de/Our terms.docx")
        try project.run("smallprint build --strict")
        #expect(try project.files(".png") == [])
    }

    @Test func aReleaseFreezesTheImagesAndOnlyReleasedOnesArePublished() throws {
        let project = try Project(["msa.docx": illustrated(1)])
        try project.run(
            "smallprint release msa.docx --effective 2020-01-01 && smallprint build --strict && smallprint check")
        try project.folder.write(illustrated(2).bytes, to: "content/msa.docx")
        #expect(try project.run("smallprint build && smallprint check").contains("[unreleased-change]"))
        #expect(try project.files(".png").map { project[$0].utf8.last } == [1])
        try project.run(
            "smallprint release --effective 2021-01-01 --backdate && smallprint build --strict && smallprint check")
        #expect(try Set(project.files(".png").map { project[$0].utf8.last }) == [1, 2])
    }

    @Test func brokenLinksAndReferencesNameTheirParagraphs() throws {
        let link = W.r("See ") + W.field("HYPERLINK \"gone.md\"", showing: "this") + W.r(".")
        let body = W.item("We pay:") + W.item(link, level: 1) + W.item("As Section 1.9 says.", level: 1)
        let project = try Project(["msa.docx": WordPackage(body, numbering: W.clauses)])
        for output in [try project.run("smallprint build"), try project.run("smallprint check", status: 1)] {
            #expect(output.contains(#/msa.docx:2:1: \w+: at 1.1 'See this.': /#))
            #expect(output.contains(#/msa.docx:3:1: \w+: at 1.2 'As Section 1.9 says.': /#))
        }
    }

    @Test func aDamagedDocumentIsNamedAndTheOldSiteStays() throws {
        let project = try Project(["msa.docx": terms])
        try project.run("smallprint build")
        let page = project["msa.html"]
        try project.folder.write(terms.bytes.dropLast(100), to: "content/msa.docx")
        #expect(
            try project.run("smallprint build", status: 1).contains("content/msa.docx: error: this document is damaged")
        )
        #expect(project["msa.html"] == page)
    }

    @Test(arguments: ["content/msa.docx", "- --from docx < content/msa.docx"])
    func convertNeedsNoSetting(source: String) throws {
        let project = try Project(configuration: "", ["msa.docx": terms])
        #expect(try project.run("smallprint convert --to text " + source) == "1. We pay:\n   1.1 in time.\n")
    }
}
