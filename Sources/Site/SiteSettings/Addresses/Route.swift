import SourceDecoding
import SystemAccess

/// A file of the content that is published, and where it goes.
package struct Route: Sendable {
    package enum Kind: Sendable, Equatable {
        case notice(SourceSyntax)
        /// Copied as it is.
        case asset
        /// An asset in the folder that came with a saved page. It is copied only if a notice refers to it.
        case attachment
    }

    /// The path in the content folder, as diagnostics and the manifest name it.
    package let source: String
    /// Where its bytes are in the content folder. This differs from `source` behind a symbolic link.
    package let location: String
    package var kind: Kind
    /// What it is called in the content: an asset's path, or a notice's without the extension.
    package let name: String
    /// The same in the site. Unless a setting or its front matter moves it, it is the name.
    package var path: String
    /// How it is linked, if its front matter spells that otherwise than the site's style would.
    package var linkStyle: URLStyle?
    /// Whether a host shows it in place of a missing page.
    package var isErrorPage = false

    package init(source: String, location: String, kind: Kind) {
        self.source = source
        self.location = location
        self.kind = kind
        if case .notice = kind { name = Self.name(ofNotice: source) } else { name = source.precomposed }
        path = name
    }

    /// A page that the build makes from a file or a folder of the archive.
    package init(generated name: String, from source: String, style: URLStyle) {
        self.source = source
        self.name = name
        path = style == .directories ? name + "/index" : name
        location = source
        kind = .notice(.html)
    }

    /// A file that is copied to another path than it has in the content.
    package init(asset name: String, from source: String, location: String? = nil) {
        self.source = source
        self.name = name
        path = name
        self.location = location ?? source
        kind = .asset
    }

    package static func name(ofNotice source: String) -> String {
        // Servers look for index.html in lower case only.
        var stem = source.precomposed.removingPathExtension
        // Hugo's name for the page of a folder.
        if source.lastPathPart.hasPrefix("_index.") {
            stem = FileSystem.join(stem.parentPath, String(stem.lastPathPart.dropFirst()))
        }
        return stem.lastPathPart.folded == "index" ? stem.dropLast(5) + "index" : stem
    }

    package var syntax: SourceSyntax? {
        if case .notice(let syntax) = kind { syntax } else { nil }
    }

    /// The file of the site that links lead to.
    package var output: String { syntax == nil ? path : output(as: .html) }

    package func output(as format: OutputFormat) -> String { path + format.suffix }

    package func outputs(as formats: [OutputFormat]) -> [String] {
        syntax == nil || isErrorPage ? [output] : formats.map(output(as:))
    }

    /// Whether it comes from `_static`, and so is published byte for byte whatever it is.
    package var isStatic: Bool { source.path(inside: SiteConfiguration.staticFolder) != nil }
}
