import CExpat
import NoticeText
import TextScanning

/// Builds a tree from what expat reports. Of each `mc:AlternateContent`, only the branch that Word shows is kept.
/// A tracked deletion is kept as an empty element, so no later step can publish its words.
///
/// Prefixes are resolved here, because expat would copy the whole namespace into every name.
struct XMLTreeBuilder {
    /// What the parts of one document may still hold.
    struct Allowance {
        var elements = Limits.xmlElements
        var attributes = Limits.xmlAttributes
        var textBytes = Limits.sourceBytes
    }

    private struct OpenElement {
        /// It is `nil` for an element that is not in the tree.
        var node: Int?
        /// Whether all that it holds is left out of the tree.
        var isSkipped = false
        var hasChosenBranch = false
        /// Whether it holds the properties that a rejected change brings back.
        var holdsFormerProperties = false
        /// How many of `shadowed` there were before this element.
        var declarations: Int
    }

    /// The extensions whose branch is read: shapes, groups, canvases, VML and the numbering of Word 2010.
    private static let understood: Set = ["wps", "wpg", "wpc", "wp14", "w14", "a14", "v"]

    private static let chunkBytes = 1 << 20

    private let parser: XML_Parser?
    private let part: String
    private var allowance: Allowance
    /// The bytes that expat has been given since it last reported a tag or text.
    private var pendingBytes = 0
    private var nodes: [XMLTree.Node] = []
    private var values: [XMLTree.Value] = []
    private var bytes: [UInt8] = []
    private var open: [OpenElement] = []
    private var prefixes: [String: String] = [:]
    private var shadowed: [(prefix: String, meaning: String?)] = []
    private var recentNames = RecentNames()
    /// Each change of a prefix's meaning counts as one more name.
    private var changedPrefixes = 0
    private var allNames: Set<String> = []
    private var failure: Diagnostic?
    private var isData = false
    private var rejectsChanges = false

    private init(parser: XML_Parser?, part: String, allowance: Allowance) {
        self.parser = parser
        self.part = part
        self.allowance = allowance
    }

    /// Parses one part, and takes what it holds from `allowance`. Of data, every name and all text is kept.
    static func tree(
        of source: [UInt8], part: String, isData: Bool, rejectsChanges: Bool = false, allowance: inout Allowance
    ) throws(Diagnostic)
        -> XMLTree
    {
        let parser = XML_ParserCreate(nil)
        defer { XML_ParserFree(parser) }
        var builder = XMLTreeBuilder(parser: parser, part: part, allowance: allowance)
        (builder.isData, builder.rejectsChanges) = (isData, rejectsChanges)
        // Word writes about one element, and one attribute that is kept, in this many bytes.
        builder.nodes.reserveCapacity(source.count / 32)
        builder.values.reserveCapacity(source.count / 32)
        let status = withUnsafeMutablePointer(to: &builder) { feed(source, to: parser, reportingTo: $0) }
        allowance = builder.allowance
        if let failure = builder.failure { throw failure }
        guard status == XML_STATUS_OK, !builder.nodes.isEmpty else {
            throw .damaged("its part \(part.quoted()) is not well-formed XML")
        }
        return XMLTree(nodes: builder.nodes, values: builder.values, bytes: builder.bytes)
    }

    private static func feed(
        _ source: [UInt8], to parser: XML_Parser?, reportingTo builder: UnsafeMutablePointer<XMLTreeBuilder>
    ) -> XML_Status {
        XML_SetUserData(parser, builder)
        XML_SetStartElementHandler(parser) { XMLTreeBuilder.at($0)?.pointee.start($1, attributes: $2) }
        XML_SetEndElementHandler(parser) { builder, _ in XMLTreeBuilder.at(builder)?.pointee.end() }
        XML_SetCharacterDataHandler(parser) {
            XMLTreeBuilder.at($0)?.pointee.add(XMLTreeBuilder.bytes($1, count: Int($2)))
        }
        // Entities can only be declared in a document type, which the format forbids.
        XML_SetStartDoctypeDeclHandler(parser) { builder, _, _, _, _ in XMLTreeBuilder.at(builder)?.pointee.refuseType()
        }
        var status = XML_STATUS_OK
        var rest = source[...]
        while status == XML_STATUS_OK, !rest.isEmpty {
            guard builder.pointee.pendingBytes <= Limits.xmlTagBytes else {
                builder.pointee.failure = .limit(Limits.xmlTagBytes >> 20, "MiB in one XML tag")
                break
            }
            let chunk = rest.prefix(chunkBytes)
            rest = rest.dropFirst(chunk.count)
            builder.pointee.pendingBytes += chunk.count
            status = chunk.withUnsafeBytes {
                XML_Parse(
                    parser, $0.baseAddress?.assumingMemoryBound(to: CChar.self), Int32($0.count), rest.isEmpty ? 1 : 0)
            }
        }
        return status
    }

    private static func at(_ pointer: UnsafeMutableRawPointer?) -> UnsafeMutablePointer<XMLTreeBuilder>? {
        pointer?.assumingMemoryBound(to: XMLTreeBuilder.self)
    }

    private static func bytes(_ text: UnsafePointer<CChar>?, count: Int? = nil) -> Bytes {
        guard let text else { return Bytes(start: nil, count: 0) }
        return Bytes(start: UnsafeRawPointer(text).assumingMemoryBound(to: UInt8.self), count: count ?? strlen(text))
    }

    private mutating func refuseType() {
        stop(.damaged("its part \(part.quoted()) declares a document type, which Word does not allow"))
    }

    private mutating func stop(_ reason: Diagnostic) {
        failure = failure ?? reason
        XML_StopParser(parser, 0)
    }

