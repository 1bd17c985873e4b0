import HTMLParser
import NoticeText
import SiteSettings
import SourceDecoding
import TextScanning

/// A notice or a partial that is decoded and has its front matter read, but is not converted yet.
package struct NoticeSource: Sendable {
    package let syntax: SourceSyntax
    package let settings: FileSettings
    package let frontMatter: FrontMatter
    let text: DecodedText

    /// `known` is front matter that was read earlier. It is used only if the file still starts with it.
    package init(
        _ file: [UInt8], at route: Route, configuration: SiteConfiguration, expecting known: FrontMatter? = nil
    ) throws(Diagnostic) {
        syntax = route.syntax ?? .text
        settings = configuration.settings(for: route.source)
        // A .docx is not text, and has no front matter of its own.
        text = try DecodedText(syntax == .docx ? [] : file, syntax: syntax, encoding: settings.encoding) {
            let line = configuration.advice(toSet: "encoding: windows-1252", for: route.source)
            return "name the encoding that it has: for Western European text, " + line
        }
        if let known, known.opens(text.bytes) {
            frontMatter = known
        } else {
            frontMatter = try text.bytes.withBytes(FrontMatter.init)
        }
    }

    /// The text of a released version, to which no setting of the site applies.
    package init(frozen file: [UInt8]) throws(Diagnostic) {
        syntax = .html
        settings = FileSettings()
        text = try DecodedText(FrozenVersion.normalized(file))
        frontMatter = try text.bytes.withBytes(FrontMatter.init)
    }

    package var diagnostics: [Diagnostic] { frontMatter.diagnostics }

    /// The front matter, with what the configuration adds to it.
    package var values: DataNode? {
        guard let first = settings.frontMatter.first else { return frontMatter.values }
        let own = frontMatter.values?.entries ?? []
        return DataNode(content: .mapping(own + settings.frontMatter.notNamed(in: own)), position: first.position)
    }

    /// Lends the UTF-8 that follows the front matter.
    package func withBody<Value, Failure>(_ use: (Bytes) throws(Failure) -> Value) throws(Failure) -> Value {
        try text.bytes.withBytes { bytes throws(Failure) in try use(bytes.part(from: frontMatter.bodyStart)) }
    }

    /// The language that a web page declares on its `<body>`, or else on its `<html>`.
    var declaredLanguage: LanguageTag? {
        guard let tree = withBody({ try? HTMLTreeBuilder.parse($0) }) else { return nil }
        return [Tag.body, .html].lazy.compactMap { tag -> LanguageTag? in
            guard let node = tree.nodes.firstIndex(where: { $0.tag == tag }).map({ NodeID($0) }) else { return nil }
            let written = tree.value(.lang, of: node) ?? tree.value(.xmlLang, of: node)
            return written.flatMap { LanguageTag(tree.string($0)) }
        }.first
    }
}
