/// One structural part of a notice.
package struct Block: Sendable, Hashable {
    package enum Kind: Sendable, Hashable {
        case paragraph([Run])
        indirect case heading(Heading)
        indirect case list(List)
        case definitions([Definition])
        indirect case table(Table)
        indirect case quote(Quote)
        /// Text runs hold their own line feeds.
        case preformatted([Run])
        case rule
    }

    package var kind: Kind
    /// Set only where it differs from that of the enclosing block or document, as is `direction`.
    package var language: LanguageTag?
    package var direction: TextDirection?
    package var alignment: ParagraphAlignment?

    package init(
        _ kind: Kind, language: LanguageTag? = nil, direction: TextDirection? = nil,
        alignment: ParagraphAlignment? = nil
    ) {
        self.kind = kind
        self.language = language
        self.direction = direction
        self.alignment = alignment
    }
}

package struct Heading: Sendable, Hashable {
    /// From 1 to 6.
    package var level: Int
    package var label: Label?
    package var runs: [Run]
    package var anchor: Anchor?

    package init(level: Int, label: Label? = nil, runs: [Run], anchor: Anchor? = nil) {
        self.level = level
        self.label = label
        self.runs = runs
        self.anchor = anchor
    }

    /// The label and the words, on one line.
    package var text: String {
        guard let label else { return runs.text }
        return runs.isEmpty ? label.text : label.text + " " + runs.text
    }
}

/// A clause number as the source showed it, such as `(a)` or `4.2`.
package struct Label: Sendable, Hashable {
    package var text: String
    package var traits: Traits

    package init(_ text: String, traits: Traits = []) {
        self.text = text
        self.traits = traits
    }
}

/// One side of a definition list: a term, or what it means.
package struct Definition: Sendable, Hashable {
    package var isTerm: Bool
    package var blocks: [Block]

    package init(isTerm: Bool, blocks: [Block]) {
        self.isTerm = isTerm
        self.blocks = blocks
    }
}

package struct Quote: Sendable, Hashable {
    /// GitHub's alerts. The first paragraph of such a quote is its title.
    package enum Alert: String, Sendable, Hashable, CaseIterable {
        case note, tip, important, warning, caution

        package var title: String { rawValue.prefix(1).uppercased() + rawValue.dropFirst() }
    }

    package var blocks: [Block]
    package var alert: Alert?

    package init(blocks: [Block], alert: Alert? = nil) {
        self.blocks = blocks
        self.alert = alert
    }
}

extension [Block] {
    /// Visits every label and every stretch of runs, in reading order.
    package func forEachLine(label: (Label) -> Void, runs: ([Run]) -> Void) {
        for index in indices {
            switch self[index].kind {
            case .paragraph(let content), .preformatted(let content):
                runs(content)
            case .heading(let heading):
                if let own = heading.label { label(own) }
                runs(heading.runs)
            case .list(let list):
                for item in list.items.indices {
                    if let own = list.items[item].label { label(own) }
                    list.items[item].blocks.forEachLine(label: label, runs: runs)
                }
            case .definitions(let entries):
                for entry in entries { entry.blocks.forEachLine(label: label, runs: runs) }
            case .table(let table):
                table.caption.forEachLine(label: label, runs: runs)
                for row in table.rows {
                    for cell in row.cells { cell.blocks.forEachLine(label: label, runs: runs) }
                }
            case .quote(let quote):
                quote.blocks.forEachLine(label: label, runs: runs)
            case .rule:
                break
            }
        }
    }

    /// The labels and words, on one line.
    package var text: String {
        var parts: [String] = []
        func add(_ part: String) { if !part.isEmpty { parts.append(part) } }
        forEachLine(label: { add($0.text) }, runs: { add($0.text) })
        return parts.joined(separator: " ")
    }
}

extension Block {
    /// Whether the block has no language, direction or alignment of its own.
    package var isBare: Bool { language == nil && direction == nil && alignment == nil }

    package var isList: Bool {
        if case .list = kind { true } else { false }
    }
}
