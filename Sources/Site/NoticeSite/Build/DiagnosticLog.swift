import NoticeText
import PublishedSite
import SiteContent
import SiteSettings
import SystemAccess

/// Gathers the diagnostics of one build, at the levels that the configuration gives them.
package struct DiagnosticLog {
    package var configuration = SiteConfiguration()
    private let contentFolder: String
    private var diagnostics: [Diagnostic] = []
    /// The entries of `allow` that have accepted something.
    private var used: Set<Allowance> = []

    package init(contentFolder: String) {
        self.contentFolder = contentFolder
    }

    package var errors: [Diagnostic] { diagnostics.filter { $0.severity == .error } }
    package var hasErrors: Bool { diagnostics.hasErrors }
    package var hasWarnings: Bool { diagnostics.contains { $0.severity == .warning } }
    package var couldNotRun: Bool { diagnostics.contains { $0.severity == .error && $0.code.preventsRunning } }

    /// Adds diagnostics whose files are already as the user should see them.
    package mutating func add(_ others: [Diagnostic]) {
        for diagnostic in others { add(diagnostic, with: configuration.defaults) }
    }

    /// Adds diagnostics whose files are relative to the content folder.
    package mutating func add(inContent others: [Diagnostic]) {
        var latest: (file: String, shown: String, settings: FileSettings)?
        for diagnostic in others {
            let file = diagnostic.file ?? ""
            if latest?.file != file {
                latest = (file, FileSystem.join(contentFolder, file), configuration.settings(for: file))
            }
            if let latest {
                add(
                    diagnostic.naming(latest.shown), with: latest.settings,
                    isFrozen: file.path(inside: FrozenVersion.folder) != nil)
            }
        }
    }

    /// Adds a note for each entry of `allow` that accepted nothing. After an error, not all has been looked at.
    mutating func addUnusedAllowances() {
        if !hasErrors { add(configuration.unusedAllowances(beside: used)) }
    }

    private mutating func add(_ diagnostic: Diagnostic, with settings: FileSettings, isFrozen: Bool = false) {
        let allowances = settings.allowances(for: diagnostic)
        used.formUnion(allowances)
        guard allowances.isEmpty, var kept = settings.adjusting(settings.forPublishing(diagnostic)) else { return }
        // No level can make a fault of what nobody may edit.
        if isFrozen, diagnostic.severity == .note, diagnostic.position != nil { kept.severity = .note }
        diagnostics.append(kept)
    }

    /// Shows what was said of a source under the name of the file that stood in for it.
    package mutating func rename(_ source: String, to file: String) {
        let shown = FileSystem.join(contentFolder, source)
        for index in diagnostics.indices where diagnostics[index].file == shown { diagnostics[index].file = file }
    }

    package func finish(_ report: inout BuildReport) {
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
            report.diagnostics += own.sorted { $0.position ?? start < $1.position ?? start }
        }
    }

}
