import HTMLParser
import NoticeText

struct CounterChange {
    var counter: Int
    var amount: Int
}

/// The CSS counters in scope, outermost first. A list's own numbering is the counter `list-item`.
struct Counters {
    private struct Instance {
        var counter: Int
        var value: Int
        /// The depth of the element that created it. It lasts until that element's parent ends.
        var depth: Int
        /// Whether that element has ended, so that the counter now serves its later siblings.
        var outlivesElement = false
    }

    static let listItem = 0

    private var instances: [Instance] = []

    var count: Int { instances.count }
    /// Whether a counter could not be kept, so that some number would be wrong.
    private(set) var isOverLimit = false

    mutating func reset(_ counter: Int, to value: Int, depth: Int) {
        if let last = innermost(counter), instances[last].depth == depth { instances.remove(at: last) }
        if instances.count < Limits.counters {
            instances.append(Instance(counter: counter, value: value, depth: depth))
        } else {
            isOverLimit = true
        }
    }

    mutating func increment(_ counter: Int, by amount: Int, depth: Int) {
        guard let last = innermost(counter) else { return reset(counter, to: amount, depth: depth) }
        instances[last].value = Int(Int32(clamping: instances[last].value + amount))
    }

    mutating func set(_ counter: Int, to value: Int, depth: Int) {
        guard let last = innermost(counter) else { return reset(counter, to: value, depth: depth) }
        instances[last].value = value
    }

    func value(of counter: Int) -> Int {
        innermost(counter).map { instances[$0].value } ?? 0
    }

    func values(of counter: Int) -> [Int] {
        let values = instances.filter { $0.counter == counter }.map(\.value)
        return values.isEmpty ? [0] : values
    }

    /// Ends the element at `depth`. Its counters pass to later siblings, unless an ancestor has one of that name.
    mutating func leave(depth: Int) {
        while let last = instances.last, last.depth > depth { instances.removeLast() }
        var index = instances.count - 1
        while index >= 0, instances[index].depth == depth, !instances[index].outlivesElement {
            let counter = instances[index].counter
            if instances[..<index].last(where: { $0.counter == counter })?.outlivesElement == false {
                instances.remove(at: index)
            } else {
                instances[index].outlivesElement = true
            }
            index -= 1
        }
    }

    private func innermost(_ counter: Int) -> Int? {
        instances.lastIndex { $0.counter == counter }
    }
}

/// One part of a `content` value.
enum ContentItem {
    case text(String)
    /// With a separator, every counter of the name, as `counters()` gives them.
    case counter(Int, separator: String?, style: CounterStyle.Reference)
    case attribute(String)

    /// `nil` for `none` and `normal`.
    static func parse(_ value: Bytes, values: inout StyleValues) -> [ContentItem]? {
        if value.spells("none") || value.spells("normal") || value.isInherit { return nil }
        var items: [ContentItem] = []
        var start = value.cssSkipBlank(from: 0)
        // What follows a slash is for speech.
        while start < value.count, value[start] != "/", items.count < 64 {
            // Parts need no space between them, as in `counter(a)"."counter(b)`.
            let rest = value.part(from: start)
            var length = rest.skip(from: 0) { $0.isAlphanumeric || $0 == "-" }
            if let text = rest.cssString {
                items.append(.text(text))
                length = rest.cssStringEnd(from: 0) + 1
            } else if rest.at(length) == "(" {
                let close = rest.cssIndex(ofAny: ")", from: length + 1)
                let arguments = rest.part(length + 1..<close).cssSplit(at: ",")
                if let item = function(rest.part(0..<length).keyword, arguments, values: &values) { items.append(item) }
                length = close + 1
            }
            start = value.cssSkipBlank(from: start + max(1, length))
        }
        return items
    }

    private static func function(_ name: String, _ arguments: [Bytes], values: inout StyleValues) -> ContentItem? {
        guard let first = arguments.first else { return nil }
        if name == "attr" { return .attribute(first.keyword) }
        guard name == "counter" || (name == "counters" && arguments.count > 1) else { return nil }
        let style = arguments.dropFirst(name == "counter" ? 1 : 2).first
        return .counter(
            values.counter(named: first.string), separator: name == "counter" ? nil : arguments[1].cssString ?? "",
            style: style.map { CounterStyle.Reference($0, values: &values) } ?? .numbering(.decimal))
    }
}
