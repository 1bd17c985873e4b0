import NoticeDiff
import NoticeText

/// What a Word document records of the notice that it was made of. `docs/counsel.md` specifies it.
///
/// It has a hash of each passage and none of the words, so a passage that counsel deletes is really gone from the file.
package struct SentRecord: Sendable {
    private static let format = "1"
    private static let hashLength = 6
    /// Stands for the hash of a passage that Word divides otherwise, or lacks.
    static let divided = 0

    /// A hash of the source's file name.
    private let name: Int
    /// Whether the notice was read with a `_site.yml`.
    package let isConfigured: Bool
    /// A hash of all the labels of its lists.
    let labels: Int
    /// For each passage, its hash as Word shows it, and without the numbers that tags print.
    private(set) var shown: [Int]
    let masked: [Int]

    /// `readBack` is what the Word document reads as. Where Word cannot hold a passage as it is, that form is recorded,
    /// so that the difference is never taken for an edit.
    package init(_ source: MarkdownSource, readBack: Document, name: String, isConfigured: Bool) {
        self.init(source.passages, name: name, isConfigured: isConfigured)
        let inWord = Passage.all(in: readBack)
        let hashes = Self.hashes(of: inWord, masks: false)
        var matcher = SequenceMatcher(old: shown, new: hashes)
        let all = Span(old: shown.indices, new: hashes.indices)
        for gap in all.gaps(around: matcher.matches(in: all)) {
            shown[gap.old] =
                gap.old.count == gap.new.count ? hashes[gap.new] : ArraySlice(gap.old.map { _ in Self.divided })
        }
    }

    init(_ passages: [Passage], name: String = "", isConfigured: Bool = true) {
        self.name = Self.hash(of: name)
        self.isConfigured = isConfigured
        labels = Self.hash(ofLabelsIn: passages)
        shown = Self.hashes(of: passages, masks: false)
        masked = Self.hashes(of: passages, masks: true)
    }

    /// It gives `nil` for a record that is damaged, or of a later format.
    package init?(_ text: String) {
        let fields = text.split(separator: ".", omittingEmptySubsequences: false)
        guard fields.count == 7, fields[0] == Self.format, let name = Int(fields[2], radix: 32),
            let labels = Int(fields[3], radix: 32),
            Int(fields[6], radix: 32) == Self.hash(of: fields.dropLast().joined(separator: ".")),
            let shown = Self.hashes(in: fields[4])
        else { return nil }
        var masked = shown
        for entry in fields[5].split(separator: ",").map({ $0.split(separator: "=") }) {
            guard entry.count == 2, let index = Int(entry[0]), shown.indices.contains(index),
                let hash = Int(entry[1], radix: 32)
            else { return nil }
            masked[index] = hash
        }
        (self.name, self.labels, self.shown, self.masked, isConfigured) = (
            name, labels, shown, masked, fields[1] == "1"
        )
    }

    package var text: String {
        let others = shown.indices.filter { masked[$0] != shown[$0] }.map { "\($0)=" + Self.digits(masked[$0]) }
        let body = [
            Self.format, isConfigured ? "1" : "0", Self.digits(name), Self.digits(labels),
            shown.map(Self.digits).joined(), others.joined(separator: ","),
        ]
        .joined(separator: ".")
        return body + "." + Self.digits(Self.hash(of: body))
    }

    package func isOf(fileNamed other: String) -> Bool { name == Self.hash(of: other) }

    static func hashes(of passages: [Passage], masks: Bool) -> [Int] {
        passages.map { short($0.key(maskingClauseNumbers: masks)) }
    }
    static func hash(ofLabelsIn passages: [Passage]) -> Int {
        hash(of: passages.compactMap(\.label).joined(separator: " "))
    }

    private static func short(_ key: Int) -> Int { key.mixed(with: 0) & (1 << (5 * hashLength) - 1) }
    private static func hash(of text: String) -> Int { short(text.utf8.reduce(0) { $0.mixed(with: Int($1)) }) }

    private static func digits(_ hash: Int) -> String {
        String(String(hash | 1 << (5 * hashLength), radix: 32).dropFirst())
    }

    private static func hashes(in field: Substring) -> [Int]? {
        let bytes = Array(field.utf8)
        let found = stride(from: 0, to: bytes.count, by: hashLength).compactMap {
            Int(String(utf8: Array(bytes[$0...].prefix(hashLength))), radix: 32)
        }
        return found.count * hashLength == bytes.count ? found : nil
    }
}
