import NoticeText

extension Findings {
    /// Warns that an address cannot be a `Destination`.
    package mutating func addRefusal(ofLink written: String, at offset: Int) {
        add(.linkRefused, at: offset, Self.refusal(of: written))
    }

    private static func refusal(of written: String) -> String {
        guard let scheme = written.isLocalPath ? "file" : Destination.scheme(of: written) else {
            return "a link has no destination, so it is shown as inactive; give it one"
        }
        let remedy =
            if scheme == "file" || scheme.utf8.count == 1 {
                "it names a file on someone's computer, so copy the file into the content folder and link to that"
            } else if let meant = Destination.scheme(mistypedAs: scheme) {
                "did you mean '\(meant):'?"
            } else if Destination.canBeAppScheme(scheme) {
                "if '\(scheme)' is a scheme you mean to use, add it to 'app_schemes'"
            } else {
                "link to a web page instead"
            }
        return "refused the destination \(written.quoted()), so the link is shown as inactive; \(remedy)"
    }
}

extension String {
    /// What may be published of a refused address. The page does not show it, and a path can name people and matters,
    /// so only the scheme stays, unless that is a slip for a web scheme.
    var publishablePartOfRefusal: String {
        if isLocalPath { return "file:…" }
        guard let scheme = Destination.scheme(of: self), Destination.scheme(mistypedAs: scheme) == nil,
            !scheme.includes("."), utf8.contains(where: { $0.isOne(of: "/\\") }) || scheme.utf8.count == 1
        else { return self }
        return scheme + (isFullAddress ? "://…" : ":…")
    }
}
