import NoticeText
import TextScanning

/// Which of sixteen bytes a scan stops at.
typealias Stops = SIMDMask<SIMD16<Int8>>

/// One line of a notice, as a check reads it.
struct Passage {
    let number: Int
    let text: Bytes
    let notice: NoticeLines

    var line: NoticeLines.Line { notice.lines[number] }

    func span(at offset: Int) -> NoticeLines.Span { notice.span(inLine: number, at: offset) }

    func spot(at offset: Int) -> Spot { Spot(line: number, offset: offset) }

    /// Whether the character at an offset is wording, and neither code nor struck out.
    func isProse(at offset: Int) -> Bool {
        let traits = span(at: offset).traits
        return !traits.contains(.code) && !traits.isStruck
    }

    /// Where its words start, after any label that was typed.
    var labelEnd: Int { min(text.count, TypedLabel.length(in: text).map { $0 + 1 } ?? 0) }

    /// Up to `count` words before an offset, in lower case and in reading order.
    func words(before offset: Int, count: Int) -> [String] {
        Array(text.part(max(0, offset - 16 * count)..<offset).string.lowercased().plainWords.suffix(count))
    }

    func word(after offset: Int) -> String {
        text.part(from: offset).cut(at: 24).string.lowercased().plainWords.first?.filter(\.isLetter) ?? ""
    }
}

extension NoticeLines {
    /// Calls `visit` wherever `finds` is true of a byte and the one after it. `visit` returns where to go on in the line.
    @inline(__always) func scan(for finds: (SIMD16<UInt8>, SIMD16<UInt8>) -> Stops, _ visit: (Passage, Int) -> Int) {
        text.withBytes { text in
            var number = 0
            var index = text.scan(from: 0, for: finds)
            while index < text.count {
                while number < lines.count, lines[number].range.upperBound <= index { number += 1 }
                guard number < lines.count else { return }
                let range = lines[number].range
                var next = range.lowerBound
                if index >= next {
                    next += visit(Passage(number: number, text: text.part(range), notice: self), index - next)
                }
                index = text.scan(from: min(text.count, max(next, index + 1)), for: finds)
            }
        }
    }
}

extension String {
    /// The words, which a space that cannot break parts too.
    var plainWords: [String] {
        withBytes { text in
            var words: [String] = []
            var start = text.skipSpaces(from: 0)
            while start < text.count {
                var end = start
                while case (let value, let length) = text.scalar(at: end), Wording.Role(of: value) != .space {
                    end += length
                }
                words.append(text.part(start..<end).string)
                start = text.skipSpaces(from: end)
            }
            return words
        }
    }
}
