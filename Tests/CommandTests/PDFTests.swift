import Foundation
import TestSupport
import Testing

@Suite struct PDFTests {
    static let hasTools = (try? Subprocess("/bin/sh", ["-c", "command -v typst && command -v pdftotext"]).status) == 0

    private func site(_ terms: String = "# Terms\n\nYou pay monthly.\n") throws -> TemporaryFolder {
        try TemporaryFolder([
            "content/_site.yml": "outputs: [html, pdf]\nbase_url: https://example.com/legal/\n",
            "content/terms.md": terms,
        ])
    }

    /// Runs `smallprint` with only the programs in `bin`.
    private func alone(_ words: String, in folder: TemporaryFolder) throws -> Subprocess {
        try Subprocess(script: "PATH=$PWD/bin '\(Subprocess.smallprint)' " + words, in: folder)
    }

    @Test func aMissingOrOldTypstIsNamedOnce() throws {
        let folder = try site()
        try folder.write("# Privacy\n\nWe collect little.\n", to: "content/privacy.md")
        let missing = try alone("build", in: folder)
        #expect(missing.status == 2)
        #expect(missing.output.ranges(of: "brew install typst").count == 1)
        #expect(!folder.has("site/terms.html"))

        try folder.write("#!/bin/sh\necho typst 0.14.2\n[ $1 = --version ]\n", to: "bin/typst")
        try FileManager.default.setAttributes([.posixPermissions: 0o755], ofItemAtPath: folder["bin/typst"])
        #expect(
            try alone("convert content/terms.md --to pdf", in: folder).output.contains(
                "0.15 or later, and this is '0.14.2'"))
    }

    @Test(.enabled(if: hasTools)) func wordingIsNeverMarkup() throws {
        let wording = #"#read("/x") $a$ @b "; panic(); " \u{41} // c -- d ~ e"#
        let folder = try site("# Terms\n\n#### Deep\n\n`\(wording)` [gone](#nowhere)\n\n(a) One.\n\n(c) Three.\n")
        let run = try Subprocess(
            script: "smallprint convert content/terms.md --to pdf 2>/dev/null | pdftotext -raw - -", in: folder)
        #expect(run.output.hasPrefix("Terms\nDeep\n\(wording) gone\n(a) One.\n(c) Three.\n"))
    }

    @Test(.enabled(if: hasTools)) func aVersionShowsItsAddressAndDigestAndIsSetOnce() throws {
        let folder = try site()
        let script =
            "smallprint release terms.md --effective 2026-01-01; smallprint build; smallprint check --strict; pdftotext site/terms/2026-01-01.pdf -"
        let run = try Subprocess(script: script, in: folder)
        let digest = try #require(folder.read("site/versions.json").firstMatch(of: /[0-9a-f]{64}/)).0
        #expect(run.output.contains("Effective: 1 January 2026"))
        #expect(run.output.contains("https://example.com/legal/terms/2026-01-01.html\nSHA-256 \(digest)"))
        #expect(try folder.read("site/terms/2026-01-01.html").contains("href=\"2026-01-01.pdf\""))
        #expect(try alone("build --check", in: folder).status == 0)

        let first = try folder.bytes("site/terms.pdf")
        try folder.write("%PDF spoilt", to: "site/terms.pdf")
        #expect(try Subprocess(script: "smallprint build", in: folder).status == 0)
        #expect(try folder.bytes("site/terms.pdf") == first)
    }

    @Test(.enabled(if: hasTools)) func aMissingGlyphIsAnError() throws {
        let run = try Subprocess(script: "smallprint build", in: site("# Terms\n\nA \u{10FFFD} here.\n"))
        #expect(run.status == 1)
        #expect(run.output.contains("content/terms.md: error: no font here can show"))
        #expect(run.output.contains("U+10FFFD"))
    }

    @Test(.enabled(if: hasTools)) func aLongNameWrapsInItsCell() throws {
        let name = String(repeating: "long_name_", count: 9)
        let folder = try site(
            "# Terms\n\nA | B\n-|-\n`\(name)` | \(String(repeating: "It is used to keep you signed in. ", count: 5))\n")
        let text = try Subprocess(
            script: "smallprint convert content/terms.md --to pdf | pdftotext -raw - -", in: folder
        ).output
        #expect(!text.contains(name))
        #expect(text.filter { !$0.isWhitespace }.contains(name))
    }
}
