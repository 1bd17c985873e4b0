import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Lists, whose items keep the numbers and labels that were typed.
extension TreeFeeder {
    func listTag(of list: CMarkNode) -> Tag {
        if let first = list.firstChild, labelLength(of: first) != nil { return .ol }
        return list.isOrderedList ? .ol : .ul
    }

    mutating func openList(_ node: CMarkNode) {
        let offset = lines.start(of: node.firstLine)
        guard node.isOrderedList else {
            listNumbers.append([])
            return builder.startTag(listTag(of: node), at: offset)
        }
        var numbers = numbers(of: node)
        var attributes: [(AttributeName, String)] = node.usesParentheses ? [(.style, "list-style:none")] : []
        if let (list, text) = numbering(of: node) {
            if let start = list.values["start"].flatMap({ Int32($0) }) {
                numbers = numbers.indices.map { Int(start) + $0 }
            }
            if let type = list.values["type"] { attributes.append((.type, type)) }
            if let style = list.values["style"] { attributes.append((.style, style)) }
            obeyedAttributes.insert(text)
        }
        listNumbers.append(numbers[...])
        builder.startTag(.ol, attributes: attributes, at: offset)
    }

    mutating func openItem(_ node: CMarkNode) {
        let offset = lines.start(of: node.firstLine)
        let text = node.firstChild.flatMap { $0.kind == .paragraph ? $0.firstChild : nil }
        if let length = labelLength(of: node) {
            // The builder finds a label that is in bold or italics by itself.
            builder.startTag(.li, attributes: [(.style, "list-style:none")], at: offset)
            guard let text, text.kind == .text, length > 0, length <= text.literal.count else { return }
            addLabel(text.literal.part(0..<length).string, at: offset)
            consumed = (text, length)
        } else if !listNumbers.isEmpty, let number = listNumbers[listNumbers.count - 1].popFirst() {
            builder.startTag(.li, attributes: [(.value, String(number))], at: offset)
            if node.parent?.usesParentheses == true { addLabel("\(number))", at: offset) }
        } else {
            builder.startTag(.li, at: offset)
        }
    }

    /// Shows the `[x]` or `[ ]` that opens an item as a box.
    mutating func feedTaskBox(opening paragraph: CMarkNode) {
        guard paragraph.previous == nil, paragraph.parent?.kind == .item, let text = paragraph.firstChild,
            text.kind == .text, case let literal = text.literal, literal.has("[ ] ") || literal.has("[x] ")
        else { return }
        addText(literal[1] == .space ? "☐" : "☑")
        consumed = (text, 3)
    }

    private mutating func addLabel(_ label: String, at offset: Int) {
        builder.startTag(.span, attributes: [(.class, ClassName.label)], at: offset)
        addText(label, at: offset)
        builder.endTag(.span)
    }

    private func labelLength(of item: CMarkNode) -> Int? {
        lines.labelLengths.isEmpty ? nil : lines.labelLengths[lines.start(of: item.firstLine)]
    }

    /// CommonMark would renumber a list that was typed 1, 2, 4, and so change what "clause 4" refers to.
    private mutating func numbers(of list: CMarkNode) -> [Int] {
        let items = Array(list.children)
        let numbers = items.map { item in
            withTyped(item) { Int($0.part(0..<$0.skip(from: 0, while: \.isDigit)).string) ?? 0 }
        }
        guard let jump = numbers.indices.dropFirst().first(where: { numbers[$0] != numbers[$0 - 1] + 1 }) else {
            return numbers
        }
        let dates = items.map { item in withTyped(item) { OrdinalDate($0) } }
        if dates.allSatisfy({ $0 == .certain || $0 == .month }) { return numbers }
        let mayBeDates = dates.contains(.certain) || !dates.contains(nil)
        if numbers[0] <= 1, numbers.allSatisfy({ $0 == numbers[0] }), !mayBeDates {
            // One space is too little to be sure of a sub-clause, and too regular here to be a slip.
            if let inner = zip(items, items.dropFirst()).first(where: { min($0.column, $1.column) > items[0].column }) {
                let place = offset(of: inner.0)
                findings.add(
                    .listNumbering, at: place,
                    "these items are numbered along with those above them; indent sub-clauses by two spaces or more, "
                        + "or put all the items in line")
            }
            return Array(numbers[0]..<numbers[0] + numbers.count)
        }
        let place = offset(of: items[jump])
        findings.add(
            .listNumbering, at: place,
            "item \(numbers[jump]) follows item \(numbers[jump - 1]), and the numbers are kept as typed; "
                + "renumber the list if that is a slip"
                + (mayBeDates ? ", or write '1\\.' where a date opens a line" : ""))
        return numbers
    }

    /// kramdown's attributes on the line above or below a list, if they set its numbers, and the node that has them.
    mutating func numbering(of list: CMarkNode) -> (AttributeList, CMarkNode)? {
        guard !masks.isEmpty, list.isOrderedList, !list.usesParentheses else { return nil }
        var paragraphs: [CMarkNode] = []
        if let above = list.previous, above.lastLine + 1 == list.firstLine { paragraphs.append(above) }
        var last = list
        while last.kind == .list || last.kind == .item, let child = last.lastChild { last = child }
        // The line below belongs to the list that it is in line with.
        if withTyped(line: last.lastLine, { $0.skip(from: 0) { $0.isOne(of: " \t>") } }) <= list.column + 1 {
            paragraphs.append(last)
        }
        for paragraph in paragraphs where paragraph.kind == .paragraph {
            guard let text = paragraph.lastChild, text.kind == .text, masks.affects(text.literal),
                !obeyedAttributes.contains(text), text.previous.map({ $0.kind == .softBreak }) ?? true,
                let found = masks.restore(text.literal, keepsEscapeMarks: true).withBytes({ AttributeList(opening: $0) }
                ),
                found.setsNumbers, !found.setsNumbersIndirectly
            else { continue }
            return (found, text)
        }
        return nil
    }
}
