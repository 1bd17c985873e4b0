import TextScanning

/// A hash that a term shares with its plural, its possessive and its spelling in capitals.
package enum TermKey {
    static let mostWords = 5
    private static let openers =
        "The A An Any All Each Such This These No If In For Upon Our Its When Unless Except".words.map(of)

    package static func of(_ phrase: String) -> Int { phrase.withBytes(of) }

    static func of(_ phrase: Bytes) -> Int { words(in: phrase).reduce(0, joining) }

    /// The key of each word of a phrase.
    static func words(in phrase: Bytes) -> [Int] {
        var keys: [Int] = []
        var start = 0
        while start < phrase.count {
            let end = phrase.skip(from: start, while: \.isAlphanumeric)
            if end > start { keys.append(ofWord(phrase.part(start..<end))) }
            start = end + 1
        }
        return keys
    }

    /// The key of a phrase with one more word.
    static func joining(_ phrase: Int, _ word: Int) -> Int { word == 0 ? phrase : phrase &* 1_000_003 &+ word }

    /// The key of one word of letters and digits. That of the `s` of a possessive is 0.
    static func ofWord(_ word: Bytes) -> Int {
        var end = word.count
        if end == 1, word[0].lowercased == "s" { return 0 }
        if end > 2, word[end - 1].lowercased == "s", word[end - 2].lowercased != "s" { end -= 1 }
        // "Parties" and "Party", "Taxes" and "Tax".
        if end > 3, word[end - 1].lowercased == "e" { end -= 1 }
        if end > 3, word[end - 1].lowercased.isOne(of: "iy") { end -= 1 }
        var key: UInt64 = 7
        for start in stride(from: 0, to: end, by: 16) {
            // This bit alone puts letters and digits in lower case.
            let bytes = word.part(0..<end).packed(from: start) | 0x2020_2020_2020_2020
            for half in 0..<2 {
                key = (key ^ bytes[half]) &* 0x9E37_79B9_7F4A_7C15
                key ^= key >> 32
            }
        }
        return Int(truncatingIfNeeded: key)
    }

    /// Each stretch of up to five capitalised words. Those that are not whole have another such word beside them.
    package static func phrases(in text: String) -> [(key: Int, text: String, isWhole: Bool)] {
        text.withBytes { text in
            var found: [(Int, String, Bool)] = []
            var words: [Range<Int>] = []
            var index = 0
            while case let start = text.skip(from: index, while: { !$0.isCapital }), start < text.count {
                index = text.capitalisedWords(from: start, into: &words)
                let named = words.dropFirst(words.count > 1 && isOpener(ofWord(text.part(words[0]))) ? 1 : 0)
                for first in named.indices {
                    for last in named[first...].prefix(mostWords) {
                        let phrase = text.part(named[first].lowerBound..<last.upperBound)
                        found.append((of(phrase), phrase.string, first == named.startIndex && last == named.last))
                    }
                }
            }
            return found
        }
    }

    /// Whether a word opens a sentence, and is no part of the term after it.
    static func isOpener(_ word: Int) -> Bool { openers.contains(word) }
}

extension Bytes {
    /// Finds the capitalised words that stand in a row from `start`, and returns where they end.
    func capitalisedWords(from start: Int, into words: inout [Range<Int>]) -> Int {
        words.removeAll(keepingCapacity: true)
        var index = start
        repeat {
            let end = scan(from: index) { bytes, _ in .!((((bytes | 0x20) &- 0x61) .< 26) .| ((bytes &- 0x30) .< 10)) }
            words.append(index..<end)
            index = end + 1
        } while at(index - 1).isOne(of: " -") && at(index).isCapital
        return index - 1
    }

    /// Whether the word that ends at `end` has a capital that it does not owe to opening a sentence.
    func isCapitalised(wordBefore end: Int) -> Bool {
        guard let space = part(0..<end).lastIndex(of: .space) else { return false }
        return at(space + 1).isCapital && at(space - 1).isLetter
    }
}
