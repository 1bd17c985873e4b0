import TextScanning

/// Reading which text a reference says that its clause is in.
extension MentionScanner {
    private static let mostNameWords = 10

    /// Reads what follows the numbers. "of Section 4" and "of Schedule 1" become part of each of them.
    mutating func readHome(of group: inout [Mention], extendsText: Bool) -> Mention.Home? {
        let isInCapitals = text.part(group[0].range).prefix(3).allSatisfy(\.isCapital)
        for _ in 0..<4 {
            var word = nextWord(from: index)
            // "et seq." and "et suivants" only widen the reference.
            if text.part(word).spells("et"), case let next = nextWord(from: word.upperBound),
                roles(next).contains(.filler)
            {
                word = next
            }
            while roles(word).contains(.filler) {
                word = nextWord(from: word.upperBound + (text.at(word.upperBound) == "." ? 1 : 0))
            }
            if roles(word).contains(.hereof) { return .thisNotice }
            if roles(word).contains(.thereof) { return .elsewhere }
            // German says "dieser Bedingungen" without a word for "of".
            if roles(word).contains(.this), text.part(word).has("dies") { return home(afterThis: word) }
            if text.part(word).spells("in"), case let article = nextWord(from: word.upperBound),
                roles(article).contains(.the),
                case let noun = nextWord(from: article.upperBound), text.at(noun.lowerBound).isCapital,
                roles(noun).contains(.document) || Self.isAcronym(text.part(noun)), !isInCapitals
            {
                return name(at: noun.lowerBound)
            }
            guard roles(word).contains(.of) else { return isInCapitals ? nil : statute(at: word.lowerBound) }
            repeat {
                word = nextWord(from: word.upperBound)
            } while roles(word).contains { $0 == .the || $0 == .of }
            let isThis = roles(word).contains(.this)
            index = isThis ? nextWord(from: word.upperBound).lowerBound : word.lowerBound
            guard let unit = readUnit(), unit.rank <= .paragraph, let number = readNumber(after: unit) else {
                index = word.lowerBound
                return isThis ? home(afterThis: word) : name(at: word.lowerBound)
            }
            for item in group.indices { group[item].place(in: unit, number) }
            if extendsText { group[0].range = group[0].range.lowerBound..<index }
            // A title after the larger unit is that unit's, and says nothing of the smaller.
            let open = text.skipSpaces(from: index)
            if text.at(open) == "(", let close = text.cut(at: open + 120).index(of: ")", from: open) {
                index = close + 1
            }
            group[group.count - 1].direction = readDirection() ?? group[group.count - 1].direction
        }
        return nil
    }

    /// The text that stands before a reference, as in "17 U.S.C. § 512" or "Privacy Policy, Section 3".
    func homeNamed(before start: Int) -> Mention.Home? {
        var end = text.word(before: start).upperBound
        let isBracketed = text.at(end - 1) == "("
        let hasComma = text.at(end - 1) == "," || isBracketed
        if hasComma { end = text.word(before: end - 1).upperBound }
        // The year of an act or the number of a title or a regulation comes between its name and the reference.
        while text.at(end - 1).isDigit || text.at(end - 1) == "/" { end -= 1 }
        end = text.word(before: end).upperBound
        let first = (text.part(0..<end).suffix(24).lastIndex { $0.isSpace || $0 == "(" } ?? -1) + 1
        guard end - first <= 24 else { return nil }
        let token = text.part(first..<end)
        let isInCapitals = text.part(from: start).prefix(3).allSatisfy(\.isCapital)
        // "U.S.C." and "Cal. Civ. Code" are law, but "…in the USA. Section 4 applies" is two sentences.
        if token.at(token.count - 1) == "." {
            let isInitials = token.count(where: { $0 == "." }) > 2 || text.has("§", at: start)
            return isInitials && token.at(0).isCapital ? .elsewhere : nil
        }
        let roles = LegalWords.roles(of: token)
        let isOwn = LegalWords.roles(of: text.part(text.word(before: first))).contains(.this)
        if isOwn || isInCapitals || !token.at(0).isCapital { return nil }
        if roles.contains(.law) || (Self.isAcronym(token) && token.allSatisfy { $0.isCapital || $0 == "-" }) {
            return .elsewhere
        }
        guard roles.contains(.document) else { return nil }
        var nameStart = first
        while case let word = text.word(before: nameStart), !word.isEmpty, end - word.lowerBound < 80,
            text[word.lowerBound].isCapital || self.roles(word).contains(.of), !self.roles(word).contains(.the)
        {
            nameStart = word.lowerBound
        }
        // "Except as stated in the Agreement, Section 5 applies" names no other text.
        return hasComma && nameStart == first ? nil : .named(text.part(nameStart..<end).string)
    }

