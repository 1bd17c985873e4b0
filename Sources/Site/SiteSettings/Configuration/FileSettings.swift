import NoticeChecks
import NoticeText
import PublishedSite
import SourceDecoding

/// The choices that can differ from file to file. A rule leaves a choice `nil` to keep what earlier rules chose.
package struct FileSettings: Sendable {
    package typealias Level = LinkRules.Level

    var select: [String]?
    var remove: [String] = []
    var hiddenText: ReadingOptions.HiddenText?
    package var encoding: TextEncoding?
    /// The labels of each level of Markdown's numbered lists.
    package var numbering: [LabelPattern]?
    /// Whether a .docx is a notice.
    package var takesDocx: Bool?
    /// The least time between a material release and its date.
    package var noticeDays: Int?
    /// The entries under `front_matter`. Those of the file's own front matter come before them.
    package var frontMatter: [DataNode.Entry] = []
    package var levels: [Diagnostic.Code: Level] = [:]
    package var allowances: [Allowance] = []

    package init() {}

    mutating func override(with other: FileSettings) {
        select = other.select ?? select
        remove += other.remove
        hiddenText = other.hiddenText ?? hiddenText
        encoding = other.encoding ?? encoding
        numbering = other.numbering ?? numbering
        noticeDays = other.noticeDays ?? noticeDays
        takesDocx = other.takesDocx ?? takesDocx
        frontMatter = other.frontMatter + frontMatter.notNamed(in: other.frontMatter)
        levels.merge(other.levels) { $1 }
        allowances += other.allowances
    }

    /// The diagnostic as a build or a release has it. What may leak, or leaves the wording unknown, is an error there
    /// unless a level is configured. A command that publishes nothing only warns of it.
    package func forPublishing(_ diagnostic: Diagnostic) -> Diagnostic {
        guard [.trackedChanges, .doubtfulText, .unclosedMarkup, .draftingNote].contains(diagnostic.code),
            levels[diagnostic.code] ?? .error == .error
        else { return diagnostic }
        var error = diagnostic
        error.severity = .error
        error.problem.replace(Diagnostic.readAsAccepted, with: "")
        return error
    }

    /// The entries of `allow` that accept a diagnostic. None can accept an error that no level can lower.
    package func allowances(for diagnostic: Diagnostic) -> [Allowance] {
        diagnostic.severity == .error
            ? [] : allowances.filter { $0.accepts(diagnostic.code, about: diagnostic.subject) }
    }

    /// The diagnostic at its configured level, or `nil` if it is silenced or accepted.
    ///
    /// An error means that there is no trustworthy result, so it stays one.
    package func adjusting(_ diagnostic: Diagnostic) -> Diagnostic? {
        guard allowances(for: diagnostic).isEmpty else { return nil }
        guard diagnostic.severity != .error, let level = levels[diagnostic.code] else { return diagnostic }
        guard level != .ignore else { return nil }
        var adjusted = diagnostic
        adjusted.severity = level == .error ? .error : .warning
        return adjusted
    }
}

/// One entry under `files`.
struct FileRule: Sendable {
    let pattern: String
    let glob: Glob
    let position: SourcePosition
    let settings: FileSettings

    /// A rule for a folder of saved pages must not fail the Markdown beside them, so selectors reach Markdown only
    /// through a pattern that ends in its extension.
    func settings(for path: String) -> FileSettings {
        let suffix = path.pathExtension
        guard SourceSyntax(extension: suffix) != .html, pattern.pathExtension != suffix else { return settings }
        var narrowed = settings
        narrowed.select = nil
        narrowed.remove = []
        return narrowed
    }
}
