/// The least that can change: a word, a number, a punctuation mark, or one character of a script without spaces.
///
/// A long notice has a million of these, so a token takes only 16 bytes. `FlatNotice` has its text.
struct Token: Sendable {
    /// Equal for tokens that read alike: the same letters, both struck or both not, with digits at the same height.
    /// A word's is odd, and its upper half is the word's `likeness`.
    let key: Int
    /// Where it ends in the notice's text. It starts, with the white space before it, where the last token ended.
    let end: UInt32
    private let settingAndGap: UInt32

    /// `folded` is the hash of a word in lower case, and `nil` for punctuation.
    init(hash: Int, folded: Int?, end: Int, setting: Int, hasGap: Bool, isSpaced: Bool) {
        key = folded.map { $0 << 32 | hash & 0xFFFF_FFFF | 1 } ?? hash & ~1
        self.end = UInt32(end)
        settingAndGap = UInt32(setting) << 2 | (hasGap ? 2 : 0) | (isSpaced ? 1 : 0)
    }

    /// The index of its `FlatNotice.Setting`.
    var setting: Int { Int(settingAndGap >> 2) }
    /// Whether white space stands before it.
    var hasGap: Bool { settingAndGap & 2 != 0 }
    /// Whether that space matters. Beside Chinese or Thai it may be only the end of a line in the source.
    var isSpaced: Bool { settingAndGap & 1 != 0 }
    var isWord: Bool { key & 1 != 0 }
    /// Equal for words that differ only in ASCII letter case. `nil` for punctuation.
    var likeness: Int? { isWord ? key >> 32 : nil }

    func reads(like other: Token) -> Bool { key == other.key && isSpaced == other.isSpaced }
}

extension ArraySlice<Token> {
    var wordCount: Int { count(where: \.isWord) }
    /// A hash of all the keys.
    var key: Int { reduce(0) { $0.mixed(with: $1.key) } }
}

extension Int {
    /// Extends a hash. Unlike `Hasher` it is the same in every run, and so is the report.
    @inlinable package func mixed(with value: Int) -> Int {
        let product = (self ^ value) &* 0x5851_F42D_4C95_7F2D &+ 1
        return product ^ Int(UInt(bitPattern: product) >> 29)
    }
}
