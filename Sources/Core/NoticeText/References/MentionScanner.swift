import TextScanning

/// Finds the references in one line. It knows their grammar, and nothing of the notice's clauses.
///
///     reference = ["this"] item { ("," | "and" | "to" | "–") item } { home }
///     item      = [unit] number { [","] smaller-unit number } [title] ["above" | "below"]
///     home      = "of" (unit number | "this" noun | name) | acronym | "hereof"
struct MentionScanner {
    /// No real list is longer, and the bound keeps the search linear.
    private static let mostItems = 200

    let text: Bytes
    var index = 0

    /// The references from `start` on.
    static func mentions(in text: Bytes, from start: Int) -> [Mention] {
        var found: [Mention] = []
        var done = start
        var next = start
        while true {
            // Most numbers follow a space. The others follow a character that is not ASCII, such as § or a no-break space.
            next = text.scan(from: next) { bytes, following in
                let isNumber = ((following .>= 0x30) .& (following .<= 0x39)) .| (following .== 0x28)
                let isCapital = (following .>= 0x41) .& (following .<= 0x5A)
                return (((bytes .<= 0x20) .| (bytes .>= 0x80)) .& (isNumber .| isCapital))
                    .| ((bytes .== 0x2E) .& isNumber)
            }
            next += 1
            guard next < text.count else { return found }
            // A capital is a number only if no small letter follows it.
            if text.at(next + 1).isLetter, !text[next].isDigit, text[next] != "(", !text[next + 1].isCapital {
                continue
            }
            guard var scanner = MentionScanner(text, numberAt: next), scanner.index >= done else { continue }
            let group = scanner.readGroup()
            guard !group.isEmpty else { continue }
            found += group
            done = scanner.index
            next = max(next, done - 1)
        }
    }

    /// Starts at the unit before a number, or at a number in brackets that has none.
    private init?(_ text: Bytes, numberAt start: Int) {
        self.text = text
        var word = text.word(before: start)
        // Only an abbreviation has a full stop. After "this section." a new sentence starts.
        if word.isEmpty, text.at(word.lowerBound - 1) == ".", case let short = text.word(before: word.lowerBound - 1),
            short.count <= 5
        {
            word = short
        }
        if let unit = LegalWords.unit(text.part(word)), unit.rank <= .paragraph, unit.rank != .division {
            index = word.lowerBound
        } else if CounterGrammar.cited.endOfBrackets(in: text, from: start) != nil {
            index = start
        } else {
            return nil
        }
    }

    private mutating func readGroup() -> [Mention] {
        let start = index
        guard let first = readItem(after: nil) else { return [] }
        var group = [first]
        while group.count < Self.mostItems {
            let end = index
            guard readConnector(), let item = readItem(after: group[group.count - 1]) else {
                index = end
                break
            }
            group.append(item)
        }
        let stated = readHome(of: &group, extendsText: group.count == 1)
        // Without a unit, only "above", "below" or "of Section 4" shows that "(a)" is a reference.
        guard group.contains(where: { $0.unit != nil || $0.direction != nil }) else { return [] }
        group[0].isThis = LegalWords.roles(of: text.part(text.word(before: start))).contains(.this)
        let home = stated ?? homeNamed(before: start)
        for item in group.indices where !group[item].isThis && group[item].home == .unstated {
            group[item].home = home ?? .unstated
        }
        return group
    }

    private mutating func readItem(after previous: Mention?) -> Mention? {
        let start = index
        let unit = readUnit().flatMap { $0.rank <= .paragraph ? $0 : nil }
        if unit == nil { index = start }
        if unit != nil || previous?.home == .elsewhere, let end = endOfCodeNumber() {
            index = end
            return Mention(
                range: start..<end, unit: unit ?? previous?.unit, citation: Citation(counters: []), home: .elsewhere)
        }
        guard let citation = readNumber(after: unit ?? previous?.unit) else { return nil }
        var item = Mention(range: start..<index, unit: unit ?? previous?.unit, citation: citation)
        if unit == nil, let previous {
            guard continueList(&item, after: previous) else { return nil }
        } else if unit == nil, !citation.counters[0].isBracketed {
            return nil
        }
        if let unit = item.unit, unit.rank <= .division, item.part == nil {
            item.part = "\(unit.name) \(citation.key)"
            item.citation.counters = []
        }
        narrow(&item)
        item.direction = readDirection()
        if item.unit != nil { item.title = readTitle() }
        item.direction = item.direction ?? readDirection()
        return item
    }

