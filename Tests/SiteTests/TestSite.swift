import Foundation
import NoticeSite
import NoticeText
import PublishedSite
import TestSupport

/// A project folder with `content`, `Templates` and `site` in it.
struct TestSite {
    let folder: TemporaryFolder

    /// `content` is given by paths in the content folder, and `others` by paths in the project.
    init(_ content: [String: String], others: [String: String] = [:]) throws {
        folder = try TemporaryFolder(others)
        for (path, text) in content { try folder.write(text, to: "content/" + path) }
    }

    @discardableResult
    func build(_ adjust: (inout BuildOptions) -> Void = { _ in }) -> BuildReport {
        var options = BuildOptions()
        options.content = folder["content"]
        options.output = folder["site"]
        try? FileManager.default.createDirectory(atPath: folder["Templates"], withIntermediateDirectories: true)
        options.templates = folder["Templates"]
        adjust(&options)
        var report = SiteBuild.run(options)
        for index in report.diagnostics.indices {
            let file = report.diagnostics[index].file
            report.diagnostics[index].file = file?.replacingOccurrences(of: folder.path + "/", with: "")
        }
        return report
    }

    subscript(path: String) -> String { folder.expectedFile("site/" + path) }

    /// Every site has a `404.html`, which is left out.
    var files: [String] { ((try? folder.files(in: "site")) ?? []).filter { $0 != "404.html" } }

    var snapshot: [String: String] { Dictionary(uniqueKeysWithValues: files.map { ($0, self[$0]) }) }

    func page(_ html: String) throws -> Manifest.Page? {
        try Manifest(decoding: Array(self[Manifest.fileName].utf8)).pages.first { $0.html == html }
    }
}

extension Diagnostic {
    /// Such as `content/a.md:3 warning broken-link`.
    var brief: String {
        (file ?? "") + (position.map { ":\($0.line)" } ?? "") + " \(severity.rawValue) \(code.rawValue)"
    }
}

extension BuildReport {
    var briefs: [String] { diagnostics.map(\.brief) }
}