    private mutating func start(
        _ written: UnsafePointer<CChar>?, attributes: UnsafeMutablePointer<UnsafePointer<CChar>?>?
    ) {
        let places = stride(from: 0, to: Int(XML_GetSpecifiedAttributeCount(parser)), by: 2)
        if let excess = count(attributes: places.underestimatedCount) { return stop(excess) }
        var element = OpenElement(isSkipped: open.last?.isSkipped == true, declarations: shadowed.count)
        defer { open.append(element) }
        guard let attributes else { return }
        for place in places where attributes[place]?.pointee == CChar(UInt8(ascii: "x")) {
            declare(Self.bytes(attributes[place]), as: attributes[place + 1])
        }

        var name = self.name(Self.bytes(written))
        if rejectsChanges, !element.isSkipped {
            name = name.reversed
            element.holdsFormerProperties = name == .rPrChange || name == .pPrChange
            if element.holdsFormerProperties { forgetProperties() }
            // What these two hold goes to the properties around them.
            if element.holdsFormerProperties || open.last?.holdsFormerProperties == true { return }
        }
        if !element.isSkipped, name == .choice || name == .fallback, let parent = open.indices.last {
            let required = places.first { Self.bytes(attributes[$0]).spells("requires") }
            let needs = required.map { Self.bytes(attributes[$0 + 1]).string.words } ?? []
            element.isSkipped = open[parent].hasChosenBranch || !needs.allSatisfy(Self.understood.contains)
            if !element.isSkipped { open[parent].hasChosenBranch = true }
        } else if !element.isSkipped, name != .alternateContent {
            element.node = nodes.count
            nodes.append(XMLTree.Node(name: name, end: 0, firstValue: Int32(values.count)))
            element.isSkipped = name.isDeletion
            if isData, case let whole = Self.bytes(written) {
                store(whole.part(from: (whole.index(of: UInt8(ascii: ":")) ?? -1) + 1), as: .localName)
            }
        }
        for place in places {
            let attribute = self.name(Self.bytes(attributes[place]))
            if attribute != .unknown, element.node != nil { store(Self.bytes(attributes[place + 1]), as: attribute) }
        }
    }

    /// Voids the properties that have been read into the open element, but for the marks of other changes.
    private mutating func forgetProperties() {
        guard let parent = open.last?.node else { return }
        var child = parent + 1
        while child < nodes.count {
            if ![.ins, .del, .rPr, .sectPr].contains(nodes[child].name) { nodes[child].name = .unknown }
            child = max(child + 1, Int(nodes[child].end))
        }
    }

    /// Counts an element, and returns the limit that it passes, if any.
    private mutating func count(attributes: Int) -> Diagnostic? {
        pendingBytes = 0
        allowance.elements -= 1
        allowance.attributes -= attributes
        if allowance.elements < 0 { return .limit(Limits.xmlElements, "XML elements") }
        if allowance.attributes < 0 { return .limit(Limits.xmlAttributes, "XML attributes") }
        if attributes > Limits.attributesOfElement {
            return .limit(Limits.attributesOfElement, "attributes on one XML element")
        }
        if open.count >= Limits.xmlDepth { return .limit(Limits.xmlDepth, "XML elements inside one another") }
        return allNames.count + changedPrefixes > Limits.xmlNames ? .limit(Limits.xmlNames, "different XML names") : nil
    }

    private mutating func end() {
        guard case nil = failure, let element = open.popLast() else { return }
        if let node = element.node { nodes[node].end = Int32(nodes.count) }
        while shadowed.count > element.declarations, let old = shadowed.popLast() {
            prefixes[old.prefix] = old.meaning
            recentNames.forget()
        }
    }

    private mutating func add(_ text: Bytes) {
        pendingBytes = 0
        guard let node = open.last?.node, node == nodes.count - 1, isData || nodes[node].name.keepsText else { return }
        allowance.textBytes -= text.count
        guard allowance.textBytes >= 0 else { return stop(.limit(Limits.sourceBytes >> 20, "MiB of text")) }
        guard values.count > nodes[node].firstValue, let last = values.last, last.name == .characters else {
            return store(text, as: .characters)
        }
        bytes.put(bytes: text)
        values[values.count - 1].range = last.range.lowerBound..<Int32(bytes.count)
    }

    private mutating func store(_ value: Bytes, as name: XMLName) {
        let start = Int32(bytes.count)
        bytes.put(bytes: value)
        values.append(XMLTree.Value(name: name, range: start..<Int32(bytes.count)))
    }

    private mutating func declare(_ attribute: Bytes, as address: UnsafePointer<CChar>?) {
        guard attribute.has("xmlns"), attribute.count == 5 || attribute[5] == ":" else { return }
        let prefix = attribute.part(from: min(6, attribute.count)).string
        let meaning = XMLName.prefix(forNamespace: Self.bytes(address).string)
        guard meaning != prefixes[prefix] ?? "x:" else { return }
        shadowed.append((prefix, prefixes.updateValue(meaning, forKey: prefix)))
        recentNames.forget()
        changedPrefixes += 1
    }

    private mutating func name(_ written: Bytes) -> XMLName {
        recentNames[written] ?? resolve(written)
    }

    @inline(never) private mutating func resolve(_ written: Bytes) -> XMLName {
        allNames.insert(written.string)
        let colon = written.index(of: UInt8(ascii: ":"))
        let prefix = written.part(0..<(colon ?? 0)).string
        let local = written.part(from: (colon ?? -1) + 1).string
        let name = prefix == "xmlns" ? .unknown : XMLName(prefix: prefixes[prefix] ?? "x:", local: local)
        recentNames.remember(name, as: written)
        return name
    }
}
