/// The name of a place in a page, which a fragment can point at.
package struct Anchor: Sendable, Hashable {
    package let name: String

    /// Refuses an empty name, and one with control characters. Spaces stay, since browsers find such names.
    package init?(_ name: String) {
        guard !name.isEmpty, !name.utf8.contains(where: { $0 < .space || $0 == 0x7F }) else { return nil }
        self.name = name
    }
}
