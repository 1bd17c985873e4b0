/// The most that one notice may hold. Each is far above what real notices need; `docs/security.md` lists them.
package enum Limits {
    package static let sourceBytes = 16 << 20
    /// Lists, quotes and tables inside one another. Writers recurse this deep, on stacks as small as 512 KiB.
    package static let blockDepth = 40
    /// The slots of all tables together, counting each that a span covers.
    package static let tableSlots = 1_000_000
    /// The same as in browsers, which treat a larger span as this one.
    package static let columnSpan = 1000
    package static let styleRules = 100_000
    /// Signs, spaces and each 16 bytes of the selectors that matter. Each selector, also one in brackets, counts as four more.
    package static let selectorParts = 3_000_000
    /// Steps of selector matching and declarations applied, which grow with rules times elements.
    package static let styleSteps = 60_000_000
    /// Text that is not typed where it appears: CSS content, variables, partials and repeated link addresses.
    package static let generatedBytes = 16 << 20
    package static let includeDepth = 8
    package static let includes = 1000
    /// CSS counters in scope. Each look-up passes over them all.
    package static let counters = 4096

    // These hold for a .docx.
    package static let docxParts = 10_000
    /// All the parts that are read, together. So are `xmlElements` and `xmlAttributes`.
    package static let inflatedBytes = 64 << 20
    package static let xmlElements = 2_000_000
    package static let xmlAttributes = 4_000_000
    /// The reader recurses this deep.
    package static let xmlDepth = 128
    /// expat keeps each name that it meets in a part, and all of a tag until its end.
    package static let xmlNames = 10_000
    package static let xmlTagBytes = 4 << 20
    /// Each look-up passes over them all.
    package static let attributesOfElement = 256
    package static let paragraphs = 200_000
    package static let fieldDepth = 64
}
