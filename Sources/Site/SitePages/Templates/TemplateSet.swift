import DefaultTemplates
import Mustache
import NoticeText
import SiteContent
import SourceDecoding
import SystemAccess
import TextScanning

/// The page, the index, the stylesheet and their partials: the site's own where it has them, and otherwise built in.
package struct TemplateSet: Sendable {
    /// For all the files together.
    private static let sizeLimit = 4 << 20
    private static let partialLimit = 1000

    let page: Template
    let index: Template
    let stylesheet: Template
    let partials: [String: Template]
    /// The ids that the page's template spells out, which a notice must not use.
    package let reservedAnchors: Set<String>
    /// Whether the page's template styles permalinks. In one that does not, they would be unseen stops for the tab key.
    let drawsPermalinks: Bool
    /// The error for a site with releases, if the page's template has no place for the banner of a version.
    package let missingBanner: Diagnostic?
    /// The text of all the templates.
    package let text: [UInt8]

    /// Returns `nil` after adding at least one error.
    package init?(folder: Folder?, diagnostics: inout [Diagnostic]) {
        var loader = Loader(folder: folder)
        let page = loader.load("page.html.mustache", builtIn: BuiltInTemplate.page)
        let reserved = loader.anchors
        drawsPermalinks = loader.stylesPermalinks
        missingBanner = loader.missingBanner(in: "page.html.mustache")
        loader.requireContent(in: "page.html.mustache")
        let index = loader.load("index.html.mustache", builtIn: BuiltInTemplate.index)
        let stylesheet = loader.load("style.css.mustache", builtIn: BuiltInTemplate.stylesheet)
        loader.reportUnused()
        diagnostics += loader.diagnostics
        guard let page, let index, let stylesheet, !loader.diagnostics.hasErrors else { return nil }
        self.page = page
        self.index = index
        self.stylesheet = stylesheet
        partials = loader.partials
        text = loader.text
        reservedAnchors = reserved
    }

    private struct Loader {
        let folder: Folder?
        var partials: [String: Template] = [:]
        var anchors: Set<String> = []
        var diagnostics: [Diagnostic] = []
        var sought: Set<String> = []
        /// Each partial is read once, and so reported once if it is missing or faulty.
        var tried: Set<String> = []
        var bytesRead = 0
        var isPastLimit: Bool { bytesRead > TemplateSet.sizeLimit || tried.count > TemplateSet.partialLimit }
        var hasContentTag = false
        var text: [UInt8] = []
        var stylesPermalinks: Bool { text.withBytes { $0.index(of: ".clause-permalink") != nil } }

        mutating func load(_ name: String, builtIn: [UInt8]) -> Template? {
            sought.insert(name)
            guard !isPastLimit, let template = parse(name, builtIn: builtIn) else { return nil }
            var waiting = [(name, template)]
            while let (file, user) = waiting.popLast() {
                for (partial, position) in user.partials where !isPastLimit && tried.insert(partial).inserted {
                    guard !isPastLimit else {
                        let message =
                            "the templates are past the limit of \(TemplateSet.partialLimit) partials; merge some"
                        diagnostics.append(
                            Diagnostic(.error, .invalidTemplate, message, file: path(file), at: position))
                        return nil
                    }
                    let names = [partial + ".mustache", partial + ".html.mustache", partial]
                    guard let found = names.first(where: { folder?.status($0) != nil }) else {
                        let message = "there is no partial \(partial.quoted()); add \(names[0]) to the templates folder"
                        diagnostics.append(
                            Diagnostic(.error, .invalidTemplate, message, file: path(file), at: position))
                        continue
                    }
                    sought.insert(found)
                    partials[partial] = parse(found, builtIn: [])
                    if let loaded = partials[partial] { waiting.append((found, loaded)) }
                }
            }
            return template
        }

        /// Without the tag, every page would be published without its wording.
        mutating func requireContent(in name: String) {
            guard !hasContentTag, !diagnostics.hasErrors else { return }
            let message = "this template never shows the notice; add {{content}} where it belongs"
            diagnostics.append(Diagnostic(.error, .invalidTemplate, message, file: path(name)))
        }

        /// Without the tag, a superseded or upcoming version would look like the one in force.
        func missingBanner(in name: String) -> Diagnostic? {
            guard text.withBytes({ $0.index(of: "version_banner") == nil }) else { return nil }
            let message =
                "this site has releases, but its pages would not say which version is in force; add "
                + "{{version_banner}} above {{content}}"
            return Diagnostic(.error, .invalidTemplate, message, file: path(name))
        }

        /// A template under a slightly wrong name would otherwise be ignored without a word.
        mutating func reportUnused() {
            guard !isPastLimit else { return }
            for entry in (try? folder?.list()) ?? [] where entry.kind != .folder && !sought.contains(entry.name) {
                guard ["mustache", "html", "css"].contains(entry.name.pathExtension), !entry.name.hasPrefix(".") else {
                    continue
                }
                let meant = sought.sorted().first {
                    $0.folded.prefix { $0 != "." } == entry.name.folded.prefix { $0 != "." }
                }
                let remedy = (meant ?? entry.name.nearest(among: sought)).map { "did you mean '\($0)'?" }
                let message = "no template uses this file; \(remedy ?? "include it with {{> name}}, or remove it")"
                diagnostics.append(Diagnostic(.warning, .unusedTemplate, message, file: path(entry.name)))
            }
        }

        private mutating func parse(_ name: String, builtIn: [UInt8]) -> Template? {
            do throws(Diagnostic) {
                let source = try read(name) ?? builtIn
                anchors.formUnion(source.withBytes(Self.ids))
                hasContentTag = hasContentTag || source.withBytes(Self.mayShowContent)
                text += source
                return try Template(source, file: path(name))
            } catch {
                diagnostics.append(
                    Diagnostic(.error, .invalidTemplate, error.message, file: path(name), at: error.position))
                return nil
            }
        }

        private mutating func read(_ name: String) throws(Diagnostic) -> [UInt8]? {
            guard let folder, folder.status(name) != nil else { return nil }
            let file: [UInt8]
            do { file = try folder.read(name, limit: TemplateSet.sizeLimit) } catch { throw Diagnostic(error) }
            bytesRead += file.count
            guard bytesRead <= TemplateSet.sizeLimit else {
                let limit = "\(TemplateSet.sizeLimit >> 20) MiB"
                throw Diagnostic(
                    .error, .invalidTemplate, "the templates together are past the limit of \(limit); shorten them")
            }
            // A checkout with Windows line ends must build the same bytes.
            let text = try DecodedText(file).bytes
            return text.indices.compactMap { index in
                guard text[index] == .carriageReturn else { return text[index] }
                return index + 1 < text.count && text[index + 1] == .lineFeed ? nil : .lineFeed
            }
        }

        private func path(_ name: String) -> String { FileSystem.join(folder?.path ?? "", name) }

        /// A template that sets its own delimiters is given the benefit of the doubt.
        private static func mayShowContent(_ source: Bytes) -> Bool {
            var index = 0
            while let open = source.index(of: "{{", from: index) {
                index = source.skip(from: open + 2) { $0.isSpace || $0.isOne(of: "{&#") }
                let isClosed = source.at(source.skip(from: index + 7, while: \.isSpace)) == "}"
                if source.at(index) == "=" || (source.has("content", at: index) && isClosed) { return true }
            }
            return false
        }

        private static func ids(in source: Bytes) -> [String] {
            var found: [String] = []
            var index = 0
            while let start = source.index(of: "id=", from: index) {
                let first = source.skip(from: start + 3) { $0.isOne(of: "\"'") }
                index = source.skip(from: first) { !$0.isSpace && !$0.isOne(of: "\"'>{") }
                if source.at(start - 1).isSpace, source.at(index) != "{" {
                    found.append(source.part(first..<index).string)
                }
            }
            return found
        }
    }
}
