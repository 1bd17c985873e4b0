import NoticeText
import PublishedSite
import SiteContent
import SystemAccess

/// Gathers the diagnostics of one build, at the levels that the configuration gives them.
struct DiagnosticLog {
    /// More of one kind in one file than this are folded.
    private static let mostRepeats = 8
    private static let shownRepeats = 5

    var configuration = SiteConfiguration()
    private let contentFolder: String
    private var diagnostics: [Diagnostic] = []

    init(contentFolder: String) {
        self.contentFolder = contentFolder
    }

    var errors: [Diagnostic] { diagnostics.filter { $0.severity == .error } }
    var hasErrors: Bool { diagnostics.hasErrors }
    var hasWarnings: Bool { diagnostics.contains { $0.severity == .warning } }
    var couldNotRun: Bool { diagnostics.contains { $0.severity == .error && $0.code.preventsRunning } }

    /// Adds diagnostics whose files are already as the user should see them.
    mutating func add(_ others: [Diagnostic]) {
        if !others.isEmpty { diagnostics += others.compactMap(configuration.defaults.adjusting) }
    }

    /// Adds diagnostics whose files are relative to the content folder.
    mutating func add(inContent others: [Diagnostic]) {
        var latest: (file: String, shown: String, settings: FileSettings)?
        for diagnostic in others {
            let file = diagnostic.file ?? ""
            if latest?.file != file {
                latest = (file, FileSystem.join(contentFolder, file), configuration.settings(for: file))
            }
            if let latest, var kept = latest.settings.adjusting(latest.settings.forPublishing(diagnostic)) {
                // No level can make a fault of what nobody may edit.
                if diagnostic.severity == .note, file.path(inside: FrozenVersion.folder) != nil,
                    diagnostic.position != nil
                {
                    kept.severity = .note
                }
                diagnostics.append(kept.naming(latest.shown))
            }
        }
    }

    /// Shows what was said of a source under the name of the file that stood in for it.
    mutating func rename(_ source: String, to file: String) {
        let shown = FileSystem.join(contentFolder, source)
        for index in diagnostics.indices where diagnostics[index].file == shown { diagnostics[index].file = file }
    }

    func finish(_ report: inout BuildReport) {
        let files = Dictionary(grouping: diagnostics) { $0.file ?? "" }.sortedByBytes(of: \.key)
        let start = SourcePosition(line: 0, column: 0)
        let partials = FileSystem.join(contentFolder, SiteConfiguration.partialsFolder)
        for (file, found) in files {
            // What stops every page, such as a full disk, is said once. So is a fault in a partial.
            var seen: Set<Diagnostic> = []
            let isPartial = file.path(inside: partials) != nil
            let own = found.filter { ($0.severity != .error && !isPartial) || seen.insert($0).inserted }
            report.errors += own.count { $0.severity == .error }
            report.warnings += own.count { $0.severity == .warning }
            report.diagnostics += Self.foldingWithinFile(own.sorted { $0.position ?? start < $1.position ?? start })
        }
        report.diagnostics = Self.foldingAcrossFiles(report.diagnostics)
    }

    private static func foldingWithinFile(_ diagnostics: [Diagnostic]) -> [Diagnostic] {
        folding(diagnostics, by: \.code.rawValue) { rest in
            let lines = Set(rest.compactMap(\.position?.line)).sorted()
            let listed = lines.prefix(12).map(String.init).joined(separator: ", ") + (lines.count > 12 ? ", …" : "")
            let unit = rest.first?.file?.pathExtension == "docx" ? "in paragraph" : "on line"
            return "\(rest.count) more of this kind"
                + (lines.isEmpty ? "" : ", \(unit)\(lines.count > 1 ? "s" : "") \(listed)")
        }
    }

    /// Folds what is said of many whole files in the same words, as of a folder of scripts.
    private static func foldingAcrossFiles(_ diagnostics: [Diagnostic]) -> [Diagnostic] {
        folding(diagnostics, by: \.messageAboutWholeFile) { rest in
            "the same holds for this file and \((rest.count - 1).counting("other"))"
        }
    }

    /// Replaces all but the first few of each kind with one line. Errors are never folded.
    private static func folding(
        _ diagnostics: [Diagnostic], by kind: (Diagnostic) -> String?, summary: ([Diagnostic]) -> String
    ) -> [Diagnostic] {
        guard diagnostics.count > mostRepeats else { return diagnostics }
        var groups: [String: [Int]] = [:]
        for (index, diagnostic) in diagnostics.enumerated() where diagnostic.severity != .error {
            if let kind = kind(diagnostic) { groups[kind, default: []].append(index) }
        }
        var kept: [Diagnostic?] = diagnostics
        for group in groups.values where group.count > mostRepeats {
            let rest = group.dropFirst(shownRepeats)
            kept[group[shownRepeats]]?.message = summary(rest.map { diagnostics[$0] })
            for index in rest.dropFirst() { kept[index] = nil }
        }
        return kept.compactMap { $0 }
    }
}

extension Diagnostic {
    fileprivate var messageAboutWholeFile: String? {
        [.unpublishedFile, .keptBack, .editedOutput, .missingTranslation].contains(code) ? message : nil
    }
}
