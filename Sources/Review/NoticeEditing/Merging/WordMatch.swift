import NoticeDiff
import NoticeText
import TextScanning

/// Which letters of a text are still there after counsel's edit. A tag's letters stay or go as one.
struct WordMatch {
    private struct Word {
        let letters: Range<Int>
        let key: Int
        var tag: Spelling.Tag?
    }

    /// The text as it is to read. It has the numbers that the source's tags print now.
    private(set) var letters: [Letter] = []
    /// For each of them, the old letter that it is.
    private(set) var origins: [Int?] = []
    /// The new stretches that say what a tag of the old text prints, by their first letter.
    private(set) var reusedTags: [Int: Spelling.Tag] = [:]
    /// The tags whose own text was edited.
    private(set) var editedTags: [Spelling.Tag] = []

    /// `spare` are the tags of other passages, with their texts, which counsel may have moved here.
    init(
        from old: [Letter], tags: [Spelling.Tag], to new: [Letter], spare: [(tag: Spelling.Tag, letters: [Letter])] = []
    ) {
        let known = tags.map { (tag: $0, letters: Array(old[$0.letters])) } + spare
        let starts = Dictionary(tags.map { ($0.letters.lowerBound, $0) }) { $1 }
        let olds = Self.words(in: old) { start in starts[start].map { ($0, $0.letters.count) } }
        let news = Self.words(in: new) { start in
            let fitting = known.filter { _, text in
                new[start...].starts(with: text) { $0.value == $1.value }
                    && Self.endOfWord(in: new, from: start) <= start + text.count
                    && !(text.last?.isInWord == true && new.dropFirst(start + text.count).first?.isInWord == true)
            }
            return fitting.max { $0.letters.count < $1.letters.count }.map { ($0.tag, $0.letters.count) }
        }
        var matcher = SequenceMatcher(old: olds.map(\.key), new: news.map(\.key))
        let all = Span(old: olds.indices, new: news.indices)
        let equal = matcher.matches(in: all)
        for (number, gap) in all.gaps(around: equal).enumerated() {
            replace(olds[gap.old], in: old, by: news[gap.new], in: new)
            for (before, after) in number < equal.count ? Array(zip(equal[number].old, equal[number].new)) : [] {
                keep(olds[before].letters, of: old, as: new[news[after].letters])
            }
        }
        let kept = Set(origins.compactMap { $0 })
        // A tag that went with the words around it was deleted. If those stayed, its own text was edited.
        editedTags = olds.indices.compactMap { index in
            guard let tag = olds[index].tag, !kept.contains(tag.letters.lowerBound), tag.kind != .clause else {
                return nil
            }
            let near = [
                olds[..<index].last { old[$0.letters.lowerBound].isInWord },
                olds[(index + 1)...].first { old[$0.letters.lowerBound].isInWord },
            ]
            let isMoved = reusedTags.values.contains { $0.range == tag.range }
            return isMoved
                || near.contains { $0.map { !kept.contains($0.letters.lowerBound) } == true }
                    && !Self.survives(tag, of: old, in: self)
                ? nil : tag
        }
    }

    /// Whether most of the words that a tag printed stand among the new letters.
    private static func survives(_ tag: Spelling.Tag, of old: [Letter], in match: WordMatch) -> Bool {
        let fresh = Set(
            zip(match.letters, match.origins).map { $1 == nil && $0.isInWord ? $0 : Letter(value: " ") }.text.words)
        let words = old[tag.letters].map { $0.isInWord ? $0 : Letter(value: " ") }.text.words
        return 2 * words.count(where: fresh.contains) >= max(1, words.count)
    }

    private mutating func keep(_ range: Range<Int>, of old: [Letter], as new: ArraySlice<Letter>) {
        for (origin, letter) in zip(range, new) {
            var kept = old[origin]
            kept.look = letter.look
            letters.append(kept)
            origins.append(origin)
        }
    }

    private mutating func replace(
        _ olds: ArraySlice<Word>, in old: [Letter], by news: ArraySlice<Word>, in new: [Letter]
    ) {
        // The number that a tag prints follows its clause, so another number in its place is no edit.
        if let cited = olds.firstIndex(where: { $0.tag?.kind == .clause }),
            let number = news.firstIndex(where: {
                $0.tag?.kind == .clause || new[$0.letters].contains { $0.value.properties.numericType != nil }
            })
        {
            replace(olds[..<cited], in: old, by: news[..<number], in: new)
            let look = new[news[number].letters.lowerBound].look
            // The label of a heading takes in the mark that ends it.
            let ending = old[olds[cited].letters].last.flatMap { $0.isInWord ? nil : $0.value }
            let endsAlike =
                news.indices.contains(number + 1) && new[news[number + 1].letters.lowerBound].value == ending
            keep(
                olds[cited].letters, of: old,
                as: old[olds[cited].letters].map { Letter(value: $0.value, look: look) }[...])
            return replace(olds[(cited + 1)...], in: old, by: news[(number + (endsAlike ? 2 : 1))...], in: new)
        }
        let gone = olds.flatMap { old[$0.letters] }
        let unseen =
            gone.isEmpty ? letters.last?.unseen ?? [] : gone.reduce(gone[0].unseen) { $0.intersection($1.unseen) }
        let following = olds.isEmpty ? origins.last?.map { $0 + 1 } : nil
        let inherited = following.map { $0 < old.count ? unseen.intersection(old[$0].unseen) : [] } ?? unseen
        for word in news {
            if let tag = word.tag { reusedTags[letters.count] = tag }
            letters += new[word.letters].map {
                Letter(value: $0.value, look: $0.look, unseen: inherited, isClauseNumber: word.tag?.kind == .clause)
            }
            origins += word.letters.map { _ in nil }
        }
    }

    private static func words(in letters: [Letter], tag: (Int) -> (Spelling.Tag, Int)?) -> [Word] {
        var words: [Word] = []
        var start = 0
        while start < letters.count {
            let found = tag(start)
            var end = found.map { start + $0.1 } ?? endOfWord(in: letters, from: start)
            if found == nil, let inner = (start + 1..<end).first(where: { tag($0)?.0.letters.lowerBound == $0 }) {
                end = inner
            }
            words.append(
                Word(
                    letters: start..<end, key: letters[start..<end].reduce(0) { $0.mixed(with: Int($1.value.value)) },
                    tag: found?.0))
            start = end
        }
        return words
    }

    /// A citation such as `4.2(a)` is one word.
    private static func endOfWord(in letters: [Letter], from start: Int) -> Int {
        func value(_ index: Int) -> UInt8 {
            index < letters.count && letters[index].value.isASCII ? UInt8(letters[index].value.value) : 0
        }
        var end = start + 1
        guard letters[start].isInWord else { return end }
        while end < letters.count {
            if letters[end].isInWord || (value(start).isDigit && value(end) == "." && value(end + 1).isDigit) {
                end += 1
            } else if value(start).isDigit, value(end) == "(",
                let close = (end + 2...end + 5).first(where: { value($0) == ")" })
            {
                end = close + 1
            } else {
                break
            }
        }
        return end
    }
}
