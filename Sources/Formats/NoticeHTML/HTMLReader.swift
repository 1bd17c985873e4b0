import NoticeText
import TextScanning

/// Reads HTML as a browser would show it, and keeps only wording, structure, emphasis and links.
///
///     let conversion = try HTMLReader().read("<p>We may <b>update</b> our <a href='/terms'>Terms</a>.")
///     for diagnostic in conversion.diagnostics { print(diagnostic) }
public struct HTMLReader: Sendable {
    /// How sources are read.
    public var options: ReadingOptions

    /// A reader with the given options.
    public init(options: ReadingOptions = ReadingOptions()) {
        self.options = options
    }

    /// Converts a page or a fragment. Any markup is accepted, however broken.
    ///
    /// - Parameter html: The source.
    /// - Returns: The document, with diagnostics for whatever was left out.
    /// - Throws: A `Diagnostic` with the code `limit-exceeded`, if the source is too large or too deeply nested, or
    ///   with `merge-conflict` if it has git's conflict markers.
    public func read(_ html: String) throws(Diagnostic) -> Conversion {
        try TreeReader.borrow(html) { source throws(Diagnostic) in try read(source, in: Surroundings()) }
    }

    /// Converts valid UTF-8. Every partial is read as HTML.
    package func read(_ source: Bytes, in surroundings: Surroundings) throws(Diagnostic) -> Conversion {
        try TreeReader(options: options, surroundings: surroundings) { source, _ throws(LimitReached) in
            try ParsedSource(html: source, in: surroundings)
        }.read(source, as: .html)
    }
}
