import TextScanning

/// One XML part, with its elements in document order. Only the attributes and texts that the reader knows are kept.
final class XMLTree {
    struct Node {
        var name: XMLName
        /// The index after that of its last descendant.
        var end: Int32
        /// Its values reach from here to the first value of the next node.
        var firstValue: Int32
    }

    struct Value {
        var name: XMLName
        var range: Range<Int32>
    }

    let nodes: [Node]
    let values: [Value]
    let bytes: [UInt8]

    /// `nodes` must not be empty.
    init(nodes: [Node], values: [Value], bytes: [UInt8]) {
        self.nodes = nodes
        self.values = values
        self.bytes = bytes
    }

    var root: XMLElement { XMLElement(tree: self, index: 0) }
}

struct XMLElement: Hashable {
    struct Series: Sequence, IteratorProtocol {
        let tree: XMLTree
        var index: Int
        let end: Int
        let descends: Bool

        mutating func next() -> XMLElement? {
            guard index < end else { return nil }
            defer { index = descends ? index + 1 : Int(tree.nodes[index].end) }
            return XMLElement(tree: tree, index: index)
        }

        /// Passes over all that an element holds.
        mutating func skip(_ element: XMLElement) {
            index = element.end
        }
    }

    let tree: XMLTree
    let index: Int

    var name: XMLName { tree.nodes[index].name }
    var children: Series { Series(tree: tree, index: index + 1, end: end, descends: false) }
    var descendants: Series { Series(tree: tree, index: index + 1, end: end, descends: true) }
    private var end: Int { Int(tree.nodes[index].end) }

    static func == (left: Self, right: Self) -> Bool { left.tree === right.tree && left.index == right.index }
    func hash(into hasher: inout Hasher) { hasher.combine(index) }

    func child(_ name: XMLName) -> XMLElement? {
        var child = index + 1
        while child < end, tree.nodes[child].name != name { child = Int(tree.nodes[child].end) }
        return child < end ? XMLElement(tree: tree, index: child) : nil
    }

    func children(_ name: XMLName) -> [XMLElement] { children.filter { $0.name == name } }

    /// The outermost elements inside it whose names pass a test. This is much quicker than visiting them all.
    func descendants(where isWanted: (XMLName) -> Bool) -> [XMLElement] {
        let nodes = tree.nodes
        var found: [XMLElement] = []
        var next = index + 1
        while let match = nodes[next..<end].firstIndex(where: { isWanted($0.name) }) {
            found.append(XMLElement(tree: tree, index: match))
            next = Int(nodes[match].end)
        }
        return found
    }

    subscript(attribute: XMLName) -> String? { withValue(of: attribute) { $0.string } }

    private func withValue<Value>(of attribute: XMLName, _ body: (Bytes) -> Value?) -> Value? {
        let last = index + 1 < tree.nodes.count ? Int(tree.nodes[index + 1].firstValue) : tree.values.count
        for place in Int(tree.nodes[index].firstValue)..<last where tree.values[place].name == attribute {
            let range = tree.values[place].range
            return tree.bytes.withBytes { body($0.part(Int(range.lowerBound)..<Int(range.upperBound))) }
        }
        return nil
    }

    /// The text of the element. Word drops the white space around it unless told to keep it.
    var text: String {
        let text = self[.characters] ?? ""
        return name == .t && self[.space] != "preserve" && tree.root[.space] != "preserve" ? text.trimmed : text
    }

    /// All the wording inside the element, for a message.
    var wording: String {
        descendants.reduce(into: "") { wording, inner in
            if inner.name.isWording { wording += inner.text }
            if inner.name == .p || inner.name == .tab || inner.name == .br { wording += " " }
            if inner.name == .wordArt { wording += inner[.wordArtText] ?? "" }
        }
    }

    /// The `val` of a child, which is how WordprocessingML states most things.
    func value(of name: XMLName) -> String? { child(name)?[.val] }

    func integer(_ attribute: XMLName = .val) -> Int? { self[attribute].flatMap { Int32($0.trimmed) }.map(Int.init) }

    func flag(_ attribute: XMLName) -> Bool? {
        withValue(of: attribute) { !($0.spells("0") || $0.spells("false") || $0.spells("off")) }
    }

    /// Whether a switch such as `<w:b/>` is on, as it is when it has no value.
    var isOn: Bool { flag(.val) ?? true }

    /// A length in points. `unit` is the size in points of a bare number; strict files name their unit instead.
    func points(_ attribute: XMLName, unit: Float) -> Float? {
        guard let written = self[attribute] else { return nil }
        if let whole = Int32(written) { return Float(whole) * unit }
        let units: [String: Float] = ["pt": 1, "pc": 12, "pi": 12, "in": 72, "cm": 28.35, "mm": 2.835]
        let named = units[String(written.suffix(2))]
        guard let number = Float(named == nil ? written : String(written.dropLast(2))), abs(number) < 1e6 else {
            return nil
        }
        return number * (named ?? unit)
    }
}
