import NoticeText
import TextScanning

/// One revision of a notice, as a row of passages that are made of tokens.
struct FlatNotice: Sendable {
    /// What the tokens of one run share.
    struct Setting: Sendable {
        var format: Format
        /// An index into `positions`.
        var position: Int
        /// For a word inside which emphasis or a link starts or ends, a hash of where. `format` is its first letter's.
        var innerFormat = 0
    }

    var passages: [Passage] = []
    var tokens: [Token] = []
    /// The UTF-8 of all tokens and of the white space between them.
    var text: [UInt8] = []
    var settings: [Setting] = []
    var positions: [Nesting] = []

    func tokenRange(of range: Range<Int>) -> Range<Int> {
        range.isEmpty
            ? 0..<0 : passages[range.lowerBound].tokens.lowerBound..<passages[range.upperBound - 1].tokens.upperBound
    }

    func format(of token: Int) -> Format { settings[tokens[token].setting].format }
    func position(of token: Int) -> Nesting { positions[settings[tokens[token].setting].position] }

    /// The white space before a token, as the notice has it.
    func gap(before token: Int) -> String {
        guard tokens[token].hasGap else { return "" }
        return withText(of: token..<token + 1) { $0.part(0..<Self.firstVisible(in: $0)).string }
    }

    /// The tokens with the white space between them, as the notice has it.
    func spelling(of range: Range<Int>) -> String {
        withText(of: range) { $0.part(from: Self.firstVisible(in: $0)).string }
    }

    /// The tokens on one line, with single spaces and nothing invisible.
    func words(of range: Range<Int>) -> String {
        withText(of: range) { text in
            var line: [UInt8] = []
            line.reserveCapacity(text.count)
            var index = Self.firstVisible(in: text)
            while index < text.count {
                let (value, length) = text.scalar(at: index)
                switch Wording.Role(of: value) {
                case .visible: for offset in index..<index + length { line.append(text[offset]) }
                case .space: if line.last != .space { line.append(.space) }
                case .invisible: break
                }
                index += length
            }
            return String(utf8: line)
        }
    }

    private func withText(of range: Range<Int>, _ body: (Bytes) -> String) -> String {
        guard !range.isEmpty else { return "" }
        let start = range.lowerBound == 0 ? 0 : Int(tokens[range.lowerBound - 1].end)
        return text.withBytes { body($0.part(start..<Int(tokens[range.upperBound - 1].end))) }
    }

    private static func firstVisible(in text: Bytes) -> Int {
        var index = 0
        while index < text.count, Wording.Role(of: text.scalar(at: index).value) != .visible {
            index += text.scalar(at: index).length
        }
        return index
    }
}
