import Foundation
import NoticeDiff
import NoticeDocx
import NoticeText
import TestSupport
import Testing

/// Follows `docs/walkthrough.md`: it writes the files that the page shows, and runs its commands on the 10th of their month.
@Suite struct WalkthroughTests {
    @Test func eachCommandPrintsWhatThePageShows() throws {
        let file = SharedData.packageRoot.appendingPathComponent("docs/walkthrough.md")
        let page = try String(contentsOf: file, encoding: .utf8)
        let folder = try TemporaryFolder()
        var now = 0.0
        var actual = page
        for step in page.matches(of: /(?s)\n## (\w+):|`(content\/[^`]+)`:\n\n```\w*\n(.*?)```|```console\n(.*?)```/) {
            if let month = step.1 { now = try #require(Self.day("10 \(month) 2027")).timeIntervalSince1970 }
            if let path = step.2, let text = step.3 { try folder.write(String(text), to: String(path)) }
            guard let console = step.4 else { continue }
            var printed = ""
            for command in console.split(separator: "\n") where command.hasPrefix("$ ") {
                let run = try Subprocess(
                    script: "export SOURCE_DATE_EPOCH=\(Int(now))\n" + command.dropFirst(2), in: folder)
                printed += command + "\n" + run.output
                if command.hasSuffix("> terms.docx") { try actAsCounsel(in: folder) }
            }
            #expect(printed == console)
            actual = actual.replacing(console, with: printed)
        }
        #expect(try folder.read("site/terms.html").contains("14 days"))
        if ProcessInfo.processInfo.environment["SMALLPRINT_RECORD"] != nil {
            try actual.write(to: file, atomically: true, encoding: .utf8)
        }
    }

    private static func day(_ text: String) -> Date? {
        let reader = DateFormatter()
        (reader.locale, reader.timeZone, reader.dateFormat) = (Locale(identifier: "en_US_POSIX"), .gmt, "d MMMM yyyy")
        return reader.date(from: text)
    }

    private func actAsCounsel(in folder: TemporaryFolder) throws {
        let sent = try DocxReader().read(try folder.bytes("terms.docx"))
        var edited = sent.document
        edited.blocks = edited.blocks.mapRuns { runs in
            runs.map {
                $0.text.contains("30 days")
                    ? Run(
                        .text($0.text.replacing("30 days", with: "14 days").replacing("by post", with: "at [ADDRESS]")),
                        format: $0.format) : $0
            }
        }
        let file = DocxWriter(
            [Manuscript(from: Manuscript(sent.document), to: Manuscript(edited))], sent: sent.sentRecord)
        try folder.write(file.file(), to: "returned.docx")
    }
}
