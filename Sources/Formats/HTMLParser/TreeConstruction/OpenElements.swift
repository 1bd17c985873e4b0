/// The stack of open elements.
///
/// The standard answers its questions by walking the stack, which makes stray tags in deep markup slow. Here each
/// entry remembers the nearest boundaries and each name its innermost element, so every question takes constant time.
/// Position 0 holds the document, and so also means "none".
struct OpenElements {
    struct Entry {
        var node: NodeID
        var nameID: Int32
        /// `unknown` for SVG and MathML, so that no rule for an HTML element matches them.
        var tag: Tag
        var namespace: Namespace
        var traits: ElementTraits
        fileprivate var previousOfSameName: Int16 = 0
        fileprivate var scopeBoundary: Int16 = 0
        fileprivate var special: Int16 = 0
        fileprivate var itemBoundary: Int16 = 0
        fileprivate var htmlElement: Int16 = 0

        init(node: NodeID, nameID: Int32, tag: Tag, namespace: Namespace, traits: ElementTraits) {
            self.node = node
            self.nameID = nameID
            self.tag = tag
            self.namespace = namespace
            self.traits = traits
        }

        fileprivate var key: Int { Int(nameID) &* 2 &+ (namespace == .html ? 0 : 1) }
    }

    private(set) var current = Entry(node: HTMLTree.root, nameID: 0, tag: .unknown, namespace: .html, traits: [])
    private(set) var entries: [Entry]
    private var innermostByKey = [Int16](repeating: 0, count: 512)
    private var positionByNode: [Int16] = []

    init() {
        entries = [current]
        entries.reserveCapacity(32)
    }

    /// The number of open elements, which is also the position of the current one.
    var depth: Int { entries.count - 1 }

    subscript(position: Int) -> Entry { entries[position] }

    // MARK: Changes

    @inline(__always)
    mutating func push(_ element: Entry) {
        var entry = element
        let position = Int16(truncatingIfNeeded: entries.count)
        let isSpecial = entry.traits.contains(.special)
        let boundsItems = isSpecial && entry.tag != .address && entry.tag != .div && entry.tag != .p
        entry.scopeBoundary = entry.traits.contains(.scopeBoundary) ? position : current.scopeBoundary
        entry.special = isSpecial ? position : current.special
        entry.itemBoundary = boundsItems ? position : current.itemBoundary
        entry.htmlElement = entry.namespace == .html ? position : current.htmlElement
        if entry.key >= innermostByKey.count { Self.extend(&innermostByKey, toHold: entry.key) }
        if entry.node >= positionByNode.count { Self.extend(&positionByNode, toHold: Int(entry.node)) }
        entry.previousOfSameName = innermostByKey[entry.key]
        innermostByKey[entry.key] = position
        positionByNode[Int(entry.node)] = position
        entries.append(entry)
        current = entry
    }

    private static func extend(_ positions: inout [Int16], toHold index: Int) {
        positions.append(contentsOf: repeatElement(0, count: index * 2 + 256 - positions.count))
    }

    mutating func pop() {
        guard depth > 0 else { return }
        innermostByKey[current.key] = current.previousOfSameName
        positionByNode[Int(current.node)] = 0
        entries.removeLast()
        current = entries[depth]
    }

    /// Pops the element at `position` and all inside it. Position 0 pops nothing.
    mutating func pop(through position: Int) {
        while position > 0, depth >= position { pop() }
    }

    mutating func pop(through tag: Tag) { pop(through: innermost(tag)) }

    mutating func popImpliedEndTags(except kept: Tag = .unknown) {
        while current.traits.contains(.impliedEndTag), current.tag != kept { pop() }
    }

    // MARK: Questions

    func position(of node: NodeID) -> Int {
        node >= 0 && node < positionByNode.count ? Int(positionByNode[Int(node)]) : 0
    }

    func innermost(_ tag: Tag) -> Int { Int(innermostByKey[Int(tag.rawValue) &* 2]) }

    func innermost(named nameID: Int32, isForeign: Bool) -> Int {
        let key = Int(nameID) * 2 + (isForeign ? 1 : 0)
        return key < innermostByKey.count ? Int(innermostByKey[key]) : 0
    }

    var innermostSpecial: Int { Int(current.special) }
    var innermostHTMLElement: Int { Int(current.htmlElement) }
    /// The innermost element that a new `li`, `dd` or `dt` does not look past for the item to close.
    var innermostItemBoundary: Int { Int(current.itemBoundary) }

    var innermostHeading: Int {
        max(max(innermost(.h1), innermost(.h2), innermost(.h3)), max(innermost(.h4), innermost(.h5), innermost(.h6)))
    }

    var innermostTableSection: Int { max(innermost(.tbody), innermost(.thead), innermost(.tfoot)) }
    var innermostCell: Int { max(innermost(.td), innermost(.th)) }

    func contains(_ tag: Tag) -> Bool { innermost(tag) > 0 }
    func isInScope(_ position: Int) -> Bool { position > 0 && position >= current.scopeBoundary }
    func hasInScope(_ tag: Tag) -> Bool { isInScope(innermost(tag)) }

    var hasParagraphInButtonScope: Bool { hasInScope(.p) && innermost(.p) > innermost(.button) }
    var hasItemInListScope: Bool { hasInScope(.li) && innermost(.li) > max(innermost(.ol), innermost(.ul)) }

    func isInTableScope(_ position: Int) -> Bool {
        position > 0 && position >= max(innermost(.table), innermost(.template))
    }

    func hasInTableScope(_ tag: Tag) -> Bool { isInTableScope(innermost(tag)) }
}
