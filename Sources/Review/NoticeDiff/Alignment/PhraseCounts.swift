import NoticeText

/// How often each run of three words stands in a notice, with its emphasis and links.
///
/// Any edit, also a deletion, makes new runs and ends old ones. So three revisions can be asked whether they share an
/// edit, without aligning them.
package struct PhraseCounts: Sendable {
    package struct Phrase: Sendable, Hashable {
        fileprivate let words: [Word]

        package var text: String { words.map(\.text).joined(separator: " ").trimmed }
    }

    fileprivate struct Word: Hashable {
        let text: String
        var traits: Traits = []
    }

    private var counts: [Phrase: Int] = [:]
    /// The phrases in reading order, each once.
    private var order: [Phrase] = []

    /// `extras` are further things that an edit may change, such as the title or the hash of a file.
    package init(_ document: Document, extras: [String] = []) {
        var words = [Word(text: ""), Word(text: "")]
        document.blocks.forEachLine(
            label: { _ in },
            runs: { runs in
                for run in runs {
                    words += Self.words(in: run.text).map { Word(text: $0, traits: run.format.traits) }
                    if let link = run.format.link?.destination { words.append(Word(text: link.address)) }
                }
            })
        words += [Word(text: ""), Word(text: "")]
        let phrases = words.indices.dropLast(2).map { Array(words[$0...$0 + 2]) } + extras.map { [Word(text: $0)] }
        for phrase in phrases.map(Phrase.init) {
            if counts[phrase] == nil { order.append(phrase) }
            counts[phrase, default: 0] += 1
        }
    }

    /// The phrases that this revision has more often than `base`, in reading order.
    package func gains(over base: PhraseCounts) -> [Phrase] {
        order.filter { counts[$0, default: 0] > base.counts[$0, default: 0] }
    }

    /// From 0 for no phrase in common to 1 for the same phrases.
    package func resemblance(to other: PhraseCounts) -> Double {
        Double(2 * order.count { other.counts[$0] != nil }) / Double(order.count + other.order.count)
    }

    /// Scripts without spaces count by the character.
    private static func words(in text: String) -> [String] {
        text.words.flatMap { word in
            word.unicodeScalars.contains { DisplayWidth.isIdeographic($0.value) || (0xE00...0xE7F).contains($0.value) }
                ? word.map(String.init) : [word]
        }
    }
}
