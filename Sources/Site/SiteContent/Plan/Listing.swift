/// Where a notice stands in the index, as its front matter asks.
package struct Listing: Sendable {
    /// From `weight` or `order`. A lower one comes first, and a notice without one comes last.
    package var weight: Double?
    /// The heading that it stands under, in place of its folder's name.
    package var group: String?
}
