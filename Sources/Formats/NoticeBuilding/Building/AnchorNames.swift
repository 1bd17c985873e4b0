import NoticeText

/// Hands out each anchor name once. Names that the source gives win over those made from headings.
package struct AnchorNames {
    private enum State {
        /// The source gives this name to something that has not been read yet.
        case promised
        case taken
    }

    private var states: [String: State] = [:]
    private var repeats: [String: Int] = [:]
    private(set) var names: [String] = []

    /// `promised` are the names that the source gives, and `reserved` those that the page around the notice uses.
    package init(promised: [String], reserved: Set<String>) {
        states.reserveCapacity(32 + promised.count)
        for name in promised { states[name] = .promised }
        for name in reserved { states[name] = .taken }
    }

    /// Returns false if the name has been used already.
    package mutating func claim(_ anchor: Anchor) -> Bool {
        guard states.updateValue(.taken, forKey: anchor.name) != .taken else { return false }
        names.append(anchor.name)
        return true
    }

    /// Claims the slug if it is free, or else the first free one of `slug-1`, `slug-2` and so on.
    mutating func claim(slug: String) -> Anchor? {
        var name = slug
        while states[name] != nil {
            repeats[slug, default: 0] += 1
            name = "\(slug)-\(repeats[slug, default: 0])"
        }
        return Anchor(name).flatMap { claim($0) ? $0 : nil }
    }
}
