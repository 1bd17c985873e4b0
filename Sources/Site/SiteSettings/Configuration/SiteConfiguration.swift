import NoticeText
import PublishedSite
import SourceDecoding
import SystemAccess

/// What `_site.yml` says, with a default for all that it leaves out.
package struct SiteConfiguration: Sendable {
    package static let fileName = "_site.yml"
    /// The folder of the content that holds the shared clauses.
    package static let partialsFolder = "_partials"
    /// The folder of the content that is copied to the top of the site as it is.
    package static let staticFolder = "_static"

    /// One entry of `exclude`.
    package struct Exclusion: Sendable {
        package let pattern: String
        package let glob: Glob
        package let position: SourcePosition
    }

    package var title: String?
    package var language: LanguageTag?
    package var baseURL: BaseURL?
    package var urls = URLStyle.files
    /// The name under which each of these folders of the content is published.
    package var folders: [String: String] = [:]
    var folderPositions: [String: SourcePosition] = [:]
    package var exclusions: [Exclusion] = []
    /// Whether plain text that is not ASCII starts with a byte order mark.
    package var writesByteOrderMark = true
    package var look = Look()
    package var outputs: [OutputFormat] = [.html, .text]
    package var theme = Theme()
    package var appSchemes: Set<String> = []
    /// The values of `{{ name }}`, or `nil` if there are none.
    package var variables: [String: String]?
    package var variablePositions: [String: SourcePosition] = [:]
    /// The languages that paths can name, or `nil` to go by what the content shows.
    package var languages: [LanguageTag]?
    /// By language tag, what replaces the site's own words.
    package var words: [String: [Vocabulary.Word: String]] = [:]
    /// Whether each cross-reference that is found becomes a link.
    package var linksReferences = false
    package var pageTheme = PageTheme()
    /// The `links` section, without the levels.
    package var linkRules = LinkRules()
    package var requiredPosition: SourcePosition?
    /// The settings at the top level, which hold for every file.
    package var defaults = FileSettings()
    /// In the order given: a later rule overrides an earlier one.
    var rules: [FileRule] = []
    /// The source of the notice that each folder of the archive belongs to. Its rules hold for its versions too.
    package var archivedSources: [String: String] = [:]
    /// The path that it was read from.
    package var file: String?

    package init() {}

    /// Reads a configuration file in any encoding. The result is of no use if `diagnostics` gained an error.
    package init(_ bytes: [UInt8], file: String, diagnostics: inout [Diagnostic]) {
        var reader = ConfigurationReader()
        do throws(Diagnostic) {
            let text = try DecodedText(bytes)
            reader.read(
                try text.bytes.withBytes { bytes throws(Diagnostic) in
                    try YAMLReader.read(bytes, code: .invalidConfiguration)
                })
        } catch {
            let code = error.code == .mergeConflict ? error.code : .invalidConfiguration
            reader.diagnostics.append(Diagnostic(.error, code, error.message, at: error.position))
        }
        self = reader.configuration
        self.file = file
        diagnostics += reader.diagnostics.map { $0.naming(file) }
    }

    /// Reads the file at `path`, or else the content's own configuration, if it has one.
    package static func read(_ path: String?, in content: Folder, problems: inout [Diagnostic]) -> SiteConfiguration {
        do {
            if let path {
                let bytes = try FileSystem.read(path, limit: DataNode.maximumBytes)
                return SiteConfiguration(bytes, file: path, diagnostics: &problems)
            }
            // Notepad adds `.txt` unasked, and Explorer then hides it.
            let spellings = [SiteConfiguration.fileName, "_site.yaml", "_site.yml.txt"]
            let names = try content.list().map(\.name).filter { spellings.contains($0.folded) }
            guard let name = names.first else { return SiteConfiguration() }
            let path = FileSystem.join(content.path, name)
            if names.count > 1 {
                let message = "'\(names[1])' is a configuration too; keep one of them"
                problems.append(Diagnostic(.error, .invalidConfiguration, message, file: path))
            }
            let location = try FileSystem.realPath(path).path(inside: FileSystem.realPath(content.path)) ?? name
            return SiteConfiguration(
                try content.read(location, limit: DataNode.maximumBytes), file: path, diagnostics: &problems)
        } catch {
            problems.append(Diagnostic(.error, .invalidConfiguration, Diagnostic(error).message, file: error.path))
            return SiteConfiguration()
        }
    }

    /// The settings for a path in the content folder.
    package func settings(for path: String) -> FileSettings {
        guard !rules.isEmpty else { return defaults }
        var settings = defaults
        let subjects = [path, archivedSources[path.parentPath]].compactMap { $0.map(Glob.Path.init) }
        for rule in rules where subjects.contains(where: rule.glob.matches) {
            settings.override(with: rule.settings(for: path))
        }
        return settings
    }

    /// Tells the user the very line that gives one file a setting, such as `docx: true`.
    package func advice(toSet setting: String, for path: String) -> String {
        let rule = "\(path.printable.quotedForYAML): {\(setting)}"
        return rules.isEmpty
            ? "add this line to _site.yml: files: {\(rule)}" : "add this line under 'files:' in _site.yml: \(rule)"
    }

    package func readingOptions(with settings: FileSettings) -> ReadingOptions {
        ReadingOptions(
            appSchemes: appSchemes, hiddenText: settings.hiddenText ?? .omit, select: settings.select ?? [],
            remove: settings.remove, sourceStyles: theme.sourceStyles)
    }

    /// The `links` section, with the levels that `check` needs for these pages.
    package func linkRules(for pages: [Manifest.Page]) -> LinkRules {
        func levels(_ settings: FileSettings) -> LinkRules.Levels {
            settings.levels.filter { Diagnostic.Code.linkRuleCodes.contains($0.key) }
        }
        func allowances(_ all: [Allowance]) -> [Allowance]? {
            let own = all.filter { Diagnostic.Code.linkRuleCodes.contains($0.code) }
            return own.isEmpty ? nil : own.map { Allowance($0.code, subject: $0.subject) }
        }
        var result = linkRules
        result.levels = levels(defaults)
        result.allowances[""] = allowances(defaults.allowances)
        guard rules.contains(where: { !levels($0.settings).isEmpty || !$0.settings.allowances.isEmpty }) else {
            return result
        }
        var files = Set(pages.map(\.source))
        for page in pages {
            for own in [
                page.links.map(\.file), page.refused.map(\.file), page.references.map(\.file), page.clauses.map(\.file),
            ] {
                files.formUnion(own.compactMap { $0 })
            }
        }
        for file in files {
            let own = settings(for: file)
            result.setLevels(levels(own), for: file)
            result.allowances[file] = allowances(Array(own.allowances.dropFirst(defaults.allowances.count)))
        }
        return result
    }

    /// A note for each entry of `allow` that a build could have used, and did not.
    package func unusedAllowances(beside used: Set<Allowance>) -> [Diagnostic] {
        let elsewhere = Diagnostic.Code.externalCodes + [.upcomingVersion, .citedClause]
        let all = defaults.allowances + rules.flatMap(\.settings.allowances)
        return all.filter { !used.contains($0) && !elsewhere.contains($0.code) }.map {
            let message =
                "no finding \($0.code.rawValue) is about \($0.subject.quoted()); remove this entry, or copy the subject "
                + "from 'smallprint build --format json'"
            return Diagnostic(.note, .unusedRule, message, about: $0.subject, file: file, at: $0.position)
        }
    }

    /// A warning for each of `folders` that holds nothing, since its notices would be at the wrong addresses.
    package func unusedFolders(among routes: [Route]) -> [Diagnostic] {
        guard !folders.isEmpty else { return [] }
        let known = Set(routes.flatMap(\.name.parentPath.pathAndParents))
        return folderPositions.filter { !known.contains($0.key) }.map { folder, position in
            let remedy = folder.nearest(among: known.sorted()).map { "did you mean '\($0)'?" }
            let message = "nothing is published from \(folder.quoted()); \(remedy ?? "give a folder of the content")"
            return Diagnostic(.warning, .unusedRule, message, file: file, at: position)
        }
    }

    /// A rule that matches nothing was most likely left behind when a file was renamed.
    package func unusedRules(among paths: [String]) -> [Diagnostic] {
        let subjects = rules.isEmpty ? [] : paths.map(Glob.Path.init)
        // Partials are not scanned, so a rule for them cannot be judged.
        let unused = rules.filter {
            !$0.pattern.hasPrefix(SiteConfiguration.partialsFolder) && !subjects.contains(where: $0.glob.matches)
        }
        return unused.enumerated().map { number, rule in
            // Each suggestion costs a search through all the paths, and later warnings are folded.
            let remedy = (number < 20 ? rule.pattern.nearest(among: paths) : nil).map { "did you mean '\($0)'?" }
            let message = "'\(rule.pattern)' matches no file; \(remedy ?? "give a path inside the content folder")"
            return Diagnostic(.warning, .unusedRule, message, file: file, at: rule.position)
        }
    }
}
