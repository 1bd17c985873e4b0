import NoticeText
import TextScanning

/// Writes indented JSON into one buffer, in the order of the calls.
///
///     var json = JSONWriter()
///     json.object { json in
///         json.member("version", 1)
///         json.key("names")
///         json.array(.oneLine) { json in for name in names { json.value(name) } }
///     }
///     json.finish()
package struct JSONWriter {
    package enum Layout {
        /// Puts each member or element on a line of its own.
        case lines
        /// Puts the value on one line, with every array and object inside it.
        case oneLine
    }

    package private(set) var bytes: [UInt8] = []
    private var depth: Int
    private var layout = Layout.lines
    private var isFirst = true
    private var isValueDue = true

    /// A `depth` above 0 indents a value that will go into another writer through `value(encoded:)`.
    package init(depth: Int = 0, capacity: Int = 0) {
        self.depth = depth
        bytes.reserveCapacity(capacity)
    }

    /// The bytes, with the line feed that ends a file.
    package mutating func finish() -> [UInt8] {
        bytes.append(.lineFeed)
        return bytes
    }

    package mutating func object(_ layout: Layout = .lines, _ members: (inout JSONWriter) -> Void) {
        container("{", "}", layout, members)
    }

    package mutating func array(_ layout: Layout = .lines, _ elements: (inout JSONWriter) -> Void) {
        container("[", "]", layout, elements)
    }

    /// Starts a member whose name needs no escaping.
    @inline(__always) package mutating func key(_ name: StaticString) {
        separate()
        bytes.append(UInt8(ascii: "\""))
        bytes.put(name)
        bytes.put("\": ")
        isValueDue = true
    }

    package mutating func key(text name: String) {
        value(name)
        bytes.put(": ")
        isValueDue = true
    }

    /// Writes `null` for nil.
    package mutating func member(_ name: StaticString, _ text: String?) {
        key(name)
        value(text)
    }

    package mutating func member(_ name: StaticString, ifPresent text: String?) {
        if let text { member(name, text) }
    }

    package mutating func member(_ name: StaticString, _ number: Int) {
        key(name)
        value(number)
    }

    package mutating func member(_ name: StaticString, _ flag: Bool) {
        key(name)
        separate()
        bytes.put(flag ? "true" : "false")
    }

    package mutating func value(_ text: String?) {
        separate()
        guard let text else { return bytes.put("null") }
        bytes.putJSON(text)
    }

    package mutating func value(_ number: Int) {
        separate()
        bytes.put(text: String(number))
    }

    /// Writes a member that is a list of objects. `members` writes what is inside each.
    package mutating func objects<Value>(
        _ name: StaticString, _ values: [Value], layout: Layout = .oneLine, members: (inout Self, Value) -> Void
    ) {
        key(name)
        array { json in
            for value in values { json.object(layout) { members(&$0, value) } }
        }
    }

    package mutating func member(_ name: StaticString, _ texts: [String], layout: Layout) {
        key(name)
        array(layout) { json in
            for text in texts { json.value(text) }
        }
    }

    /// Adds what another writer wrote.
    package mutating func value(encoded: [UInt8]) {
        separate()
        bytes += encoded
    }

    private mutating func container(
        _ opening: StaticString, _ closing: StaticString, _ wanted: Layout, _ contents: (inout JSONWriter) -> Void
    ) {
        separate()
        bytes.put(opening)
        let outer = layout
        if outer == .lines { layout = wanted }
        isFirst = true
        depth = depth + 1
        contents(&self)
        depth -= 1
        if layout == .lines, !isFirst { startLine() }
        bytes.put(closing)
        isFirst = false
        layout = outer
    }

    private mutating func separate() {
        if !isValueDue {
            if !isFirst { bytes.put(layout == .lines ? "," : ", ") }
            if layout == .lines { startLine() }
        }
        isFirst = false
        isValueDue = false
    }

    private mutating func startLine() {
        bytes.append(.lineFeed)
        bytes.append(contentsOf: repeatElement(.space, count: depth * 2))
    }
}
