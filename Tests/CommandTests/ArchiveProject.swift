import Foundation
import NoticeText
import TestSupport
import Testing

/// A project whose terms use a variable, a partial, an image and a PDF.
struct ArchiveProject {
    let folder: TemporaryFolder

    init(_ more: [String: String] = [:]) throws {
        let files = [
            "content/_site.yml": "variables: {company: Example Ltd}",
            "content/_partials/contact.md": "Write to the help desk.",
            "content/terms.md": Self.terms(days: 30), "content/privacy.md": "# Privacy\n\n## Rights\n\nAsk us.",
            "content/prices.pdf": "first prices", "content/seal.png": "first seal",
        ]
        folder = try TemporaryFolder(files.merging(more) { $1 })
    }

    static func terms(days: Int) -> String {
        """
        # Terms

        ## 1. Refunds

        {{ company }} refunds within **\(days) days**. See the [prices](prices.pdf) and [your rights](privacy.md#rights).

        ## 2. Contact

        {{> contact }}

        ![Our seal](seal.png)
        """
    }

    /// The value of `SOURCE_DATE_EPOCH` for noon on a day.
    static func clock(_ day: String) -> Int { (CalendarDay(day)?.daysSince1970 ?? 0) * 86400 + 43200 }

    @discardableResult
    func run(
        _ script: String, on day: String = "2026-02-01", status: Int32 = 0,
        sourceLocation: SourceLocation = #_sourceLocation
    ) throws -> String {
        let run = try Subprocess(script: "export SOURCE_DATE_EPOCH=\(Self.clock(day))\n" + script, in: folder)
        #expect(run.status == status, "\(script): \(run.output)", sourceLocation: sourceLocation)
        return run.output
    }

    /// Releases 30 days for 2026-01-01, and 14 days for 2026-06-01.
    func releaseTwice(summary: String = "Shorter refunds") throws {
        try run("smallprint release terms.md --effective 2026-01-01")
        try folder.write(Self.terms(days: 14), to: "content/terms.md")
        try run("smallprint release --effective 2026-06-01 --summary '\(summary)'")
    }

    /// Replaces words in a file of the project.
    func edit(_ path: String, _ old: String, _ new: String) throws {
        try folder.write(folder.read(path).replacing(old, with: new), to: path)
    }

    func configure(_ line: String) throws {
        try folder.write("variables: {company: Example Ltd}\n" + line, to: "content/_site.yml")
    }

    /// Every file of the archive, with what it holds.
    func archive() throws -> [String: String] {
        let files = try folder.files(in: "content").filter { $0.hasPrefix("_versions/") }
        return try Dictionary(uniqueKeysWithValues: files.map { ($0, try folder.read("content/" + $0)) })
    }

    subscript(path: String) -> String { folder.expectedFile("site/" + path) }

    func versions() throws -> SiteVersions {
        try JSONDecoder().decode(SiteVersions.self, from: Data(self["versions.json"].utf8))
    }
}
