import NoticeText
import TextScanning

/// Cuts runs into tokens by the rules of the wording digest. One tokenizer reads both revisions, so their keys agree.
///
/// Emphasis and links never cut a word, because they are not wording. A raised or lowered digit does.
struct Tokenizer {
    /// One run of the line.
    private struct Stretch {
        var end: Int
        var setting: Int
        var traits: Traits
        var isLinked: Bool

        /// What makes the same letter read differently here: being struck, and the height of a digit.
        func stance(of kind: Letter.Kind) -> Int {
            (traits.isStruck ? 1 : 0) | (kind == .digit ? Int(traits.intersection(.heights).rawValue) : 0)
        }
    }

    private var line: [UInt8] = []
    private var stretches: [Stretch] = []
    private var followsUnspaced = false
    /// The hashes of words beyond ASCII. Strings are equal in any Unicode normalization, and so these become equal.
    private var spellings: [String: (exact: Int, folded: Int)] = [:]

    /// Appends one line to the notice and to `passage`. It stands at the notice's last position, after `gap`.
    mutating func read(_ runs: [Run], after gap: UInt8, into passage: inout Passage, of notice: inout FlatNotice) {
        line.removeAll(keepingCapacity: true)
        stretches.removeAll(keepingCapacity: true)
        line.append(gap)
        var destination: Destination?
        for run in runs {
            let offset = notice.text.count + line.count
            var isImage = false
            switch run.content {
            case .anchor:
                continue
            case .lineBreak:
                line.append(.lineFeed)
            case .text(let text):
                line.put(text: text)
            case .image(let image):
                line.put(text: " " + image.alternativeText + " ")
                passage.images.append(AddressUse(address: image.source.address, text: run.text, offset: offset))
                isImage = true
            }
            let own = run.format.link?.destination
            stretches.append(
                Stretch(
                    end: line.count, setting: notice.settings.count, traits: run.format.traits,
                    isLinked: own != nil))
            notice.settings.append(FlatNotice.Setting(format: run.format, position: notice.positions.count - 1))
            if own != destination,
                isImage || run.text.unicodeScalars.contains(where: { Wording.Role(of: $0.value) == .visible })
            {
                destination = own
                if let own { passage.links.append(AddressUse(address: own.address, text: "", offset: offset)) }
            }
            if own != nil, own == destination { passage.links[passage.links.count - 1].text += run.text }
        }
        let text = line
        text.withBytes { cut($0, into: &notice) }
        notice.text += text
        passage.tokens = passage.tokens.lowerBound..<notice.tokens.count
    }

    /// The key that `text` has as a punctuation mark. It also serves as a hash of any text.
    static func key(of text: String) -> Int { text.withBytes(hashes).exact.mixed(with: 0) & ~1 }

    private mutating func cut(_ text: Bytes, into notice: inout FlatNotice) {
        var index = 0
        var run = 0
        var hasGap = false
        while index < text.count {
            let first = Letter(in: text, at: index)
            if first.kind == .space || first.kind == .invisible {
                hasGap = hasGap || first.kind == .space
                index += first.length
                continue
            }
            run = stretch(at: index, from: run)
            let (end, innerFormat) = endOfToken(first, at: index, in: text, run: run)
            let hashes = self.hashes(of: text.part(index..<end))
            var setting = stretches[run].setting
            if innerFormat != 0 {
                notice.settings.append(notice.settings[setting])
                setting = notice.settings.count - 1
                notice.settings[setting].innerFormat = innerFormat
            }
            notice.tokens.append(
                Token(
                    hash: hashes.exact.mixed(with: stretches[run].stance(of: first.kind)),
                    folded: first.kind == .punctuation ? nil : hashes.folded, end: notice.text.count + end,
                    setting: setting, hasGap: hasGap, isSpaced: hasGap && !followsUnspaced && !first.isUnspaced))
            followsUnspaced = first.isUnspaced
            hasGap = false
            index = end
        }
    }

    /// Where the token ends, and its `FlatNotice.Setting.innerFormat`.
    private func endOfToken(_ first: Letter, at start: Int, in text: Bytes, run opening: Int) -> (Int, Int) {
        let isWord = first.kind == .letter || first.kind == .digit
        let stance = stretches[opening].stance(of: first.kind)
        var end = start + first.length
        var run = opening
        var last = first.kind
        var innerFormat = 0
        // Most words are ASCII letters in one run.
        if last == .letter { end = text.part(0..<stretches[run].end).skip(from: end, while: \.isLetter) }
        while true {
            let (letter, index) = Self.letter(in: text, from: end)
            guard letter.kind != .space else { break }
            let own = stretch(at: index, from: run)
            var joins = letter.kind == .combining
            if isWord, letter.kind == .letter || letter.kind == .digit {
                joins = stretches[own].stance(of: letter.kind) == stance
            } else if isWord, letter.kind == .punctuation, stretches[own].stance(of: last) == stance {
                // "1,000.50" and "user's" change as a whole.
                let (next, nextIndex) = Self.letter(in: text, from: index + letter.length)
                let marks: [UInt32] = last == .digit ? [0x2C, 0x2E] : [0x27, 0x2019]
                joins =
                    next.kind == last && marks.contains(letter.value)
                    && stretches[stretch(at: nextIndex, from: own)].stance(of: last) == stance
            }
            guard joins else { break }
            if stretches[own].traits != stretches[run].traits || stretches[own].isLinked != stretches[run].isLinked {
                innerFormat = innerFormat.mixed(with: index - start).mixed(with: Int(stretches[own].traits.rawValue))
            }
            run = own
            end = index + letter.length
            if letter.kind == .letter || letter.kind == .digit { last = letter.kind }
        }
        return (end, innerFormat)
    }

    /// The next letter that is not invisible, and its index. Past the end of the text it is a space.
    @inline(__always) private static func letter(in text: Bytes, from start: Int) -> (Letter, Int) {
        var index = start
        while true {
            let letter = Letter(in: text, at: index)
            if letter.kind != .invisible { return (letter, index) }
            index += letter.length
        }
    }

    @inline(__always) private func stretch(at index: Int, from start: Int) -> Int {
        var run = start
        while stretches[run].end <= index { run += 1 }
        return run
    }

    private mutating func hashes(of word: Bytes) -> (exact: Int, folded: Int) {
        if word.allSatisfy({ $0 < 0x80 }) { return Self.hashes(word) }
        var spelling = word.string
        spelling.unicodeScalars.removeAll { Wording.Role(of: $0.value) == .invisible }
        if let known = spellings[spelling] { return known }
        let hashes = spelling.withBytes(Self.hashes)
        spellings[spelling] = hashes
        return hashes
    }

    private static func hashes(_ word: Bytes) -> (exact: Int, folded: Int) {
        var exact = 0
        var folded = 0
        for byte in word {
            exact = exact.mixed(with: Int(byte))
            folded = folded.mixed(with: Int(byte.lowercased))
        }
        return (exact, folded)
    }
}

extension Traits {
    static var heights: Traits { [.superscript, .subscript] }
}
