package struct List: Sendable, Hashable {
    package enum Marker: Sendable, Hashable {
        /// Each item shows a bullet, and has no label.
        case bullet
        /// Every item has a `number`, and a label that is that number in this style followed by a full stop.
        case numbered(Numbering)
        /// The items have labels that an HTML list cannot draw. An item without a label shows no marker.
        case labelled
    }

    package struct Item: Sendable, Hashable {
        package var label: Label?
        package var number: Int?
        package var blocks: [Block]

        package init(label: Label? = nil, number: Int? = nil, blocks: [Block]) {
            self.label = label
            self.number = number
            self.blocks = blocks
        }
    }

    package private(set) var marker: Marker
    package private(set) var items: [Item]

    /// A list with a bullet before each item.
    package init(bullets: [[Block]]) {
        marker = .bullet
        items = bullets.map { Item(blocks: $0) }
    }

    /// A list that shows its items' labels. It is `numbered` if one of HTML's own styles draws them all.
    package init(labelled items: [Item]) {
        self.items = items
        marker = .labelled
        for index in items.indices { self.items[index].number = nil }
        // "i." is both a letter and a numeral: prefer the reading under which the items count up by one.
        var best: (style: Numbering, numbers: [Int], jumps: Int)?
        for style in Numbering.allCases {
            guard let numbers = style.numbers(of: items) else { continue }
            let jumps = zip([0] + numbers, numbers).count { $0 + 1 != $1 }
            if jumps < best?.jumps ?? .max { best = (style, numbers, jumps) }
            if jumps == 0 || style == .decimal { break }
        }
        guard let best else { return }
        marker = .numbered(best.style)
        for index in items.indices { self.items[index].number = best.numbers[index] }
    }

    /// The same list with other blocks in its items.
    package func mapBlocks(_ change: ([Block]) -> [Block]) -> List {
        var list = self
        for index in items.indices { list.items[index].blocks = change(items[index].blocks) }
        return list
    }
}

extension Numbering {
    fileprivate func numbers(of items: [List.Item]) -> [Int]? {
        var numbers: [Int] = []
        numbers.reserveCapacity(items.count)
        for index in items.indices {
            guard let label = items[index].label, label.traits.isEmpty, label.text.utf8.last == .fullStop,
                let number = label.text.withBytes({ number($0.part(0..<$0.count - 1)) })
            else { return nil }
            numbers.append(number)
        }
        return numbers
    }
}
