import NoticeText
import SiteContent
import SiteSettings

/// What to build, and where. Paths are as the user gave them, which is how diagnostics show them.
package struct BuildOptions: Sendable {
    package var content = "content"
    package var output = "site"
    /// `nil` means `Templates`, if there is such a folder.
    package var templates: String?
    /// `nil` means `_site.yml` in the content folder, if there is one.
    package var configuration: String?
    /// Overrides the configuration's.
    package var baseURL: BaseURL?
    /// Whether a warning fails the build as an error does.
    package var isStrict = false
    /// Whether to compare with the site on disk and write nothing.
    package var isCheck = false
    /// Whether notices marked `draft: true` are published too.
    package var includesDrafts = false
    /// Whether the findings are for a program. Links that share one cause are then listed one by one.
    package var wantsDetails = false
    /// The day whose versions are in force. `nil` means today in UTC.
    package var day: CalendarDay?
    /// The time, in place of the clock's.
    package var now: Moment?

    package init() {}
}
