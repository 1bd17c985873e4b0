import NoticeText
import TextScanning

/// How often each capitalised word or phrase stands in a notice.
struct TermUses {
    /// Capitalised words in a row, with no other before or after them.
    struct Phrase {
        let key: Int
        let line: Int
        /// From the start of its line.
        let range: Range<Int>
        let followsArticle: Bool
    }

    /// What is known of a defined term, or of a phrase that is used like one.
    struct Tally {
        /// A part of a longer phrase counts too.
        var count = 0
        var afterArticles = 0
        /// Whether it is defined, or is the name of a thing.
        var isExplained = false
    }

    /// The first use of each phrase that is used as a term is: in a sentence, and in neither a heading, a link nor
    /// emphasis. Those that are explained are left out.
    private(set) var strays: [Phrase] = []
    /// In ascending order, each once.
    private var keys: [Int] = []
    private var tallies: [Tally] = []

    init(_ notice: NoticeLines, defining known: [Int]) {
        let found = Capitals(in: notice)
        for key in (known + found.phrases.map(\.key)).sorted() where key != keys.last { keys.append(key) }
        tallies = keys.map { _ in Tally() }
        // Most keys are of words that only open a sentence. A table by a key's last bits drops those without a search.
        var isWanted = [Bool](repeating: false, count: 4096)
        for key in keys { isWanted[key & 4095] = true }
        for key in found.keys where isWanted[key & 4095] {
            if let index = index(of: key) { tallies[index].count += 1 }
        }
        for key in known + found.names where isWanted[key & 4095] {
            if let index = index(of: key) { tallies[index].isExplained = true }
        }
        var isListed = tallies.map(\.isExplained)
        for phrase in found.phrases {
            guard let index = index(of: phrase.key) else { continue }
            if phrase.followsArticle { tallies[index].afterArticles += 1 }
            if !isListed[index] { strays.append(phrase) }
            isListed[index] = true
        }
    }

    subscript(key: Int) -> Tally { index(of: key).map { tallies[$0] } ?? Tally() }

    private func index(of key: Int) -> Int? {
        let index = keys.partitioningIndex { $0 >= key }
        return index < keys.count && keys[index] == key ? index : nil
    }
}

/// The capitalised words of a notice, in reading order.
private struct Capitals {
    /// Of each word, and of each stretch of such words in a row.
    private(set) var keys: [Int] = []
    private(set) var phrases: [TermUses.Phrase] = []
    /// The keys of the phrases that are set off as the names of things.
    private(set) var names: [Int] = []
    /// The words in hand, and the key of each.
    private var words: [Range<Int>] = []
    private var wordKeys: [Int] = []

    init(in notice: NoticeLines) {
        keys.reserveCapacity(notice.text.count / 16)
        notice.scan { bytes, _ in
            (bytes &- 0x41) .< 26
        } _: { passage, start in
            let end = passage.text.capitalisedWords(from: start, into: &words)
            guard !passage.text.at(start - 1).isAlphanumeric else { return end }
            let followsArticle = passage.text.has("the ", at: start - 4)
            if words.count == 1, !followsArticle {
                keys.append(TermKey.ofWord(passage.text.part(start..<end)))
            } else {
                addWords(in: passage, followsArticle: followsArticle)
            }
            return end
        }
    }

    private mutating func addWords(in passage: Passage, followsArticle: Bool) {
        let text = passage.text
        wordKeys.removeAll(keepingCapacity: true)
        for word in words { wordKeys.append(TermKey.ofWord(text.part(word))) }
        for first in words.indices {
            var key = 0
            for word in first..<min(words.count, first + TermKey.mostWords) {
                key = TermKey.joining(key, wordKeys[word])
                keys.append(key)
            }
        }
        let first = words.count > 1 && TermKey.isOpener(wordKeys[0]) ? 1 : 0
        guard words.count - first <= TermKey.mostWords else { return }
        let (start, end) = (words[first].lowerBound, words[words.count - 1].upperBound)
        let key = (first..<words.count).reduce(0) { TermKey.joining($0, wordKeys[$1]) }
        let span = passage.span(at: start)
        let isCaption = words[0].lowerBound < 12 && (end + 1 >= text.count || text[end].isOne(of: ".:"))
        // "Terms" in "Terms of Service" is only the start of a name, and "Service" is only its end.
        let goesOn =
            (text.has(" of ", at: end) && text.at(end + 4).isCapital)
            || (text.has(" & ", at: end) && text.at(end + 3).isCapital)
            || (text.has(" of ", at: start - 4) && text.isCapitalised(wordBefore: start - 4))
        if passage.line.isHeading || !span.traits.isDisjoint(with: [.bold, .italic, .code]) || span.isLinked
            || isCaption
        {
            names.append(key)
        } else if !goesOn, text.part(start..<end).contains(where: { $0.isLetter && !$0.isCapital }) {
            phrases.append(
                TermUses.Phrase(
                    key: key, line: passage.number, range: start..<end,
                    followsArticle: followsArticle || (first == 1 && text.part(words[0]).spells("the"))))
        }
    }
}
