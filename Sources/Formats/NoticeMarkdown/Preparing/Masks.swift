import NoticeText
import TextScanning

/// Text that libcmark must not interpret, and the tokens that stand for it while libcmark parses.
///
/// Tokens are made of private-use characters, and a real one is itself masked. Every literal is restored, code
/// included, so masking needs no knowledge of where in the Markdown it is.
struct Masks {
    /// Follows each backslash escape that matters to us, since libcmark does not say what was escaped. It is
    /// punctuation, like the escaped character, so emphasis around it is read the same. A real one is doubled.
    static var escapeMark: StaticString { "\u{2E19}" }
    static var tokenStart: StaticString { "\u{F8F0}" }
    static var tokenEnd: StaticString { "\u{F8F1}" }
    /// Makes a footnote's definition a list item, whose later paragraphs are indented by four.
    static var footnotePrefix: StaticString { "+   " }

    private var originals: [[UInt8]] = []
    private var indices: [[UInt8]: Int] = [:]
    private var isRestored: [Bool] = []
    var hasEscapeMarks = false
    var hasFootnotes = false
    /// Whether attributes follow a square bracket, as in pandoc's `[text]{.underline}`.
    var hasSpans = false
    /// The reference definitions that do not look like addresses, by token.
    var doubtfulDefinitions: [(token: Int, offset: Int)] = []
    /// The most bytes that libcmark copies for one use of a reference.
    var longestDefinition = 0

    var isEmpty: Bool { originals.isEmpty && !hasEscapeMarks }

    /// Appends the token for `original` and returns its number. Equal text gets equal tokens, so labels still match.
    @discardableResult
    mutating func put(_ original: Bytes, into text: inout [UInt8]) -> Int {
        let key = Array(original)
        let index = indices[key] ?? originals.count
        if index == originals.count {
            indices[key] = index
            originals.append(key)
            isRestored.append(false)
        }
        text.put(Self.tokenStart)
        text.put(text: String(index))
        text.put(Self.tokenEnd)
        return index
    }

    func wasRestored(_ token: Int) -> Bool { isRestored[token] }

    /// Whether a literal holds a token or an escape mark.
    func affects(_ literal: Bytes) -> Bool {
        !isEmpty && Self.nextMask(in: literal, from: 0) < literal.count
    }

    /// The footnote whose definition opens `literal`, and the length of its token.
    func footnote(opening literal: Bytes) -> (name: String, length: Int)? {
        guard let (index, end) = token(in: literal, at: 0), originals[index].starts(with: "[^".utf8) else { return nil }
        return (String(decoding: originals[index].dropFirst(2).dropLast(2), as: UTF8.self), end)
    }

    /// The literal as it was typed. In markup, a `<` that was masked stays text.
    mutating func restore(_ literal: Bytes, keepsEscapeMarks: Bool = false, isMarkup: Bool = false) -> [UInt8] {
        var result: [UInt8] = []
        var index = 0
        while index < literal.count {
            let next = Self.nextMask(in: literal, from: index)
            result.put(bytes: literal.part(index..<next))
            guard next < literal.count else { break }
            index = next + 1
            if let (token, end) = token(in: literal, at: next) {
                if originals[token].starts(with: "[^".utf8),
                    result.withBytes({
                        $0.has(Self.footnotePrefix, at: $0.count - Self.footnotePrefix.utf8CodeUnitCount)
                    })
                {
                    result.removeLast(Self.footnotePrefix.utf8CodeUnitCount)
                }
                result += isMarkup && originals[token] == [UInt8(ascii: "<")] ? Array("&lt;".utf8) : originals[token]
                isRestored[token] = true
                index = end
            } else if !keepsEscapeMarks, literal.has(Self.escapeMark, at: next) {
                let isDoubled = literal.has(Self.escapeMark, at: next + 3)
                if isDoubled { result.put(Self.escapeMark) }
                index = next + (isDoubled ? 6 : 3)
            } else {
                result.append(literal[next])
            }
        }
        return result
    }

    mutating func string(_ literal: Bytes) -> String {
        affects(literal) ? String(utf8: restore(literal)) : literal.string
    }

    private static func nextMask(in literal: Bytes, from start: Int) -> Int {
        literal.scan(from: start) { (($0 .== 0xEF) .& ($1 .== 0xA3)) .| (($0 .== 0xE2) .& ($1 .== 0xB8)) }
    }

    private func token(in literal: Bytes, at start: Int) -> (index: Int, end: Int)? {
        guard literal.has(Self.tokenStart, at: start) else { return nil }
        let end = literal.skip(from: start + 3, while: \.isDigit)
        guard literal.has(Self.tokenEnd, at: end), let index = Int(literal.part(start + 3..<end).string),
            index < originals.count
        else { return nil }
        return (index, end + 3)
    }
}
