import NoticeText

/// The contents of `links.json`: each notice with its anchors and links, and a hash of each file of the site.
///
/// To add an optional key, give its property a default, write it in `ManifestWriting.swift` only when it is set,
/// and add a case in `ManifestReading.swift`. Older readers skip it, so the version stays.
package struct Manifest: Sendable, Equatable {
    package static let version = 1
    package static let fileName = "links.json"

    package struct Page: Sendable, Equatable {
        /// The notice, relative to the content folder.
        package var source: String
        /// The page, relative to the site folder.
        package var html: String
        /// The plain text, if it was written.
        package var text: String?
        package var title: String
        package var language: String?
        /// For a released version, the digest that it was released with.
        package var wordingSHA256: String
        /// The digest of the page itself, where that differs because the page spells a version's addresses otherwise.
        package var pageSHA256: String?
        /// The ids that a fragment can name, not percent-encoded.
        package var anchors: [String]
        package var links: [Link]
        /// The links whose destination was refused, which the page shows as inactive.
        package var refused: [RefusedLink] = []
        /// The day on which the notice takes effect, as `YYYY-MM-DD`.
        package var effective: String?
        /// The day of its latest change, as `YYYY-MM-DD`.
        package var updated: String?
        package var version: String?
        /// The source of the notice that this one translates.
        package var translationOf: String?
        /// The source of the notice, if this is the permanent page of one of its versions.
        package var versionOf: String?
        /// The id and the seal of the released version that the page shows.
        package var release: String?
        package var releaseSHA256: String?
        package var clauses: [ListedClause] = []
        package var references: [ListedReference] = []

        package init(
            source: String, html: String, text: String? = nil, title: String = "", language: String? = nil,
            wordingSHA256: String = "", anchors: [String] = [], links: [Link] = []
        ) {
            self.source = source
            self.html = html
            self.text = text
            self.title = title
            self.language = language
            self.wordingSHA256 = wordingSHA256
            self.anchors = anchors
            self.links = links
        }
    }

    package struct Link: Sendable, Equatable {
        package enum Kind: String, Sendable, CaseIterable {
            case `internal`, fragment, asset, external, email, phone, app
        }

        /// The `href` as the page has it.
        package var url: String
        /// The destination as the source has it.
        package var written: String
        package var kind: Kind
        package var text: String
        /// The anchor of the heading that the link stands under.
        package var section: String?
        package var position: SourcePosition?
        /// The included file that `position` refers to, relative to the content folder. Nil for the page's source.
        package var file: String?
        package var isImage: Bool
        /// How to find it in a Word document, such as `at 4.2 'The Supplier shall…'`.
        package var paragraph: String?

        package init(
            url: String, written: String, kind: Kind, text: String, section: String? = nil,
            position: SourcePosition? = nil, file: String? = nil, isImage: Bool = false
        ) {
            self.url = url
            self.written = written
            self.kind = kind
            self.text = text
            self.section = section
            self.position = position
            self.file = file
            self.isImage = isImage
        }
    }

    package var baseURL: String?
    package var pages: [Page]
    /// The SHA-256 of each file that the build wrote, other than the manifest, by its path in the site folder.
    package var files: [String: String]
    package var rules: LinkRules
    /// For each redirect page, the path in the site or the full address that it leads to.
    package var redirects: [String: String]
    /// Whether the host serves each page without its `.html`, as `urls: bare` says.
    package var hasBareAddresses = false
    /// Those of the files that were copied from `_static`.
    package var staticFiles: Set<String> = []

    package init(
        baseURL: String? = nil, pages: [Page] = [], files: [String: String] = [:], rules: LinkRules = LinkRules(),
        redirects: [String: String] = [:]
    ) {
        self.baseURL = baseURL
        self.pages = pages
        self.files = files
        self.rules = rules
        self.redirects = redirects
    }
}
