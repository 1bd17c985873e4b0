import NoticeText
import TextScanning

/// Turns a template's source into a flat list of steps.
struct TemplateParser {
    private struct Tag {
        /// The character that gives the kind of tag, or 0 for a plain value.
        var sigil: UInt8
        var name: String
        var range: Range<Int>
    }

    private static let maximumDepth = 50
    /// For a name or a pair of delimiters, whose length multiplies the cost of each use.
    private static let maximumTagBytes = 200

    private let source: Bytes
    private let file: String?
    private var positions: PositionFinder
    private var opener = Array("{{".utf8)
    private var closer = Array("}}".utf8)
    private var steps: [Template.Step] = []
    private var names: [String] = []
    private var openSections: [(tag: Tag, step: Int)] = []

    init(_ source: Bytes, file: String?) {
        self.source = source
        self.file = file
        positions = PositionFinder(source)
    }

    mutating func parse() throws(Diagnostic) -> (steps: [Template.Step], names: [String]) {
        var index = 0
        while let start = find(opener, from: index) {
            let tag = try readTag(at: start)
            let line = tag.sigil.isOne(of: "#^/!>=") ? lineHolding(only: tag.range, notBefore: index) : nil
            let end = line?.lowerBound ?? start
            addLiteral(index..<end)
            if line == nil, startsLine(start) { steps.append(.literal(start..<start, startsLine: true)) }
            try add(tag, indentation: end..<start)
            index = line?.upperBound ?? tag.range.upperBound
        }
        addLiteral(index..<source.count)
        if let tag = openSections.last?.tag {
            throw failure("the section \(tag.name.quoted()) never ends; add {{/\(tag.name)}}", at: tag.range.lowerBound)
        }
        return (steps, names)
    }

    private mutating func readTag(at start: Int) throws(Diagnostic) -> Tag {
        let first = source.skip(from: start + opener.count, while: \.isSpace)
        let sigil = source.at(first).isOne(of: "#^/!>=&{<$") ? source[first] : 0
        let ending = (sigil == "{" ? Array("}".utf8) : sigil == "=" ? [sigil] : []) + closer
        let nameStart = sigil == 0 ? first : first + 1
        guard let end = find(ending, from: nameStart) else {
            throw failure("this tag never ends; close it with \(String(utf8: ending))", at: start)
        }
        return Tag(sigil: sigil, name: source.part(nameStart..<end).trimmed.string, range: start..<end + ending.count)
    }

    private mutating func add(_ tag: Tag, indentation: Range<Int>) throws(Diagnostic) {
        let start = tag.range.lowerBound
        guard tag.sigil != "!" else { return }
        guard tag.name.utf8.count <= Self.maximumTagBytes else {
            throw failure("this tag is past the limit of \(Self.maximumTagBytes) bytes; is it closed?", at: start)
        }
        let words = tag.name.words
        if tag.sigil == "=" {
            guard words.count == 2 else { throw failure("give two delimiters, as in {{=<% %>=}}", at: start) }
            opener = Array(words[0].utf8)
            closer = Array(words[1].utf8)
            return
        }
        guard words.count == 1 else {
            throw failure(
                "a Mustache tag holds one name, as in {{title}}, but this has \(tag.name.quoted())", at: start)
        }
        switch tag.sigil {
        case "<", "$":
            throw failure("templates cannot inherit; bring in shared parts with {{> name}}", at: start)
        case "#", "^":
            guard openSections.count < Self.maximumDepth else {
                throw failure("sections nest more than \(Self.maximumDepth) deep; flatten the template", at: start)
            }
            openSections.append((tag, steps.count))
            steps.append(.section(path: 0..<0, isInverted: false, end: 0))
        case "/":
            guard let open = openSections.popLast() else {
                throw failure("{{/\(tag.name)}} ends a section that never began; remove it", at: start)
            }
            guard open.tag.name == tag.name else {
                throw failure("expected {{/\(open.tag.name)}} here; end the inner section first", at: start)
            }
            steps[open.step] = .section(path: path(of: tag), isInverted: open.tag.sigil == "^", end: steps.count)
        case ">":
            steps.append(.partial(name: names.count, indentation: indentation, position: positions.position(at: start)))
            names.append(tag.name)
        default:
            steps.append(.value(path: path(of: tag), isEscaped: tag.sigil == 0))
        }
    }

    private mutating func path(of tag: Tag) -> Range<Int> {
        let start = names.count
        names += tag.name.split(separator: ".").map(String.init)
        return start..<names.count
    }

    private mutating func addLiteral(_ range: Range<Int>) {
        if !range.isEmpty { steps.append(.literal(range, startsLine: startsLine(range.lowerBound))) }
    }

    private func startsLine(_ index: Int) -> Bool {
        index == 0 || source[index - 1] == .lineFeed
    }

    /// The whole line, with its end, if the tag stands alone on it. Such a line leaves no trace in the output.
    private func lineHolding(only tag: Range<Int>, notBefore limit: Int) -> Range<Int>? {
        var start = tag.lowerBound
        while start > limit, source[start - 1].isOne(of: " \t") { start -= 1 }
        let end = source.skip(from: tag.upperBound) { $0.isOne(of: " \t\r") }
        guard startsLine(start), end == source.count || source[end] == .lineFeed else { return nil }
        return start..<min(end + 1, source.count)
    }

    private func find(_ needle: [UInt8], from start: Int) -> Int? {
        needle.withBytes { source.index(of: $0, from: start) }
    }

    private mutating func failure(_ message: String, at offset: Int) -> Diagnostic {
        Diagnostic(.error, .invalidTemplate, message, file: file, at: positions.position(at: offset))
    }
}
