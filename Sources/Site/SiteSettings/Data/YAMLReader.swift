import CYAML
import NoticeText
import TextScanning

/// Reads one YAML document through libyaml's event interface. All of libyaml's pointers stay in this file.
package struct YAMLReader {
    /// A list or mapping whose end has not come yet. A mapping's children are its keys and values in turn.
    private struct Collection {
        var isMapping: Bool
        var anchor: String?
        var position: SourcePosition
        var weightBefore: Int
        var children: [DataNode] = []
        var height = 0
    }

    /// What a document may grow to once aliases are expanded: its text, and 16 bytes for each value.
    private static let maximumWeight = 8 << 20

    private let firstLine: Int
    private let code: Diagnostic.Code
    private var open: [Collection] = []
    private var anchors: [String: (node: DataNode, weight: Int, height: Int)] = [:]
    private var weight = 0
    private var root: DataNode?
    /// The lines of a document that may have comments after its values. libyaml does not report comments.
    private var lines: [[Unicode.Scalar]] = []

    /// Reads valid UTF-8 that starts on `firstLine` of its file. Errors carry `code`.
    package static func read(_ source: Bytes, firstLine: Int = 1, code: Diagnostic.Code) throws(Diagnostic) -> DataNode
    {
        let nothing = DataNode(content: .empty, position: SourcePosition(line: firstLine, column: 1))
        guard let start = source.unchecked.baseAddress else { return nothing }
        if let offset = tagDirective(in: source) {
            var finder = PositionFinder(source, firstLine: firstLine)
            throw Diagnostic(
                .error, code, "YAML tags have no use here; remove this line", at: finder.position(at: offset))
        }
        let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
        defer { parser.deallocate() }
        guard source.count <= DataNode.maximumBytes, yaml_parser_initialize(parser) == 1 else {
            throw Diagnostic(.error, code, "the YAML is past the limit of 1 MiB; shorten it", at: nothing.position)
        }
        defer { yaml_parser_delete(parser) }
        yaml_parser_set_input_string(parser, start, source.count)

        var reader = YAMLReader(firstLine: firstLine, code: code)
        if source.index(of: " #") != nil {
            reader.lines = source.string.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
                .map { Array($0.unicodeScalars) }
        }
        while true {
            var event = yaml_event_t()
            guard yaml_parser_parse(parser, &event) == 1 else { throw reader.syntaxError(parser.pointee, in: source) }
            defer { yaml_event_delete(&event) }
            if event.type == YAML_STREAM_END_EVENT { return reader.root ?? nothing }
            try reader.take(event)
        }
    }

    /// libyaml compares each `%TAG` with all before it, and copies its prefix for each use: seconds for 1 MiB.
    private static func tagDirective(in source: Bytes) -> Int? {
        let beforeLines: [UInt32] = [0x0A, 0x0D, 0x85, 0x2028, 0x2029, 0xFEFF]
        var from = 0
        while let start = source.index(of: "%TAG", from: from) {
            if start == 0 || beforeLines.contains(source.scalar(before: start)) { return start }
            from = start + 1
        }
        return nil
    }

    private init(firstLine: Int, code: Diagnostic.Code) {
        self.firstLine = firstLine
        self.code = code
    }

    private mutating func take(_ event: yaml_event_t) throws(Diagnostic) {
        let place = position(of: event.start_mark)
        switch event.type {
        case YAML_SCALAR_EVENT:
            let scalar = event.data.scalar
            let text = Bytes(start: scalar.value, count: scalar.length).string
            let isQuoted = scalar.style != YAML_PLAIN_SCALAR_STYLE
            let isNull = !isQuoted && (text.isEmpty || text == "~" || text == "null")
            var node = DataNode(content: isNull ? .empty : .scalar(text, isQuoted: isQuoted), position: place)
            if !isQuoted { node.comment = comment(after: event.end_mark) }
            weight += 16 + scalar.length
            if let anchor = name(scalar.anchor) { anchors[anchor] = (node, 16 + scalar.length, 0) }
            try add(node, height: 0)
        case YAML_ALIAS_EVENT:
            guard let target = anchors[name(event.data.alias.anchor) ?? ""] else {
                throw failure("no anchor has this name; put a value that starts with * in quotation marks", at: place)
            }
            weight += target.weight
            try add(target.node, height: target.height)
        case YAML_SEQUENCE_START_EVENT, YAML_MAPPING_START_EVENT:
            let isMapping = event.type == YAML_MAPPING_START_EVENT
            let anchor = name(isMapping ? event.data.mapping_start.anchor : event.data.sequence_start.anchor)
            open.append(Collection(isMapping: isMapping, anchor: anchor, position: place, weightBefore: weight))
            weight += 16
            try checkLimits(height: 0, at: place)
        case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT:
            guard let done = open.popLast() else { return }
            let content: DataNode.Content = done.isMapping ? .mapping(try pair(done.children)) : .list(done.children)
            let node = DataNode(content: content, position: done.position)
            if let anchor = done.anchor { anchors[anchor] = (node, weight - done.weightBefore, done.height + 1) }
            try add(node, height: done.height + 1)
        default:
            break
        }
    }

    private mutating func add(_ node: DataNode, height: Int) throws(Diagnostic) {
        try checkLimits(height: height, at: node.position)
        if let last = open.indices.last {
            open[last].children.append(node)
            open[last].height = max(open[last].height, height)
        } else if root?.isEmpty ?? true {
            root = node
        } else if !node.isEmpty {
            throw failure("a second YAML document starts here; remove the --- line above it", at: node.position)
        }
    }

    private func checkLimits(height: Int, at place: SourcePosition) throws(Diagnostic) {
        guard open.count + height <= DataNode.maximumDepth else {
            throw failure("the YAML nests past the limit of \(DataNode.maximumDepth) levels; flatten it", at: place)
        }
        guard weight <= Self.maximumWeight else {
            throw failure("the YAML and its aliases expand past the limit of 8 MiB; use fewer", at: place)
        }
    }

    private func pair(_ children: [DataNode]) throws(Diagnostic) -> [DataNode.Entry] {
        var entries: [DataNode.Entry] = []
        var merged: [DataNode.Entry] = []
        var lines: [String: Int] = [:]
        for index in stride(from: 0, to: children.count - 1, by: 2) {
            let place = children[index].position
            let value = children[index + 1]
            guard let key = children[index].text else {
                throw failure("a key must be plain text; put a value that starts with { in quotation marks", at: place)
            }
            if key == "<<" {
                merged += value.items.flatMap { $0.entries ?? [] }
            } else if let line = lines.updateValue(place.line, forKey: key) {
                throw failure("\(key.quoted()) is already set on line \(line); keep one of them", at: place)
            } else {
                entries.append(DataNode.Entry(key: key, position: place, value: value))
            }
        }
        return entries + merged.filter { lines.updateValue(0, forKey: $0.key) == nil }
    }

    private func syntaxError(_ parser: yaml_parser_t, in source: Bytes) -> Diagnostic {
        let problem = parser.problem.map { String(cString: $0) } ?? "it could not be read"
        var place = position(of: parser.problem_mark)
        var remedy = "check the indentation, and put values that hold punctuation in quotation marks"
        if parser.error == YAML_READER_ERROR {
            var finder = PositionFinder(source, firstLine: firstLine)
            place = finder.position(at: parser.problem_offset)
            remedy = "remove the character"
        } else if problem.includes("mapping values") {
            remedy = "put a value that holds ': ' in quotation marks, and line up the keys of one level"
        } else if problem.includes("end of stream") || problem.includes("expected ':'") {
            place = position(of: parser.context_mark)
            remedy = "close each quotation mark, and write each setting as 'key: value', with the space"
        } else if problem.includes("escape") || problem.includes("hexdecimal") {
            remedy = "use single quotation marks around a value that holds a backslash"
        } else if parser.context.map({ String(cString: $0) })?.includes("alias") == true {
            remedy = "put text that starts with * in quotation marks"
        } else if source.index(of: "\n\t") != nil {
            remedy = "indent with spaces, not tabs"
        }
        return failure("this is not valid YAML (\(problem)); \(remedy)", at: place)
    }

    private func comment(after mark: yaml_mark_t) -> String? {
        guard mark.line < lines.count else { return nil }
        let rest = lines[mark.line].dropFirst(mark.column).drop { $0 == " " || $0 == "\t" }
        return rest.first == "#" ? String(String.UnicodeScalarView(rest)) : nil
    }

    private func name(_ anchor: UnsafeMutablePointer<yaml_char_t>?) -> String? {
        anchor.map { String(cString: $0) }
    }

    private func position(of mark: yaml_mark_t) -> SourcePosition {
        SourcePosition(line: firstLine + mark.line, column: mark.column + 1)
    }

    private func failure(_ message: String, at place: SourcePosition) -> Diagnostic {
        Diagnostic(.error, code, message, at: place)
    }
}