    /// The end of a number that only codes of law have, such as "L. 217-4", "R211-3", "F-13" or "1231-1".
    private func endOfCodeNumber() -> Int? {
        var start = index
        if text.at(start).isCapital, text.at(start + 1) == "-", text.at(start + 2).isDigit {
            return text.skip(from: start + 2) { $0.isDigit || $0 == "." }
        }
        if text.at(start).isCapital { start = text.skipSpaces(from: text.at(start + 1) == "." ? start + 2 : start + 1) }
        let digits = text.skip(from: start, while: \.isDigit)
        let isHyphenated = text.at(digits) == "-" && text.at(digits + 1).isDigit
        let isCode = digits - start >= 3 || (isHyphenated && start > index && digits > start)
        guard isCode, start > index || isHyphenated else { return nil }
        return text.skip(from: digits) { $0.isDigit || $0 == "-" }
    }

    /// Completes a number that has no unit of its own, or gives false if it is not part of the list.
    private func continueList(_ item: inout Mention, after previous: Mention) -> Bool {
        let counters = item.citation.counters
        let word = text.word(at: text.skipSpaces(from: index))
        let roles = LegalWords.roles(of: text.part(word))
        let endsPhrase = (word.isEmpty && !text.at(index).isOne(of: "%-/")) || roles.contains { $0 != .the }
        if !previous.citation.counters.isEmpty { item.part = previous.part }
        if counters[0].isBracketed {
            // In "4(a)(i) and (b)", the (b) takes the place of the last counter of its style.
            let earlier = previous.citation.counters
            let style = counters[0].likelyStyle
            let level =
                earlier.lastIndex { $0.isBracketed && $0.likelyStyle == style }
                ?? earlier.lastIndex { $0.isBracketed && $0.likelyStyle.flatMap(counters[0].value) != nil }
            guard let level else { return false }
            item.citation.counters = earlier[..<level] + counters
            item.isDoubtful = !endsPhrase
            return true
        }
        let earlier = previous.citation.counters.first?.text ?? previous.part?.words.last ?? ""
        guard earlier.utf8.first?.isDigit == counters[0].text.utf8.first?.isDigit, previous.unit != nil else {
            return false
        }
        // "Section 5, 30 days after" is no list.
        item.isDoubtful = !endsPhrase && previous.unit?.isPlural != true
        return endsPhrase || counters.count > 1 || (previous.unit?.isPlural == true && !followsComma(item.range))
    }

    private func followsComma(_ range: Range<Int>) -> Bool {
        text.at(text.word(before: range.lowerBound).upperBound - 1) == ","
    }

    /// Reads what narrows a number, as in "Article II, Section 1" and "§ 5 Abs. 2 lit. a".
    private mutating func narrow(_ item: inout Mention) {
        var rank = item.unit?.rank ?? .sentence
        while true {
            let end = index
            index = text.skipSpaces(from: text.at(index) == "," ? index + 1 : index)
            guard let unit = readUnit(), unit.rank > rank,
                !unit.isPlural || rank <= .article || unit.rank >= .paragraph,
                let number = readNumber(after: unit)
            else {
                index = end
                return
            }
            rank = unit.rank
            item.range = item.range.lowerBound..<index
            if rank == .division || rank == .sentence { continue }
            // "Article 4, Section 4.2" repeats the article.
            let repeats = number.counters.count > 1 && !number.counters[1].isBracketed
            var counters = number.counters
            // "Article 6, paragraph 1" is Article 6(1).
            if !repeats, item.citation.counters.first?.likelyStyle == .decimal { counters[0].isBracketed = true }
            item.citation.counters = (repeats ? [] : item.citation.counters) + counters
        }
    }

    mutating func readUnit() -> LegalWords.Unit? {
        let word = text.word(at: index)
        guard let unit = LegalWords.unit(text.part(word)) else { return nil }
        let isShort = word.count <= 6 && word.count < unit.name.utf8.count
        index = text.skipSpaces(from: word.upperBound + (isShort && text.at(word.upperBound) == "." ? 1 : 0))
        return unit
    }

