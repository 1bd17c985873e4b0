import NoticeDiff
import NoticeDocx
import NoticeMarkdown
import NoticeText
import TestSupport
import Testing

/// A content folder whose `terms.md` has been sent to counsel.
struct Counsel {
    let folder: TemporaryFolder
    private let sent: Conversion

    var source: String { get throws { try folder.read("content/terms.md") } }

    init(_ terms: String, beside others: [String: String] = [:]) throws {
        folder = try TemporaryFolder(["content/terms.md": terms, "content/_site.yml": ""])
        for (name, text) in others { try folder.write(text, to: "content/" + name) }
        let script = "smallprint convert content/terms.md --config content/_site.yml --to docx > sent.docx"
        try #require(try Subprocess(script: script, in: folder).status == 0)
        sent = try DocxReader().read(try folder.bytes("sent.docx"))
    }

    /// Returns a document that reads as `markdown` does.
    func returns(_ markdown: String, tracks: Bool = true, keepsRecord: Bool = true) throws {
        let new = Manuscript(try MarkdownReader().read(markdown).document)
        let file = DocxWriter(
            [tracks ? Manuscript(from: Manuscript(sent.document), to: new) : new],
            sent: keepsRecord ? sent.sentRecord : nil)
        try folder.write(file.file(), to: "returned.docx")
    }

    @discardableResult func apply(_ options: String = "") throws -> Subprocess {
        try Subprocess(script: "smallprint apply returned.docx terms.md " + options, in: folder)
    }

    func diff() throws -> Subprocess {
        try Subprocess(
            script: "smallprint diff content/terms.md returned.docx --config content/_site.yml --fail-on any",
            in: folder)
    }
}
