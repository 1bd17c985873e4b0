import NoticeText

/// Finds what happened to words that stayed: their emphasis, their links, and their place in lists and tables.
struct RemarkFinder {
    private static let emphases: [(trait: Traits, name: String)] = [
        (.bold, "bold"), (.italic, "italic"), (.underline, "underlined"), (.highlighted, "highlighted"),
        (.capitals, "in capitals"), (.smallCapitals, "in small capitals"), (.superscript, "raised"),
        (.subscript, "lowered"), (.inserted, "marked as inserted"), (.code, "code"),
    ]

    private let old: FlatNotice
    private let new: FlatNotice
    /// The lists that have a counterpart. One that became plain paragraphs as a whole was only restyled.
    private var oldLists: Set<Int> = []
    private var newLists: Set<Int> = []

    init(_ sides: Sides, kept: [Span]) {
        old = sides.old
        new = sides.new
        for span in kept {
            let before = span.old.compactMap { sides.old.passages[$0].tokens.first.map(sides.old.position) }
            let after = span.new.compactMap { sides.new.passages[$0].tokens.first.map(sides.new.position) }
            guard let oldDepth = before.first?.depth, let newDepth = after.first?.depth else { continue }
            oldLists.formUnion(before.filter { $0.depth != newDepth + 1 }.compactMap(\.list))
            newLists.formUnion(after.filter { $0.depth != oldDepth + 1 }.compactMap(\.list))
        }
    }

    /// The remarks on stretches of equal tokens. Each covers as many neighbouring words as it holds for.
    func remarks(on stretches: [Span], comparesDepth: Bool) -> [Remark] {
        var found: [(remark: Remark, tokens: Range<Int>)] = []
        var open: [Int] = []
        for stretch in stretches {
            var offset = 0
            while offset < stretch.new.count {
                let before = stretch.old.lowerBound + offset
                let after = stretch.new.lowerBound + offset
                let count = lengthOfRun(old: before, new: after, atMost: stretch.new.count - offset)
                offset += count
                // An edit in the middle of a passage does not make a second remark of its new depth or column.
                open = differences(old: before, new: after, comparesDepth: comparesDepth).map { remark in
                    let earlier = open.first { found[$0].remark == remark }
                    let isInline = remark.kind == .emphasis || remark.kind == .link
                    guard let earlier, !isInline || found[earlier].tokens.upperBound == after else {
                        found.append((remark, after..<after + count))
                        return found.count - 1
                    }
                    found[earlier].tokens = found[earlier].tokens.lowerBound..<after + count
                    return earlier
                }
            }
        }
        return found.compactMap { remark, tokens in
            let text = new.words(of: tokens)
            // Whether a comma is inside or outside the bold words before it is an accident of typing.
            let isInline = remark.kind == .emphasis || remark.kind == .link
            if isInline, text.allSatisfy({ $0.isPunctuation || $0 == " " }) { return nil }
            return Remark(kind: remark.kind, text: text, old: remark.old, new: remark.new)
        }
    }

    /// The words of plain text that stand at another distance from those before, as when a mark changes column.
    func remarksOnSpacing(in stretches: [Span]) -> [Remark] {
        stretches.flatMap { zip($0.old, $0.new) }.compactMap { before, after in
            let gaps = [old.gap(before: before), new.gap(before: after)]
            guard gaps[0] != gaps[1], !gaps.contains(where: { $0.contains("\n") }),
                gaps.contains(where: { $0.count > 2 || $0.contains("\t") })
            else { return nil }
            return Remark(kind: .spacing, text: new.words(of: after..<after + 1))
        }
    }

    /// How many tokens from these two on share a setting on each side.
    private func lengthOfRun(old before: Int, new after: Int, atMost limit: Int) -> Int {
        var count = 1
        while count < limit, old.tokens[before + count].setting == old.tokens[before].setting,
            new.tokens[after + count].setting == new.tokens[after].setting
        {
            count += 1
        }
        return count
    }

    private func differences(old before: Int, new after: Int, comparesDepth: Bool) -> [Remark] {
        var remarks: [Remark] = []
        func add(_ kind: Remark.Kind, _ old: String?, _ new: String?) {
            remarks.append(Remark(kind: kind, text: "", old: old, new: new))
        }
        let was = old.position(of: before)
        let now = new.position(of: after)
        if let first = was.slot, let second = now.slot, !first.isSame(as: second) {
            add(.column, first.description, second.description)
        }
        if comparesDepth, changesDepth(from: was, to: now) { add(.depth, String(was.depth), String(now.depth)) }
        if was.role != now.role {
            add(.role, was.role.rawValue, now.role.rawValue)
        } else if let first = was.heading, let second = now.heading, first.level != second.level,
            first.rank != second.rank
        {
            add(.role, "heading of level \(first.level)", "heading of level \(second.level)")
        }

        let oldFormat = old.format(of: before)
        let newFormat = new.format(of: after)
        var changed = oldFormat.traits.symmetricDifference(newFormat.traits)
        if was.role.isBold != now.role.isBold { changed.remove(.bold) }
        if old.settings[old.tokens[before].setting].innerFormat != new.settings[new.tokens[after].setting].innerFormat {
            add(.emphasis, nil, nil)
        } else if !changed.isEmpty {
            for (trait, name) in Self.emphases where changed.contains(trait) {
                if newFormat.traits.contains(trait) { add(.emphasis, nil, name) } else { add(.emphasis, name, nil) }
            }
        }
        if oldFormat.link?.destination != newFormat.link?.destination {
            if let address = oldFormat.link?.destination?.address { add(.link, address, nil) }
            if let address = newFormat.link?.destination?.address { add(.link, nil, address) }
        }
        return remarks
    }

    private func changesDepth(from was: Nesting, to now: Nesting) -> Bool {
        // Inside a cell, a plain list and lines that were broken by hand read alike.
        if was.slot != nil || now.slot != nil { return max(1, was.depth) != max(1, now.depth) }
        if was.depth == now.depth + 1, let list = was.list { return oldLists.contains(list) }
        if now.depth == was.depth + 1, let list = now.list { return newLists.contains(list) }
        return was.depth != now.depth
    }
}
