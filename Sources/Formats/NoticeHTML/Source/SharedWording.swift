import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Replaces `{{ name }}` with a variable's value and `{{> name }}` with a partial.
///
/// It works on the tree, after parsing, so a value can only ever be text.
struct SharedWording {
    var parsed: ParsedSource
    var files: SourceFiles
    let surroundings: Surroundings
    let parse: TreeReader.Parser
    private var includeCount = 0
    private var generatedBytes = 0
    /// By file. Parsing has a budget of its own, which a partial must not spend again for each use.
    private var parsedPartials: [String: ParsedSource] = [:]
    private var variables: VariableExpander?

    init(parsed: ParsedSource, files: SourceFiles, surroundings: Surroundings, parse: @escaping TreeReader.Parser) {
        self.parsed = parsed
        self.files = files
        self.surroundings = surroundings
        self.parse = parse
        variables = surroundings.variables.map(VariableExpander.init)
    }

    /// `chain` names the partials that led to this tree.
    mutating func expand(under root: NodeID = HTMLTree.root, chain: [String] = []) throws(LimitReached) {
        var texts: [NodeID] = []
        var holders: [NodeID] = []
        SourceTree.borrow(parsed.tree) { tree in
            tree.walk(from: root) { node in
                if tree[node].kind == .text, tree.text(of: node).index(of: "{{") != nil { texts.append(node) }
                if tree[node].tag == .a || tree[node].tag == .img { holders.append(node) }
                return !tree[node].tag.holdsCode
            }
        }
        for node in holders { try expandAttributes(of: node) }
        for node in texts { try expandText(node, chain: chain) }
    }

    private mutating func expandAttributes(of node: NodeID) throws(LimitReached) {
        for index in parsed.tree[node].attributes.map(Int.init) {
            let attribute = parsed.tree.attributes[index]
            guard [.href, .src, .alt, .title].contains(attribute.key) else { continue }
            let text = Array(parsed.tree.bytes[attribute.value.range])
            let offset = Int(parsed.tree[node].offset)
            let result = try VariableExpander.expand(text) { name throws(LimitReached) in
                try value(of: name, at: offset)
            }
            if result != text { parsed.tree.attributes[index].value = store(result) }
        }
    }

    private mutating func expandText(_ node: NodeID, chain: [String]) throws(LimitReached) {
        let original = parsed.tree[node]
        let text = Array(parsed.tree.bytes[original.text.range])
        var copied = 0
        /// Where the text from `copied` on is in the source.
        var copiedOffset = Int(original.offset)
        var tracer = TextTracer(at: copiedOffset)
        for tag in SharingTag.all(in: text) {
            let offset = text.withBytes { tracer.offset(of: tag.range.lowerBound, in: $0, among: files) }
            var replacement: Node?
            if tag.isPartial {
                replacement = try include(tag.name, at: offset, chain: chain)
            } else if let value = try value(of: tag.name, at: offset) {
                // Stored within the call, the value would be added to a copy of all the notice's text.
                let span = store(Array(value.utf8))
                replacement = textNode(span, at: offset)
            }
            guard let replacement else { continue }
            let before = ByteSpan(
                start: original.text.start + Int32(copied), count: Int32(tag.range.lowerBound - copied))
            parsed.tree.insert(textNode(before, at: copiedOffset), before: node)
            if !tag.isPartial { parsed.values.insert(NodeID(parsed.tree.nodes.count)) }
            parsed.tree.insert(replacement, before: node)
            copied = tag.range.upperBound
            copiedOffset = text.withBytes { tracer.offset(of: copied - 1, in: $0, among: files) } + 1
        }
        parsed.tree.nodes[Int(node)].text.start += Int32(copied)
        parsed.tree.nodes[Int(node)].text.count -= Int32(copied)
        parsed.tree.nodes[Int(node)].offset = Int32(copiedOffset)
    }

    private mutating func value(of name: String, at offset: Int) throws(LimitReached) -> String? {
        guard variables != nil else { return nil }
        guard let value = variables?.values[name] else {
            let remedy = "add it under 'variables' in _site.yml, or put the tag in a code span"
            let message = variables?.message(forUnknown: name, remedy: remedy) ?? ""
            parsed.findings.add(.unknownVariable, .error, at: offset, message)
            return ""
        }
        try charge(value.utf8.count, at: offset)
        return value
    }

    /// Appends the partial's nodes to the tree and returns an element that holds them.
    private mutating func include(_ name: String, at offset: Int, chain: [String]) throws(LimitReached) -> Node? {
        guard let find = surroundings.partial else { return nil }
        includeCount += 1
        guard includeCount <= Limits.includes else {
            throw LimitReached(Limits.includes, "includes", remedy: "include fewer partials", at: offset)
        }
        guard let partial = find(name) else {
            let message = "there is no partial \(name.quoted()); check the name, or add the file to _partials"
            parsed.findings.add(.includeFailed, .error, at: offset, message)
            return textNode(ByteSpan(), at: offset)
        }
        guard !chain.contains(partial.file) else {
            let cycle = (chain.drop { $0 != partial.file } + [partial.file]).joined(separator: " → ")
            parsed.findings.add(
                .includeFailed, .error, at: offset, "a partial includes itself (\(cycle)); remove a step")
            return textNode(ByteSpan(), at: offset)
        }
        guard chain.count < Limits.includeDepth else {
            throw LimitReached(Limits.includeDepth, "partials inside one another", remedy: "merge some", at: offset)
        }
        try charge(partial.source.count, at: offset)
        let start = files.add(partial)
        let inner = try tree(of: partial, startingAt: start)
        guard parsed.tree.nodes.count + inner.tree.nodes.count <= ParserLimitError.maximumNodes else {
            throw LimitReached(
                ParserLimitError.maximumNodes, "elements and pieces of text, counting those of its partials",
                remedy: "include fewer", at: offset)
        }
        parsed.findings.merge(inner.findings, shiftedBy: start)
        let root = parsed.tree.graft(inner.tree, shiftedBy: start)
        if !partial.isLiteral { try expand(under: root, chain: chain + [partial.file]) }
        return parsed.tree[root]
    }

    private mutating func tree(of partial: Surroundings.Partial, startingAt start: Int) throws(LimitReached)
        -> ParsedSource
    {
        if let known = parsedPartials[partial.file] { return known }
        do {
            let inner = try partial.source.withBytes { source throws(LimitReached) in
                try parse(source, partial.syntax)
            }
            parsedPartials[partial.file] = inner
            return inner
        } catch var limit {
            limit.offset += start
            throw limit
        }
    }

    private mutating func charge(_ bytes: Int, at offset: Int) throws(LimitReached) {
        generatedBytes += bytes
        if generatedBytes > Limits.generatedBytes { throw .generatedText(at: offset) }
    }

    private mutating func store(_ bytes: [UInt8]) -> ByteSpan {
        defer { parsed.tree.bytes += bytes }
        return ByteSpan(start: Int32(parsed.tree.bytes.count), count: Int32(bytes.count))
    }

    private func textNode(_ text: ByteSpan, at offset: Int) -> Node {
        var node = parsed.tree[HTMLTree.root]
        node.kind = .text
        node.text = text
        node.offset = Int32(offset)
        node.firstChild = HTMLTree.none
        node.lastChild = HTMLTree.none
        return node
    }
}
