import NoticeText

/// The counters in scope, outermost first, by the rules of CSS. A list's own numbering is the counter `list-item`.
package struct Counters {
    private struct Instance {
        var counter: Int
        var value: Int
        /// The depth of the element that created it. It lasts until that element's parent ends.
        var depth: Int
        /// Whether that element has ended, so that the counter now serves its later siblings.
        var outlivesElement = false
    }

    package static let listItem = 0

    private var instances: [Instance] = []

    package var count: Int { instances.count }
    /// Whether a counter could not be kept, so that some number would be wrong.
    package private(set) var isOverLimit = false

    package init() {}

    package mutating func reset(_ counter: Int, to value: Int, depth: Int) {
        if let last = innermost(counter), instances[last].depth == depth { instances.remove(at: last) }
        if instances.count < Limits.counters {
            instances.append(Instance(counter: counter, value: value, depth: depth))
        } else {
            isOverLimit = true
        }
    }

    package mutating func increment(_ counter: Int, by amount: Int, depth: Int) {
        guard let last = innermost(counter) else { return reset(counter, to: amount, depth: depth) }
        instances[last].value = Int(Int32(clamping: instances[last].value + amount))
    }

    package mutating func set(_ counter: Int, to value: Int, depth: Int) {
        guard let last = innermost(counter) else { return reset(counter, to: value, depth: depth) }
        instances[last].value = value
    }

    package func value(of counter: Int) -> Int {
        innermost(counter).map { instances[$0].value } ?? 0
    }

    package func values(of counter: Int) -> [Int] {
        let values = instances.filter { $0.counter == counter }.map(\.value)
        return values.isEmpty ? [0] : values
    }

    /// Ends the element at `depth`. Its counters pass to later siblings, unless an ancestor has one of that name.
    package mutating func leave(depth: Int) {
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
