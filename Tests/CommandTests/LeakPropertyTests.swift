import TestSupport
import Testing

private typealias W = WordXML

/// Plants a marker in each private place of a random site, and looks for it in every byte that is published.
@Suite struct LeakPropertyTests {
    /// In each of these, `@` stands for the marker.
    static let markdown = [
        "<!-- @ -->", "<!-- a\n@ -->", "%%a @%%", "{>>@<<}", "{# @ #}", "{/* @ */}", "{{/* @ */}}", "{{! @ }}",
        "{% comment %}@{% endcomment %}", "{::comment}@{:/}", "<%-- @ --%>", "<!— @ —>", "{--@--}", "{~~@~>b~~}",
        "[@]{.deletion author=\"a\"}", "[@]{.comment-start id=\"1\"}", "\n[//]: # (@)\n", "\n\n[^@]: @\n\n",
        "[a](file:///@.docx)", "[a](https://example.com/ \"<!-- @ -->\")", "<span style=\"color:white\">@</span>",
    ]
    static let html = [
        "<!-- @ -->", "{% comment %}@{% endcomment %}", "<span hidden>@</span>", "<span popover id=@>@</span>",
        "<span style='background:black'>@</span>", "<font color=white>@</font>", "<del cite='mailto:@'>@</del>",
        "<ins cite='mailto:@'>b</ins>", "<a href='\\\\srv\\@'>b</a>", "<a href='file:///@' title='C:\\@'>b</a>",
        "<img src=seal.png alt='C:\\@\\a.png'>", "<a href='mailto:@' style='color:#000;background:#000'>@</a>",
    ]
    static let word = [
        "<w:del w:author='@'>\(W.r("<w:delText>@</w:delText>"))</w:del>", "<w:moveFrom>\(W.r("@"))</w:moveFrom>",
        "<w:del>\(W.bookmark("@", W.r("@")))</w:del>", W.r("@", "<w:vanish/>"), W.r("@", W.set("highlight", "black")),
        W.r("@", W.set("color", "FFFFFF")), W.field("SET a \"@\"", showing: "@"),
        W.field("HYPERLINK \"file:///@\" \\o \"C:\\@\"", showing: "b"), W.picture("seal", description: "C:\\@\\a.png"),
        "<m:oMath><m:r><w:del><m:t>@</m:t></w:del></m:r></m:oMath>", W.r("<w:commentReference w:id='1'/>"),
        W.r("<w:pict><a:shape style='visibility:hidden'><w:txbxContent>\(W.p("@"))</w:txbxContent></a:shape></w:pict>"),
        W.r("<w:drawing><a:blipFill><a:blip r:embed='cropped'/><a:srcRect l='9000'/></a:blipFill></w:drawing>"),
    ]
    static let files = [
        "private.md": "---\nprivate: true\ntitle: @\nredirect_from: /@\n---\n@ [a](only.pdf)", "only.pdf": "@",
        "later.md": "---\npublishDate: 2999-01-01\n---\n@", "drafts/@.md": "@", "drafts/a.png": "@",
        "a (@'s conflicted copy).md": "@", "next/_index.md": "---\ncascade: {draft: true}\n---\n@", "next/@.md": "@",
        "_static/.env": "@", "unnamed-@.docx": "@", "_partials/unused.md": "@",
    ]
    static let marker = "Zq7secret"

    /// Each planting once, between public words, in a random order and in random surroundings.
    func mixture(of plantings: [String], frames: [String], random: inout SeededGenerator) -> String {
        plantings.shuffled(using: &random).enumerated().map { number, planting in
            random.pick(frames).replacing("#N", with: String(number)).replacing("#P", with: planting)
        }.joined().replacing("@", with: Self.marker)
    }

    func image(with text: String, in chunk: String) -> [UInt8] {
        WordPackage.image + [0, 0, 0, UInt8(text.utf8.count)] + Array((chunk + text).utf8) + [0, 0, 0, 0]
    }

    @Test(arguments: 1...8) func noPublishedByteHoldsAPrivateMarker(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let folder = try TemporaryFolder()
        func write(_ text: String, to path: String) throws {
            let typed = text.replacing("@", with: Self.marker)
            try folder.write(
                random.oneIn(3) ? typed.replacing("\n", with: "\r\n") : typed,
                to: "content/" + path.replacing("@", with: Self.marker))
        }
        for (path, text) in Self.files.sorted(by: { $0.key < $1.key }) { try write(text, to: path) }
        try write("seal", to: "seal.png")
        try write(
            """
            base_url: https://example.com/
            urls: \(random.pick(["files", "bare", "directories"]))
            outputs: [html, text, markdown, json, fragment]
            look: {navigation: \(random.oneIn(2))}
            diagnostics: {tracked-changes: warning}
            files: {c.docx: {docx: true}}
            """, to: "_site.yml")
        let frames = ["Shown#N #P end.\n\n", "## Shown#N #P\n\n", "1. Shown#N #P\n\n", "> **Shown#N** #P\n\n"]
        let markdown = mixture(of: Self.markdown, frames: frames, random: &random)
        try write(markdown + "{{> shared }}", to: "a.md")
        try write(mixture(of: Self.markdown, frames: frames, random: &random), to: "_partials/shared.md")
        let tags = ["<p>Shown#N #P end.", "<h2>Shown#N #P</h2>", "<table><td>Shown#N<td>#P</table>"]
        try write(mixture(of: Self.html, frames: tags, random: &random), to: "b.html")

        let paragraphs = [W.p(W.r("Shown#N ") + "#P"), W.p("<w:ins>#P</w:ins>" + W.r(" Shown#N"), W.inList(1))]
        let body = mixture(of: Self.word, frames: paragraphs + [W.table(W.cell(paragraphs[0]))], random: &random)
        var package = WordPackage(body, numbering: W.clauses)
        package.add("comments", "<w:comment w:id='1'>\(W.p(Self.marker))</w:comment>")
        package["docProps/core.xml"] = "<p><title>\(Self.marker)</title></p>"
        package.add(image: image(with: Self.marker, in: "tEXt"), as: "seal")
        package.add(image: image(with: Self.marker, in: "IDAT"), as: "cropped")
        try folder.write(package.bytes, to: "content/c.docx")

        // A released notice goes on to have an unreleased edit, with a new file and a replaced one.
        try write("[Fees](fees.pdf)", to: "d.md")
        try write("public", to: "fees.pdf")
        try #require(try Subprocess(script: "smallprint release d.md --effective 2020-01-01", in: folder).status == 0)
        try write(
            "---\ndescription: @\n\(random.oneIn(2) ? "draft: true\n" : "")---\n@ [Fees](fees.pdf) [B](b.pdf)",
            to: "d.md")
        try write("@", to: "fees.pdf")
        try write("@", to: "b.pdf")

        let run = try Subprocess(script: "smallprint build", in: folder)
        try #require(run.status == 0, "\(run.output)")
        let files = try folder.files(in: "site")
        #expect(try files.filter { try ($0 + folder.read("site/" + $0)).lowercased().contains("zq7") } == [])
        #expect(try folder.read("site/fees.pdf") == "public")
        for (name, count) in [("a", Self.markdown.count), ("b", Self.html.count), ("c", Self.word.count)] {
            let text = try folder.read(
                "site/" + #require(files.first { [name + ".txt", name + "/index.txt"].contains($0) }))
            #expect((0..<count).filter { !text.contains("Shown\($0)") } == [], "\(name)")
        }
    }
}
