import TestSupport
import Testing

@Suite struct ApplyPropertyTests {
    /// A generated notice. No word stands in it twice, so that each line can be told from every other.
    struct Draft {
        enum Kind: CaseIterable { case paragraph, heading, bullet, numbered, row }

        struct Passage: Equatable {
            let kind: Kind
            var words: [String]
        }

        var random: SeededGenerator
        var sections: [[Passage]] = []
        private var count = 0

        init(seed: Int) {
            random = SeededGenerator(seed: seed)
            for _ in 0..<random.number(4...7) {
                let kind = random.pick([Kind.paragraph, .paragraph, .bullet, .numbered, .row])
                sections.append([passage(.heading)] + (0..<random.number(3...5)).map { _ in passage(kind) })
            }
        }

        mutating func word() -> String {
            count += 1
            let word =
                random.pick(["fee", "notice", "größe", "term"]) + String(count * 7919, radix: 26).filter(\.isLetter)
                + "x\(count)"
            return random.pick([
                word, word, word, word, word, word + ",", "**\(word)**", "_\(word)_",
                "[\(word)](https://example.com/\(count))",
            ])
        }

        mutating func passage(_ kind: Kind) -> Passage {
            Passage(
                kind: kind,
                words: (0..<random.number(6...14)).map { _ in
                    kind == .heading ? word().filter { $0.isLetter || $0.isNumber } : word()
                })
        }

        mutating func edit() {
            let section = random.number(0...sections.count - 1)
            let index = random.number(1...sections[section].count - 1)
            let passage = sections[section][index]
            let place = random.number(0...passage.words.count - 1)
            switch random.number(0...6) {
            case 0: sections[section][index].words[place] = word()
            case 1: sections[section][index].words.insert(word(), at: place)
            case 2 where passage.words.count > 4: sections[section][index].words.remove(at: place)
            case 3 where passage.words[place].allSatisfy({ $0.isLetter || $0.isNumber }):
                sections[section][index].words[place] = "**\(passage.words[place])**"
            case 4: sections[section].insert(self.passage(passage.kind), at: index)
            case 5 where sections[section].count > 3: sections[section].remove(at: index)
            default: sections[section].swapAt(index, random.number(1...sections[section].count - 1))
            }
        }

        /// A paragraph is wrapped after every sixth word.
        static func lines(of passage: Passage) -> [String] {
            let words = passage.words
            switch passage.kind {
            case .paragraph:
                return stride(from: 0, to: words.count, by: 6).map { words[$0...].prefix(6).joined(separator: " ") }
            case .heading: return ["## " + words.joined(separator: " ")]
            case .bullet: return ["* " + words.joined(separator: " ")]
            case .numbered: return ["1. " + words.joined(separator: " ")]
            case .row: return ["| \(words[0]) | \(words.dropFirst().joined(separator: " ")) |"]
            }
        }

        var markdown: String {
            let parts = sections.enumerated().map { number, section in
                let texts = section.map { Self.lines(of: $0).joined(separator: "\n") }
                let header = section[1].kind == .row ? "| Name \(number) | Use |\n| --- | --- |\n" : ""
                return texts[0] + "\n\n" + header
                    + texts.dropFirst().joined(separator: section[1].kind == .paragraph ? "\n\n" : "\n")
            }
            return parts.joined(separator: "\n\n<!-- ours -->\n\n") + "\n"
        }
    }

    @Test(arguments: 0..<40) func randomEditsComeBackAndTouchNoOtherLine(seed: Int) throws {
        var draft = Draft(seed: seed)
        let old = draft.sections.flatMap { $0 }
        let lineEnd = seed % 3 == 0 ? "\r\n" : "\n"
        let counsel = try Counsel(draft.markdown.replacing("\n", with: lineEnd))
        for _ in 0..<draft.random.number(1...6) { draft.edit() }
        try counsel.returns(draft.markdown, tracks: seed % 2 == 0)

        let run = try counsel.apply()
        #expect(run.status == 0, "\(run.output)")
        #expect(try counsel.diff().status == 0)
        let edited = try counsel.source
        for passage in old where draft.sections.joined().contains(passage) {
            #expect(edited.contains(Draft.lines(of: passage).joined(separator: lineEnd) + lineEnd))
        }
        #expect(edited.ranges(of: "<!-- ours -->").count == draft.sections.count - 1)
        #expect(edited.replacing(lineEnd, with: "").allSatisfy { !$0.isNewline })
        try counsel.apply()
        #expect(try counsel.source == edited)
    }
}
