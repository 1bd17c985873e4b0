import LinkCheck
import NoticeText

/// What a build found and did.
package struct BuildReport: Sendable {
    package enum Outcome: Sendable {
        /// The site on disk is up to date.
        case current
        /// A check found that the site on disk differs from what the content gives.
        case stale
        /// The content has errors, or warnings in a strict build. The site on disk is untouched.
        case failed
        /// The configuration, a template, the folders or the disk stood in the way.
        case couldNotRun
    }

    package var outcome = Outcome.current
    /// At their configured levels, in order of file and position.
    package var diagnostics: [Diagnostic] = []
    /// The same with what is known of each link, if the options asked for that.
    package var details: CheckReport?
    package var warnings = 0
    package var errors = 0
    package var notices = 0
    /// The notices that were kept back.
    package var drafts = 0
    /// The released versions that are published, and the next day on which one takes effect.
    package var versions = 0
    package var nextChange: CalendarDay?
    /// Files that were written, or that a check found missing or different. The manifest is one.
    package var written = 0
    package var unchanged = 0
    package var deleted = 0

    package init() {}
}
