/// One structural part of a notice.
package struct Block: Sendable, Hashable {
    package enum Kind: Sendable, Hashable {
        case paragraph([Run])
        indirect case heading(Heading)
        indirect case list(List)
        case definitions([Definition])
        indirect case table(Table)
        indirect case quote(Quote)
        /// Text that keeps its spaces. Its lines end at line feeds inside the runs.
        case preformatted([Run])
        case rule
    }

    package var kind: Kind
    /// Set only where it differs from that of the enclosing block or document, as is `direction`.
    package var language: LanguageTag?
    package var direction: TextDirection?
    package var alignment: ParagraphAlignment?
    package var origin = Origin()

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

/// Where a block starts in its source, as an offset that its reader can turn into a position.
///
/// All origins are equal, since the same wording is the same document wherever it came from.
package struct Origin: Sendable, Hashable {
    package var offset: Int32 = 0

    package static func == (left: Origin, right: Origin) -> Bool { true }
    package func hash(into hasher: inout Hasher) {}
}

package struct Heading: Sendable, Hashable {
    /// The level runs from 1 to 6.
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
    /// The labels and words, on one line.
    package var text: String {
        var text = ""
        func add(_ part: String) { text += text.isEmpty || part.isEmpty ? part : " " + part }
        forEachLine(label: { add($0.text) }, runs: { add($0.text) })
        return text
    }
}

extension Block {
    /// Whether the block has no language, direction or alignment of its own.
    package var isBare: Bool { language == nil && direction == nil && alignment == nil }

    /// The words of a paragraph, a heading or preformatted text. Other blocks have none of their own.
    package var runs: [Run]? {
        switch kind {
        case .paragraph(let runs), .preformatted(let runs): runs
        case .heading(let heading): heading.runs
        default: nil
        }
    }

    /// Whether the label of a list item can stand at the start of this block, when the block opens the item.
    package var canShowItemLabel: Bool {
        switch kind {
        case .paragraph: true
        case .heading(let heading): heading.label == nil
        default: false
        }
    }

    package var isList: Bool {
        if case .list = kind { true } else { false }
    }
}
