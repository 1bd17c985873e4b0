import SiteSettings
import SystemAccess
import TextScanning

/// The content that a new site starts from.
package enum Starter {
    /// Writes the starter files. It never replaces a file.
    ///
    /// A folder that has any file of its own gets only the configuration, since sample wording must not be published
    /// beside real wording, or in its place. That ends with the `proposals`, which are comments.
    package static func write(into content: String, proposals: [String] = []) throws(FileError) -> (
        written: [String], kept: [String]
    ) {
        let folder = try Folder(content, creating: true)
        let names = try folder.list().map(\.name).filter { !$0.hasPrefix(".") && !FileRole.isClutter($0) }
        let configuration = names.first { $0.folded.hasPrefix("_site.") }
        let isEmpty = names.allSatisfy { $0 == configuration }
        // Someone's own configuration does not define our variables.
        var files =
            !isEmpty
            ? []
            : configuration == nil
                ? notices(company: "{{ company }}", email: "{{email}}") : notices(company: company, email: email)
        if configuration == nil {
            let text = ([settings] + (isEmpty ? [look, variables] : proposals)).joined(separator: "\n\n")
            files.insert((SiteConfiguration.fileName, text), at: 0)
        }
        for (path, text) in files { try folder.create(path, with: Array((text + "\n").utf8)) }
        return (files.map(\.path), [configuration].compactMap { $0 })
    }

    private static let look = """
        # terms.md is published as terms.html. 'directories' gives terms/, and 'bare' gives terms.
        # urls: directories

        look:
          navigation: true
          # logo: logo.png
          # home: https://example.com/
          # footer: © Example Ltd
        """

    private static let company = "Example Ltd"
    private static let email = "legal@example.com"

    private static let settings = """
        title: Legal notices
        language: en

        # Where the site will be published. With it, the site gets canonical links and a sitemap.
        # base_url: https://example.com/legal/

        theme:
          links:
            color: "#1b54b8"

        # "Section 2.1" becomes a link to that clause.
        references: {link: true}
        """

    private static let variables = """
        # Write {{ company }} in a notice to use a value.
        variables:
          company: \(company)
          email: \(email)
        """

    private static func notices(company: String, email: String) -> [(path: String, text: String)] {
        [
            (
                "terms.md",
                """
                ---
                title: Terms of Service
                description: The agreement between you and \(company).
                version: "1.0"
                # effective: 2030-01-31
                ---

                *Replace this outline with your own wording. It is not legal advice.*

                ## 1. This agreement

                These terms are between you and **\(company)**. The [Privacy Policy](privacy.md#your-rights) sets out
                your rights over your data.

                ## 2. Using the service

                1. Say who may use the service.
                2. Say what they must not do.

                ## 3. Contact

                {{> contact }}
                """
            ),
            (
                "privacy.md",
                """
                ---
                title: Privacy Policy
                description: What \(company) does with personal data.
                version: "1.0"
                # effective: 2030-01-31
                ---

                *Replace this outline with your own wording. It is not legal advice.*

                ## What we collect

                | Data | Purpose | Kept for |
                | --- | --- | --- |
                | Name each kind | Say why you need it | Say how long |

                ## Your rights

                Say how to see, correct or delete personal data. See also the [Terms of Service](terms.md).

                ## Contact

                {{> contact }}
                """
            ),
            (SiteConfiguration.partialsFolder + "/contact.md", "Write to \(company) at [\(email)](mailto:\(email))."),
        ]
    }
}
