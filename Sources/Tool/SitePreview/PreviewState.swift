import NoticeText

/// What the latest build left to show.
struct PreviewState: Sendable {
    /// Differs after every build, and between previews. A page reloads when its own is out of date.
    var stamp = ""
    /// The site's folder. `nil` until a build has succeeded, since only that shows the folder to be a site.
    var site: String?
    /// The decoded path of `base_url`, which starts and ends with a slash.
    var basePath = "/"
    var hasFailed = false
    /// Errors, then warnings.
    var problems: [Diagnostic] = []
}
