import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Keeps the counters, and draws list markers and the text that CSS puts before and after elements.
struct GeneratedContent {
    var counters = Counters()
    /// The styles of the `::after` boxes of open elements.
    private var afterStyles: [Style] = []

    mutating func updateCounters(style: Style, _ cursor: inout TreeCursor) {
        let tag = cursor.element.tag
        if tag == .ol || tag == .ul || tag == .menu || tag == .dir {
            let isReversed = tag == .ol && cursor.value(.reversed) != nil
            cursor.element.listStep = isReversed ? -1 : 1
            let start =
                (tag == .ol ? cursor.integer(.start) : nil)
                ?? (isReversed ? Self.itemCount(of: cursor.element.id, in: cursor.tree) : 1)
            counters.reset(Counters.listItem, to: start - cursor.element.listStep, depth: cursor.depth)
        }
        let isItem = style.display == .listItem
        applyCounterChanges(
            of: style, itemStep: isItem ? cursor.element.listStep : 0, depth: cursor.depth, &cursor.cascade)
        guard isItem else { return }
        cursor.cascade.matcher.steps += counters.count >> 2
        if tag == .li, let value = cursor.integer(.value) {
            counters.set(Counters.listItem, to: value, depth: cursor.depth)
        }
    }

    /// `editorLabel` is the label that an editor's attributes give a list item, in place of its marker.
    mutating func drawMarkerAndBefore(
        style: Style, editorLabel: String?, _ cursor: inout TreeCursor, _ output: inout Transcript
    ) {
        let isItem = cursor.element.edge == .container && output.builder.top.isItem
        var hasBullet = false
        if style.display == .listItem, editorLabel == nil, cursor.element.tag != .summary, cursor.element.isWanted,
            style.inherited.isVisible, !style.inherited.isConcealed || cursor.showsText
        {
            let marker = cursor.cascade.style(of: .marker, parent: style.inherited)
            if isItem, marker == nil, style.inherited.listStyle == .bullet {
                output.builder.top.content.isBullet = true
                hasBullet = true
            } else {
                let label =
                    marker.map { text(of: $0, &cursor, &output).text }
                    ?? markerText(style.inherited.listStyle, &cursor, &output)
                if isItem {
                    setMarker(label, traits: [], of: &output.builder.top.content)
                } else {
                    DrawnText(text: label, hasCounter: true).draw(style: style, isBefore: true, &cursor, &output)
                }
            }
        }
        if isItem, !hasBullet, style.effects.contains(.picture), output.builder.top.content.label == nil {
            setMarker(picturedMark(style, &cursor) ?? "", traits: [], of: &output.builder.top.content)
        }
        if cursor.cascade.hasPseudoElements, !cursor.element.tag.isVoid, !Self.isQuillMarker(&cursor) {
            drawBefore(style: style, isItem: isItem, &cursor, &output)
        }
        if let editorLabel, isItem, cursor.showsText, output.builder.top.content.label == nil {
            setMarker(editorLabel, traits: [], of: &output.builder.top.content)
        }
    }

    mutating func drawAfter(_ cursor: inout TreeCursor, _ output: inout Transcript) {
        guard cursor.element.hasAfter, let style = afterStyles.popLast() else { return }
        applyCounterChanges(of: style, depth: cursor.depth + 1, &cursor.cascade)
        text(of: style, &cursor, &output).draw(style: style, isBefore: false, &cursor, &output)
    }

    private mutating func drawBefore(style: Style, isItem: Bool, _ cursor: inout TreeCursor, _ output: inout Transcript)
    {
        if let before = cursor.cascade.style(of: .before, parent: style.inherited) {
            applyCounterChanges(of: before, depth: cursor.depth + 1, &cursor.cascade)
            let drawn = text(of: before, &cursor, &output)
            if isItem, output.builder.top.content.label == nil, before.inherited.isSeen, drawn.text.utf8.count <= 40 {
                let isIcon = drawn.text.unicodeScalars.first?.properties.generalCategory == .privateUse
                let mark = isIcon || before.effects.contains(.picture) ? picturedMark(before, &cursor) : nil
                let traits = before.inherited.traits.intersection([.bold, .italic])
                setMarker(mark ?? drawn.text, traits: traits, of: &output.builder.top.content)
            } else {
                drawn.draw(style: before, isBefore: true, &cursor, &output)
            }
        }
        if let after = cursor.cascade.style(of: .after, parent: style.inherited) {
            afterStyles.append(after)
            cursor.element.hasAfter = true
        }
    }

    /// Quill draws an item's label in an empty span, and the item has that label already.
    private static func isQuillMarker(_ cursor: inout TreeCursor) -> Bool {
        cursor.element.editor == .quill && cursor.value(.class)?.spells("ql-ui") == true
    }