    mutating func readNumber(after unit: LegalWords.Unit?) -> Citation? {
        guard var (citation, end) = Citation.read(in: text, at: index) else { return nil }
        let first = citation.counters[0]
        let isSmallLetter = !first.isBracketed && text[index].isLetter && !text[index].isCapital
        if isSmallLetter {
            // "Schedule a call" and "this section i think" have no number, but "lit. a" and "paragraph a)" have.
            guard unit?.rank == .point || text.at(end) == ")" || citation.counters.count > 1 else { return nil }
            citation.counters[0].isBracketed = true
        }
        if text[index].isLetter, text.at(end).isOne(of: "'&") || text.has("’", at: end) { return nil }
        if isSmallLetter, text.at(end) == ")" { end += 1 }
        // "Article 49 b)" has its point after a space.
        if text.at(end) == .space, text.at(end + 1).isLetter, text.at(end + 2) == ")", !isSmallLetter {
            citation.counters.append(Counter(text: text.part(end + 1..<end + 2).string, isBracketed: true))
            end += 3
        }
        // A number that runs into a word, as in "3.2below", was not read whole.
        if text.at(end) == ".", text.at(end + 1).isDigit { return nil }
        index = end
        return citation
    }

    private mutating func readConnector() -> Bool {
        var next = text.skipSpaces(from: index)
        let isDash = text.at(next) == "-" || text.has("–", at: next) || text.has("—", at: next)
        var hasConnector = isDash || text.at(next) == ","
        if hasConnector { next = text.skipSpaces(from: next + text.scalar(at: next).length) }
        while case let word = text.word(at: next), LegalWords.roles(of: text.part(word)).contains(.and),
            word.count > 1 || !text.at(next).isCapital
        {
            hasConnector = true
            next = text.skipSpaces(from: word.upperBound + (text.at(word.upperBound).isOne(of: "/.") ? 1 : 0))
        }
        index = next
        return hasConnector
    }

    mutating func readDirection() -> Mention.Direction? {
        let start = text.skipSpaces(from: text.at(index) == "," ? index + 1 : index)
        let isBracketed = text.at(start) == "("
        let word = text.word(at: isBracketed ? start + 1 : start)
        let roles = LegalWords.roles(of: text.part(word))
        guard roles.contains(.above) || roles.contains(.below) else { return nil }
        // "above the limit" and "below 18" point at no clause.
        let next = text.skipSpaces(from: word.upperBound)
        let nextRoles = LegalWords.roles(of: text.part(text.word(at: next)))
        guard !text.at(next).isDigit, !text.at(next).isOne(of: "$"), !nextRoles.contains(.the) else { return nil }
        index = word.upperBound + (isBracketed && text.at(word.upperBound) == ")" ? 1 : 0)
        return roles.contains(.above) ? .above : .below
    }

    /// Reads a title in brackets. One that other punctuation sets off is only looked at, as it may be the next sentence.
    private mutating func readTitle() -> ClauseTitle? {
        var start = text.skipSpaces(from: index)
        let near = text.cut(at: start + 160)
        if text.at(start) == "(", let close = near.index(of: UInt8(ascii: ")"), from: start) {
            let inner = text.part(start + 1..<close).trimmed
            // A bracket that holds a reference of its own is read in its turn, and so is the next point of a list.
            let holdsNumber =
                inner.contains { $0.isDigit || $0 == "(" } || Citation.read(in: inner, at: 0)?.end == inner.count
            guard !holdsNumber, !Self.isAcronym(inner) else { return nil }
            index = close + 1
            if let quoted = ClauseTitle.quotation(opening: inner) {
                return ClauseTitle(inner.part(quoted.inner).string)
            }
            return inner.startsSentence(at: 0)
                ? ClauseTitle(inner.string, isMarked: ClauseTitle.isInTitleCase(inner)) : nil
        }
        if text.at(start).isOne(of: ",.:-") || text.has("–", at: start) || text.has("—", at: start) {
            start = text.skipSpaces(from: start + text.scalar(at: start).length)
        }
        let rest = near.part(from: min(start, near.count))
        if let quoted = ClauseTitle.quotation(opening: rest) {
            index = start + quoted.end
            return ClauseTitle(rest.part(quoted.inner).string)
        }
        let phrase = rest.part(0..<rest.skip(from: 0) { !$0.isOne(of: ",.;:()") })
        return !phrase.isEmpty && ClauseTitle.isInTitleCase(phrase) ? ClauseTitle(phrase.string) : nil
    }
}
