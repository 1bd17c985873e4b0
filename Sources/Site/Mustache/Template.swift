import NoticeText

/// A Mustache template, parsed once and rendered on any thread.
///
/// It follows the specification's required modules. There are no lambdas and no inheritance.
package struct Template: Sendable {
    /// It holds no references, which all threads would contend to count. Names are indices into `names`.
    enum Step: Sendable {
        /// `startsLine` says whether the indentation of a partial goes before it.
        case literal(Range<Int>, startsLine: Bool)
        /// An empty path is `{{.}}`.
        case value(path: Range<Int>, isEscaped: Bool)
        /// The section's own steps run from the next one up to `end`.
        case section(path: Range<Int>, isInverted: Bool, end: Int)
        case partial(name: Int, indentation: Range<Int>, position: SourcePosition)
    }

    let file: String?
    let source: [UInt8]
    let steps: [Step]
    let names: [String]

    /// Parses valid UTF-8. `file` names the template in errors.
    package init(_ source: [UInt8], file: String? = nil) throws(Diagnostic) {
        self.file = file
        self.source = source
        (steps, names) = try source.withBytes { bytes in
            Result { () throws(Diagnostic) in
                var parser = TemplateParser(bytes, file: file)
                return try parser.parse()
            }
        }.get()
    }

    /// The partials that this template names, and where.
    package var partials: [(name: String, position: SourcePosition)] {
        steps.compactMap { step in
            if case .partial(let name, _, let position) = step { (names[name], position) } else { nil }
        }
    }

    /// Appends the result to `output`. A name is sought in the last of `contexts` first.
    package func render(
        _ contexts: [TemplateValue], partials: [String: Template] = [:], into output: inout [UInt8]
    ) throws(Diagnostic) {
        var renderer = TemplateRenderer(contexts: contexts, partials: partials)
        try renderer.render(self, steps.indices, into: &output)
    }
}

extension Diagnostic.Code {
    package static var invalidTemplate: Self { Self(rawValue: "invalid-template") }
}