    private func picturedMark(_ style: Style, _ cursor: inout TreeCursor) -> String? {
        (Mark(picturedBy: style.effects) ?? IconReader.mark(namedByClassOf: cursor.element.id, in: cursor.tree))?
            .rawValue
    }

    private func setMarker(_ text: String, traits: Traits, of item: inout ItemDraft) {
        guard !text.isEmpty else { return }
        let isKept = text.withBytes(\.hasWording) || TypedLabel.isAnswer(text)
        item.setLabel(Label(isKept ? text : Mark(glyph: text)?.rawValue ?? "•", traits: traits))
    }

    /// `itemStep` is what a list item adds to `list-item`, unless its style increments that counter itself.
    private mutating func applyCounterChanges(of style: Style, itemStep: Int = 0, depth: Int, _ cascade: inout Cascade)
    {
        guard style.counterReset != nil || style.counterIncrement != nil || style.counterSet != nil else {
            if itemStep != 0 { counters.increment(Counters.listItem, by: itemStep, depth: depth) }
            return
        }
        let lists = [style.counterReset, style.counterIncrement, style.counterSet].map { index in
            index.map { cascade.parser.values.counterChanges[Int($0)] } ?? []
        }
        cascade.matcher.steps += lists.joined().count * (1 + counters.count)
        for change in lists[0] { counters.reset(change.counter, to: change.amount, depth: depth) }
        for change in lists[1] { counters.increment(change.counter, by: change.amount, depth: depth) }
        if itemStep != 0, !lists[1].contains(where: { $0.counter == Counters.listItem }) {
            counters.increment(Counters.listItem, by: itemStep, depth: depth)
        }
        for change in lists[2] { counters.set(change.counter, to: change.amount, depth: depth) }
    }

    private func text(of style: Style, _ cursor: inout TreeCursor, _ output: inout Transcript) -> DrawnText {
        let tree = cursor.tree
        var text = ""
        var hasCounter = false
        for item in style.content.map({ cursor.cascade.parser.values.contents[Int($0)] }) ?? []
        where output.generatedBytes + text.utf8.count <= Limits.generatedBytes {
            switch item {
            case .text(let literal):
                text += literal
            case .attribute(let name):
                let found = tree.attributes(of: cursor.element.id).first { tree[$0.name].elementsEqual(name.utf8) }
                text += found.map { tree[$0.value].string } ?? ""
            case .counter(let counter, let separator, let reference):
                let style = counterStyle(reference, &cursor, &output)
                let values = separator == nil ? [counters.value(of: counter)] : counters.values(of: counter)
                text += values.map { style?.text($0) ?? "" }.joined(separator: String(separator?.prefix(20) ?? ""))
                cursor.cascade.matcher.steps += counters.count
                hasCounter = true
            }
        }
        output.generatedBytes += text.utf8.count
        let glyph = text.trimmed.withBytes { style.inherited.symbolFont?.glyph(for: $0) }
        return DrawnText(
            text: Self.tidied(glyph ?? text), hasCounter: hasCounter, hasSpaceBefore: text.first?.isWhitespace == true,
            hasSpaceAfter: text.last?.isWhitespace == true)
    }

    private func markerText(_ reference: CounterStyle.Reference, _ cursor: inout TreeCursor, _ output: inout Transcript)
        -> String
    {
        let number = counters.value(of: Counters.listItem)
        if case .numbering(let numbering) = reference { return numbering.text(number) + "." }
        guard let style = counterStyle(reference, &cursor, &output) else { return "" }
        return Self.tidied(style.prefix + style.text(number) + style.suffix)
    }

    private func counterStyle(
        _ reference: CounterStyle.Reference, _ cursor: inout TreeCursor, _ output: inout Transcript
    ) -> CounterStyle? {
        switch reference {
        case .none: return nil
        case .bullet: return CounterStyle(system: .cyclic, symbols: ["•"], suffix: "")
        case .numbering(let numbering): return CounterStyle(system: .plain(numbering))
        case .named(let index):
            let name = cursor.cascade.parser.values.counterStyleNames[Int(index)]
            if let style = cursor.cascade.parser.values.counterStyles[name] ?? CounterStyle.predefined(name) {
                cursor.cascade.parser.values.counterStyles[name] = style
                return style
            }
            output.findings.add(
                .numberingUnknown, at: cursor.offset,
                "the list style \(name.quoted()) is unknown, so digits are used; check that references to these clauses hold"
            )
            return CounterStyle(system: .plain(.decimal))
        }
    }

    /// Removes the padding that stylesheets add to drawn text.
    private static func tidied(_ text: String) -> String {
        text.printable.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }

    private static func itemCount(of list: NodeID, in tree: SourceTree) -> Int {
        var count = 0
        tree.walk(from: list) { node in
            if tree[node].tag == .li { count += 1 }
            return node == list || ![.li, .ol, .ul].contains(tree[node].tag)
        }
        return count
    }
}
