import NoticeText
import TextScanning

/// The reasons why a file cannot be read as a .docx at all.
extension Diagnostic {
    static let passwordProtected = unreadable(
        "this document is encrypted; in Word, clear its password or its sensitivity label under File > Info, "
            + "and save it again")

    static func damaged(_ fault: String) -> Diagnostic {
        unreadable("this document is damaged: \(fault); get a fresh copy, or open it in Word and save it again")
    }

    /// `what` continues "this document has more than 40".
    static func limit(_ maximum: Int, _ what: String, at paragraph: Int? = nil) -> Diagnostic {
        Diagnostic(
            .error, .limitExceeded,
            "this document has more than \(maximum) \(what), which is the limit; split it or simplify it",
            at: paragraph.map { SourcePosition(line: $0, column: 1) })
    }

    static func renamed(_ kind: String, remedy: String = saveAsDocx) -> Diagnostic {
        unreadable("this is not a Word document (.docx) but \(kind); \(remedy)")
    }

    /// Says what a file is that does not open as a ZIP archive.
    static func notAnArchive(_ file: [UInt8]) -> Diagnostic {
        file.withBytes { bytes in
            if bytes.isEmpty { return unreadable("this file is empty; copy the document here again") }
            if bytes.has("pk") { return damaged("it is cut short, or was changed on its way here") }
            if bytes.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) {
                // Word wraps an encrypted .docx in the container of its older format, whose names are UTF-16.
                let stream: [UInt8] = "EncryptedPackage".utf8.flatMap { [$0, 0] }
                let isEncrypted = stream.withBytes { bytes.index(of: $0) != nil }
                return isEncrypted ? passwordProtected : renamed("a file of Word 97 to 2003 (.doc)")
            }
            if bytes.has("{\\rtf") { return renamed("rich text (.rtf)") }
            if bytes.has("%pdf") { return renamed("a PDF", remedy: "rename it to .pdf, or get the original") }
            if bytes.has("version https://git-lfs") {
                return renamed("a pointer of Git LFS", remedy: "run 'git lfs pull'")
            }
            if bytes.part(0..<min(bytes.count, 1024)).keyword.includes("<html") {
                return renamed("a web page", remedy: "rename it to .html")
            }
            return renamed("another kind of file", remedy: "give it its real extension, or " + saveAsDocx)
        }
    }

    /// Says what a ZIP archive is that holds no Word document.
    static func notADocument(_ archive: ZipArchive) -> Diagnostic {
        if archive.has("content.xml") { return renamed("an OpenDocument file (.odt)") }
        if archive.has("Index/Document.iwa") {
            return renamed("a Pages file", remedy: "in Pages, choose File > Export To > Word")
        }
        if archive.has("xl/workbook.xml") || archive.has("ppt/presentation.xml") {
            return renamed("a spreadsheet or a presentation", remedy: "give it its real extension")
        }
        return renamed("a ZIP archive of other files", remedy: "unpack it, and use the document inside")
    }

    private static let saveAsDocx = "open it in Word, and save it as a Word Document (.docx)"

    private static func unreadable(_ message: String) -> Diagnostic {
        Diagnostic(.error, .unreadableDocument, message)
    }
}
