import Foundation
import LinkCheck
import NoticeConversion
import NoticeSite
import NoticeText
import PublishedSite
import SiteContent
import SiteSettings
import SourceDecoding

/// Settings and JSON. These take raw bytes, so decoding is tried as well.
enum DataFuzzing {
    /// The input is TOML front matter, a whole source, and a configuration file in turn.
    static func readSettings(_ input: [UInt8]) throws -> Bool {
        var diagnostics: [Diagnostic] = []
        var configuration = SiteConfiguration(input, file: SiteConfiguration.fileName, diagnostics: &diagnostics)
        var isAccepted = !diagnostics.contains { $0.severity == .error }
        if !isAccepted { configuration = SiteConfiguration() }
        configuration.variables = configuration.variables ?? ["company": "Example"]

        let fenced = Array("+++\n".utf8) + input + Array("\n+++\nWords".utf8)
        for file in [fenced, input] where file.repaired.withExactCopy({ try? FrontMatter($0) })?.values != nil {
            isAccepted = true
        }
        for (file, syntax) in [(fenced, SourceSyntax.text), (input, input.first == 0x3C ? .html : .text)] {
            let planned = PlannedNotice(
                alone: file, path: "saved/terms.html", syntax: syntax, configuration: configuration)
            let converter = NoticeConverter(configuration: configuration, content: nil)
            guard let notice = try? converter.convert(planned, from: file) else { continue }
            var text: [UInt8] = []
            PlainTextWriter.write(notice.standaloneDocument(configuration: configuration), into: &text)
            try Violation.check(utf8: text, of: "the text")
        }
        return isAccepted
    }

    /// The input is a manifest and styled text in turn. What is accepted must survive being written and read again.
    static func readJSON(_ input: [UInt8]) throws -> Bool {
        let manifest = try? Manifest(decoding: input)
        if let manifest {
            for path in manifest.files.keys {
                let leaves =
                    path.utf8.first == 0x2F || path.utf8.split(separator: 0x2F).contains { Array($0) == [46, 46] }
                try Violation.check(!leaves, "the manifest lists \(path)")
            }
            let written = manifest.encoded()
            try Violation.check(utf8: written, of: "the manifest")
            try Violation.check(try Manifest(decoding: written).encoded() == written, "the manifest changed")
            try Violation.check(try Manifest(decoding: input, .filesOnly).files == manifest.files, "its files differ")
            let report = CheckReport(
                manifest, manifestPath: Manifest.fileName, contentFolder: "content", files: [],
                offline: OfflineCheck(manifest, absent: [], includingRefused: true), external: nil,
                isStrict: false)
            for output in [report.json(), report.junit(), report.markdown(), report.githubAnnotations()] {
                try Violation.check(utf8: output, of: "a report")
            }
        }
        guard let text = try? JSONDecoder().decode(StyledText.self, from: Data(input)) else { return manifest != nil }
        let written = text.json()
        let again = try JSONDecoder().decode(StyledText.self, from: Data(written.utf8))
        try Violation.check(again.string == text.string && again.json() == written, "the styled text changed")
        for link in text.links {
            let active = text.showing(link, as: .active)
            try Violation.check(active.runs.map { active[$0.range] }.joined() == text.string, "a link changed words")
        }
        return true
    }
}
