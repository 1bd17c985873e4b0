import TextScanning

/// The name of a place in a page, which a fragment can point at.
package struct Anchor: Sendable, Hashable {
    package let name: String

    /// Refuses an empty name, and one with control characters. Spaces stay, since browsers find such names.
    package init?(_ name: String) {
        let isPrintable = name.withBytes {
            $0.scan(from: 0) { bytes, _ in (bytes .< 0x20) .| (bytes .== 0x7F) } == $0.count
        }
        guard !name.isEmpty, isPrintable else { return nil }
        self.name = name
    }
}