    /// Whether a word has several capitals, as GDPR, BGB and MarkenG have.
    static func isAcronym(_ word: Bytes) -> Bool {
        (2...12).contains(word.count) && word[0].isCapital && word.count(where: \.isCapital) >= 2
            && !word.contains(.space) && (word[word.count - 1].isCapital || word[1].isCapital)
    }

    private func roles(_ word: Range<Int>) -> [LegalWords.Role] { LegalWords.roles(of: text.part(word)) }

    /// The next word, past white space and the apostrophe of "l'article".
    private func nextWord(from start: Int) -> Range<Int> {
        let apostrophe = text.at(start) == "'" ? 1 : text.has("’", at: start) ? 3 : 0
        return text.word(at: text.skipSpaces(from: start + apostrophe))
    }

    private func home(afterThis word: Range<Int>) -> Mention.Home {
        let noun = nextWord(from: word.upperBound)
        // "Section 5 of this Act" is a quotation from the act.
        if roles(noun).contains(.law), !text.part(noun).has("rule"), !text.part(noun).has("code") { return .elsewhere }
        guard let rank = LegalWords.unit(text.part(noun))?.rank, !roles(noun).contains(.document) else {
            return .thisNotice
        }
        return rank <= .division ? .thisPart : .thisClause
    }

    /// A law that is named straight after the number, as in "Article 6 GDPR" or "Section 2 Data Protection Act".
    private func statute(at start: Int) -> Mention.Home? {
        let word = text.word(at: text.at(start) == "(" ? start + 1 : start)
        if Self.isAcronym(text.part(word)) || text.has("u.s.c", at: start) { return .elsewhere }
        return text.at(start).isCapital && name(at: start) == .elsewhere ? .elsewhere : nil
    }

    /// The name that starts at `start`, or `nil` if ordinary words do, as in "notice under Section 9 of any change".
    private func name(at start: Int) -> Mention.Home? {
        let quoted = ClauseTitle.quotation(opening: text.part(from: start))
        let first = start + (quoted?.inner.lowerBound ?? 0)
        var word = text.word(at: first)
        if word.isEmpty { return text.at(first).isDigit ? .elsewhere : nil }
        var end: Int?
        for count in 0..<Self.mostNameWords where !word.isEmpty {
            let own = roles(word)
            let isNoun = own.contains(.law) || own.contains(.document)
            let ending = text.part(word).string.lowercased()
            if own.contains(.law) || ["gesetz", "gesetzes", "verordnung"].contains(where: ending.hasSuffix) {
                return .elsewhere
            }
            if text.startsSentence(at: word.lowerBound) || (isNoun && count < 3) {
                end = word.upperBound
            } else if end != nil, !own.contains(.of), !own.contains(.the) || count == 0, !text.part(word).spells("and")
            {
                // A French or Spanish title has one capital: "Politique de confidentialité".
                if LegalWords.roles(of: text.part(text.word(before: word.lowerBound))).contains(.of) {
                    end = word.upperBound
                }
                break
            } else if end == nil, count >= 1 {
                break
            }
            word = nextWord(from: word.upperBound)
        }
        return end.map { .named(text.part(first..<$0).singleSpaced) }
    }
}

extension Mention {
    /// Makes "paragraph (b)" into "paragraph (b) of Section 4".
    fileprivate mutating func place(in larger: LegalWords.Unit, _ number: Citation) {
        if larger.rank <= .division {
            if part == nil || larger.rank == .attachment && !citation.counters.isEmpty {
                part = "\(larger.name) \(number.key)"
            }
            unit = unit ?? larger
            return
        }
        // "Section 4.2 of Article 4" repeats the article.
        let repeats =
            citation.counters.count > 1 && !citation.counters[0].isBracketed && !citation.counters[1].isBracketed
        // "Paragraph 3 of Section 4" is Section 4(3), whether or not that paragraph has a number.
        if !repeats, unit?.rank == .paragraph, !citation.counters.isEmpty { citation.counters[0].isBracketed = true }
        if !repeats { citation.counters = number.counters + citation.counters }
        unit = larger
    }
}
