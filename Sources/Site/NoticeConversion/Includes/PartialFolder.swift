import NoticeText
import SiteContent
import SiteSettings
import SourceDecoding
import SystemAccess

/// The shared clauses in `_partials`, each read once. Every thread has its own.
final class PartialFolder {
    private static let name = SiteConfiguration.partialsFolder
    private static let extensions = ["md", "markdown", "html", "htm"] + Spreadsheet.extensions

    private let content: Folder
    private let configuration: SiteConfiguration
    private var cache: [String: Surroundings.Partial?] = [:]
    private var diagnostics: [Diagnostic] = []
    /// Which partials may be included although they are kept back.
    var admits: (Withholding) -> Bool = { _ in true }
    /// The error of each partial that is kept back. It is repeated for each notice that includes the partial.
    private var refusals: [String: Diagnostic] = [:]

    /// Gives `nil` if the content has no partials.
    init?(content: Folder, configuration: SiteConfiguration) {
        guard content.status(Self.name) != nil else { return nil }
        self.content = content
        self.configuration = configuration
    }

    /// The partial of a name, with or without its extension, in the notice's language if there is such a one.
    func partial(named name: String, language: LanguageTag?) -> Surroundings.Partial? {
        let (path, escapes) = name.removingDotSegments()
        guard !escapes, !name.hasPrefix("/") else { return nil }
        let inner = path.path(inside: Self.name) ?? path
        let hasExtension = Self.extensions.contains(inner.pathExtension)
        let stem = hasExtension ? inner.removingPathExtension : inner
        let endings = hasExtension ? [String(inner.dropFirst(stem.count))] : Self.extensions.map { "." + $0 }
        let tags = language.map { [$0.description, $0.primary] } ?? []
        for stem in tags.flatMap({ ["\(stem).\($0)", "\($0)/\(stem)"] }) + [stem] {
            for ending in endings {
                if let partial = load("\(Self.name)/\(stem)\(ending)") { return partial }
            }
        }
        return nil
    }

    /// What reading has found since the last call. The files are relative to the content folder.
    func takeDiagnostics() -> [Diagnostic] {
        defer { diagnostics = [] }
        return diagnostics
    }

    private func load(_ file: String) -> Surroundings.Partial? {
        defer { if let refusal = refusals[file] { diagnostics.append(refusal) } }
        if let known = cache[file] { return known }
        guard content.status(file) != nil else {
            cache[file] = .some(nil)
            return nil
        }
        let isHTML = SourceSyntax(extension: file.pathExtension) == .html
        let isSheet = Spreadsheet.extensions.contains(file.pathExtension)
        var partial = Surroundings.Partial(file: file, syntax: isHTML || isSheet ? .html : .markdown, source: [])
        partial.isLiteral = isSheet
        let route = Route(source: file, location: file, kind: .notice(isHTML ? .html : .markdown))
        do {
            var reader = ContentReader(content)
            let source = try NoticeSource(reader.read(route), at: route, configuration: configuration)
            let text = source.withBody { Array($0) }
            partial.source = isSheet ? try Spreadsheet(text, isTabbed: file.pathExtension == "tsv").html : text
            partial.firstLine = source.frontMatter.bodyLine
            diagnostics += source.diagnostics.map { $0.naming(file) }
            if let withholding = source.withholding(asPartial: file), !admits(withholding) {
                let message =
                    "a published notice includes this partial, but \(withholding.reason); remove the tag, or write "
                    + "'draft: false' in the partial's front matter"
                refusals[file] = Diagnostic(.error, .includeFailed, message, file: file)
            }
            if partial.source.allSatisfy(\.isSpace) {
                let message = "this partial has no wording; write some, or remove the tags that include it"
                diagnostics.append(Diagnostic(.warning, .emptyNotice, message, file: file))
            }
        } catch {
            diagnostics.append(error.naming(file))
        }
        cache[file] = partial
        return partial
    }
}
