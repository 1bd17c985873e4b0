import HTMLParser

/// A CSS selector, such as `ol.terms > li::before`.
struct Selector {
    enum Combinator {
        case descendant, child, nextSibling, laterSibling
    }

    enum PseudoElement {
        case before, after, marker
    }

    enum Condition {
        case tag(Tag)
        /// An element that HTML does not define, such as Word's `o:p`.
        case name([UInt8])
        case id([UInt8])
        case className([UInt8])
        /// `relation` is the byte before `=`, or `=` itself, or 0 if the attribute need only be present.
        case attribute(name: [UInt8], relation: UInt8, value: [UInt8], ignoresCase: Bool)
        /// The element is number `step * n + first` among its siblings, for some n from 0 up.
        case position(step: Int, first: Int, fromEnd: Bool, ofType: Bool)
        case anyOf([Selector])
        case noneOf([Selector])
        /// The `&` of a nested rule.
        case parent(List)
        /// `:has()`. Each selector starts with `anchor`, which is the element being tested.
        case having(List)
        case anchor
        case language([UInt8])
        case empty
        /// A state such as `:hover`, which a page at rest is never in.
        case never
    }

    struct Compound {
        var conditions: [Condition]
        /// How the element that the previous compound matches is related to this one.
        var combinator: Combinator
    }

    /// Selectors that stand for one another. It is a class so that many rules can share it, and matches can be kept.
    final class List: Hashable {
        let selectors: [Selector]
        let specificity: Int
        let depth: Int
        /// The key under which `Stylesheet` indexes each of the selectors, if they all have the same.
        let key: UInt64?

        init(_ selectors: [Selector]) {
            self.selectors = selectors.filter { $0.pseudoElement == nil }
            specificity = self.selectors.map(\.specificity).max() ?? 0
            depth = self.selectors.map(\.depth).max() ?? 0
            key = self.selectors.count == 1 ? Stylesheet.key(for: self.selectors[0]) : nil
        }

        static func == (left: List, right: List) -> Bool { left === right }
        func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
    }

    var compounds: [Compound]
    var pseudoElement: PseudoElement?
    /// The numbers of ids, classes and element names, packed into ten bits each so that they compare as one.
    var specificity: Int
    /// How many calls deep the matching of this selector can go.
    var depth = 0
}
