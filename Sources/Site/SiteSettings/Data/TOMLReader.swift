import NoticeText
import TextScanning

/// Reads the TOML that front matter uses: keys with strings, numbers, dates, arrays and inline tables, and one level
/// of `[table]`. A dotted name is kept as one key.
package struct TOMLReader {
    private let source: Bytes
    private var positions: PositionFinder
    private var index = 0

    package static func read(_ source: Bytes, firstLine: Int) throws(Diagnostic) -> DataNode {
        var reader = TOMLReader(source: source, positions: PositionFinder(source, firstLine: firstLine))
        guard source.count <= DataNode.maximumBytes else { throw reader.failure("keep it within the limit of 1 MiB") }
        return try reader.document()
    }

    private mutating func document() throws(Diagnostic) -> DataNode {
        let start = here()
        var entries = try lines()
        while take("[") {
            guard source.at(index) != "[" else { throw failure("write arrays of tables in YAML front matter") }
            let place = here()
            let name = try key()
            guard take("]") else { throw failure("end the table's name with ]") }
            let table = DataNode(content: .mapping(try unique(try lines())), position: place)
            entries.append(DataNode.Entry(key: name, position: place, value: table))
        }
        return DataNode(content: .mapping(try unique(entries)), position: start)
    }

    /// The settings up to the next table.
    private mutating func lines() throws(Diagnostic) -> [DataNode.Entry] {
        var entries: [DataNode.Entry] = []
        skipBlankLines()
        while index < source.count, source[index] != "[" {
            entries.append(try entry(depth: 0))
            skipSpaces()
            guard index == source.count || source[index].isOne(of: "#\r\n") else {
                throw failure("give one setting a line, and put text in straight quotation marks")
            }
            skipBlankLines()
        }
        return entries
    }

    private mutating func entry(depth: Int) throws(Diagnostic) -> DataNode.Entry {
        let place = here()
        let name = try key()
        guard take("=") else { throw failure("write each setting as key = \"value\"") }
        skipSpaces()
        return DataNode.Entry(key: name, position: place, value: try value(depth: depth))
    }

    private mutating func key() throws(Diagnostic) -> String {
        skipSpaces()
        defer { skipSpaces() }
        if source.at(index).isOne(of: "\"'") { return try string() }
        let start = index
        index = source.skip(from: index) { $0.isWordByte || $0.isOne(of: "_-.") }
        guard index > start else { throw failure("write each setting as key = \"value\"") }
        return source.part(start..<index).string
    }

    private mutating func value(depth: Int) throws(Diagnostic) -> DataNode {
        guard depth < DataNode.maximumDepth else {
            throw failure("nest within the limit of \(DataNode.maximumDepth) levels")
        }
        let place = here()
        if source.at(index).isOne(of: "\"'") {
            return DataNode(content: .scalar(try string(), isQuoted: true), position: place)
        } else if take("[") {
            var items: [DataNode] = []
            while try continues(until: "]", isFirst: items.isEmpty) { items.append(try value(depth: depth + 1)) }
            return DataNode(content: .list(items), position: place)
        } else if take("{") {
            var entries: [DataNode.Entry] = []
            while try continues(until: "}", isFirst: entries.isEmpty) { entries.append(try entry(depth: depth + 1)) }
            return DataNode(content: .mapping(try unique(entries)), position: place)
        }
        let end = source.skip(from: index) { !$0.isOne(of: ",]}#\r\n") }
        let text = source.part(index..<end).trimmed
        guard text.at(0).isDigit || text.at(0).isOne(of: "+-") || text.spells("true") || text.spells("false") else {
            throw failure("put text in straight quotation marks")
        }
        index = end
        return DataNode(content: .scalar(text.string, isQuoted: false), position: place)
    }

    /// Steps to the next item of an array or inline table, or past its end.
    private mutating func continues(until closer: Unicode.Scalar, isFirst: Bool) throws(Diagnostic) -> Bool {
        skipBlankLines()
        let isSeparated = isFirst || take(",")
        skipBlankLines()
        if take(closer) { return false }
        guard isSeparated, index < source.count else { throw failure("add a comma or the closing \(closer)") }
        return true
    }

    private mutating func string() throws(Diagnostic) -> String {
        let start = index
        let quote = source[index]
        func quotes(at offset: Int) -> Int { source.skip(from: offset) { $0 == quote } - offset }
        let isLong = quotes(at: index) >= 3
        index += isLong ? 3 : 1
        if isLong { _ = (take("\r"), take("\n")) }
        var text: [UInt8] = []
        while index < source.count, isLong || !source[index].isOne(of: "\r\n") {
            let byte = source[index]
            if byte == quote, !isLong || quotes(at: index) == 3 {
                index += isLong ? 3 : 1
                return String(utf8: text)
            }
            guard byte != quote || quotes(at: index) < 6 else { break }
            index += 1
            if byte == "\\", quote == "\"" {
                try escape(into: &text)
            } else if byte != .carriageReturn || source.at(index) != .lineFeed {
                text.append(byte == .carriageReturn ? .lineFeed : byte)
            }
        }
        index = start
        throw failure("close the quotation marks")
    }

    private mutating func escape(into text: inout [UInt8]) throws(Diagnostic) {
        let letter = source.at(index)
        if letter.isSpace {
            index = source.skip(from: index, while: \.isSpace)
        } else if let known = Array("btnfr\"\\".utf8).firstIndex(of: letter) {
            text.append([8, 9, 10, 12, 13, 0x22, 0x5C][known])
            index += 1
        } else {
            let end = index + (letter == "u" ? 5 : 9)
            guard letter.lowercased == "u", end <= source.count,
                let scalar = UInt32(source.part(index + 1..<end).string, radix: 16).flatMap({ Unicode.Scalar($0) })
            else { throw failure("double a backslash that is meant as text") }
            text.put(text: String(scalar))
            index = end
        }
    }

    private func unique(_ entries: [DataNode.Entry]) throws(Diagnostic) -> [DataNode.Entry] {
        var lines: [String: Int] = [:]
        for entry in entries {
            guard let line = lines.updateValue(entry.position.line, forKey: entry.key) else { continue }
            let message = "\(entry.key.quoted()) is already set on line \(line); keep one of them"
            throw Diagnostic(.error, .invalidFrontMatter, message, at: entry.position)
        }
        return entries
    }

    private mutating func take(_ character: Unicode.Scalar) -> Bool {
        guard source.at(index) == character else { return false }
        index += 1
        return true
    }

    private mutating func skipSpaces() {
        index = source.skip(from: index) { $0 == .space || $0 == .tab }
    }

    private mutating func skipBlankLines() {
        index = source.skip(from: index, while: \.isSpace)
        while take("#") {
            index = source.skip(from: source.skip(from: index) { !$0.isOne(of: "\r\n") }, while: \.isSpace)
        }
    }

    private mutating func here() -> SourcePosition {
        positions.position(at: index)
    }

    private mutating func failure(_ remedy: String) -> Diagnostic {
        Diagnostic(.error, .invalidFrontMatter, "this TOML front matter cannot be read; \(remedy)", at: here())
    }
}
