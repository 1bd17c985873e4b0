import TextScanning

/// A label that opens a line of Markdown and is no list marker to CommonMark, such as `(a)`, `**1.1**` or `б)`.
///
/// The reader makes a list item of such a line if it is indented, so the writer escapes one that is only text.
package struct ClauseOpening {
    /// What the labels of one level have in common.
    package struct Shape: Equatable {
        fileprivate enum Counter { case digits, lowercase, uppercase, other }

        fileprivate var counter: Counter
        fileprivate var hasOpeningBracket: Bool
        fileprivate var endsWithBracket: Bool
        /// How many numbers full stops join to the first, as in `4.2`.
        package fileprivate(set) var joinedNumbers: Int
    }

    private static let firstCounters = "аАαΑאأاアあイ가ㄱ一①⑴ⓐกक１١".unicodeScalars.map(\.value)

    /// Where the label stands, after any marks of emphasis.
    package let range: Range<Int>
    package let shape: Shape
    /// Whether a series can start with this label, as with `(a)`, `i.` and `4.1`.
    package let isFirst: Bool

    package init?(_ line: Bytes) {
        // Most lines open with a word, and are turned away here.
        if line.at(0).isLetter, line.at(1).isLetter, line.at(1) != line.at(0), !line.at(0).isOne(of: "ivxIVX") {
            return nil
        }
        let near = line.cut(at: 32)
        let start = near.skip(from: 0) { $0 == "*" || $0 == "_" }
        let word = near.part(start..<near.skip(from: start) { $0 != "*" && $0 != "_" })
        guard start <= 3 else { return nil }
        if let length = TypedLabel.length(in: word) {
            let label = word.part(0..<length)
            let counter = label[label[0] == "(" ? 1 : 0]
            let parts = label.split { !$0.isAlphanumeric }
            range = start..<start + length
            shape = Shape(
                counter: counter.isDigit ? .digits : counter == counter.lowercased ? .lowercase : .uppercase,
                hasOpeningBracket: label[0] == "(", endsWithBracket: label[length - 1] == ")",
                joinedNumbers: parts.count - 1)
            isFirst = parts.last.map { $0.count == 1 && $0.allSatisfy { $0.isOne(of: "1aAiI") } } ?? false
        } else if start == 0, let (length, counter, shape) = Self.labelInAnotherScript(word) {
            range = 0..<length
            self.shape = shape
            isFirst = Self.firstCounters.contains(counter) || counter == 0x31 || counter == 0x61
        } else {
            return nil
        }
    }

    /// A circled number, or one character between brackets or before a full stop.
    private static func labelInAnotherScript(_ text: Bytes) -> (length: Int, counter: UInt32, shape: Shape)? {
        let first = text.scalar(at: 0)
        var shape = Shape(counter: .other, hasOpeningBracket: false, endsWithBracket: false, joinedNumbers: 0)
        if (0x2460...0x24E9).contains(first.value) { return (first.length, first.value, shape) }
        shape.hasOpeningBracket = first.value == 0x28 || first.value == 0xFF08
        let start = shape.hasOpeningBracket ? first.length : 0
        let counter = text.scalar(at: start)
        let end = text.at(start).isDigit ? text.skip(from: start, while: \.isDigit) : start + counter.length
        let closer = text.scalar(at: end)
        let isWide = [0xFF09, 0xFF0E, 0x3001].contains(closer.value)
        let isNarrow = (closer.value == 0x29 || closer.value == 0x2E) && counter.value >= 0x80
        guard isWide || (isNarrow && text.at(end + 1).isSpace), end - start <= 3,
            Unicode.Scalar(counter.value).map(TypedLabel.isWording) == true
        else { return nil }
        shape.endsWithBracket = closer.value == 0x29 || closer.value == 0xFF09
        if text.at(start).isDigit { shape.counter = .digits }
        return (end + closer.length, end - start > counter.length ? 0 : counter.value, shape)
    }
}
