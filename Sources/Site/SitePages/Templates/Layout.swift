import NoticeText
import SiteSettings
import SystemAccess

/// What all the pages of a site share: its templates, and its styles.
package struct Layout: Sendable {
    package let templates: TemplateSet
    /// The theme's stylesheet, which is rendered once for every page.
    private(set) var stylesheet: [UInt8] = []
    /// The site's own rules, which follow all others.
    package let extraStylesheet: [UInt8]

    package init(templates: TemplateSet, configuration: SiteConfiguration, content: Folder) throws(Diagnostic) {
        self.templates = templates
        try templates.stylesheet.render(
            [configuration.stylesheetValues], partials: templates.partials, into: &stylesheet)
        extraStylesheet = try configuration.extraStylesheet(in: content)
    }
}
