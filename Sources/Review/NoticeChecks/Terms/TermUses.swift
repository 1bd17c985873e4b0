import NoticeText
import TextScanning

/// How often each capitalised word or phrase stands in a notice.
struct TermUses {
    /// Capitalised words in a row, with no other before or after them.
    struct Phrase {
        let key: Int
        let line: Int
        /// In the text of the whole notice.
        let range: Range<Int>
        let followsArticle: Bool
    }

    /// By key, for each defined term and each of `phrases`. A part of a longer phrase counts too.
    private(set) var counts: [Int: Int] = [:]
    /// Those that are used as a term is: in a sentence, and in neither a heading, a link nor emphasis.
    private(set) var phrases: [Phrase] = []
    /// The keys of the others, which are the names of things.
    private(set) var names: Set<Int> = []

    private var keys: [Int] = []

    init(_ notice: NoticeLines, defining known: Set<Int>) {
        var words: [Range<Int>] = []
        notice.scan { bytes, _ in
            (bytes &- 0x41) .< 26
        } _: { passage, start in
            let end = passage.text.capitalisedWords(from: start, into: &words)
            guard !passage.text.at(start - 1).isAlphanumeric else { return end }
            if words.count == 1, !passage.text.has("the ", at: start - 4) {
                keys.append(TermKey.extending(0, by: passage.text.part(words[0])))
            } else {
                add(words[...], in: passage)
            }
            return end
        }
        // Most keys are of words that only open a sentence. A table by a key's last bits drops those without hashing them.
        var isWanted = [Bool](repeating: false, count: 4096)
        for key in known { isWanted[key & 4095] = true }
        for phrase in phrases { isWanted[phrase.key & 4095] = true }
        for key in keys where isWanted[key & 4095] { counts[key, default: 0] += 1 }
    }

    private mutating func add(_ all: ArraySlice<Range<Int>>, in passage: Passage) {
        let text = passage.text
        for first in all.indices {
            var key = 0
            for word in first..<min(all.endIndex, first + TermKey.mostWords) {
                key = TermKey.extending(key, by: text.part(all[word]))
                keys.append(key)
            }
        }
        var followsArticle = text.has("the ", at: all[0].lowerBound - 4)
        let isOpened = all.count > 1 && TermKey.isOpener(text.part(all[0]))
        let words = all.dropFirst(isOpened ? 1 : 0)
        followsArticle = followsArticle || (isOpened && text.part(all[0]).spells("the"))
        guard words.count <= TermKey.mostWords, let start = words.first?.lowerBound, let end = words.last?.upperBound
        else { return }
        let key = words.reduce(0) { TermKey.extending($0, by: text.part($1)) }
        let format = passage.line.format(at: start).format
        let isCaption = all[0].lowerBound < 12 && (end + 1 >= text.count || text[end].isOne(of: ".:"))
        // "Terms" in "Terms of Service" is only the start of a name, and "Service" is only its end.
        let goesOn =
            (text.has(" of ", at: end) && text.at(end + 4).isCapital)
            || (text.has(" & ", at: end) && text.at(end + 3).isCapital)
            || (text.has(" of ", at: start - 4) && text.isCapitalised(wordBefore: start - 4))
        if passage.line.heading != nil || !format.traits.isDisjoint(with: [.bold, .italic, .code]) || format.link != nil
            || isCaption
        {
            names.insert(key)
        } else if !goesOn, text.part(start..<end).contains(where: { $0.isLetter && !$0.isCapital }) {
            let offset = passage.line.range.lowerBound
            phrases.append(
                Phrase(
                    key: key, line: passage.number, range: offset + start..<offset + end, followsArticle: followsArticle
                ))
        }
    }
}
