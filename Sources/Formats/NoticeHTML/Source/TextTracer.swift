import HTMLParser
import NoticeText
import TextScanning

/// Follows a piece of text through the source that spells it, from the offset that its reader gave it.
///
/// A reader says where each piece starts. Inside one, the source may have more white space, character references,
/// escapes and marks, so text and source are passed side by side. A tracer only moves forward.
struct TextTracer {
    /// How much markup may stand between two characters of a text.
    private static let reach = 1 << 16
    /// How many bytes are compared at a time.
    private static let step = 256

    /// How much of the text has been passed, and where the rest starts in the source.
    private var passed = 0
    private var offset: Int
    /// How many more characters the source may lack, as it lacks the box that stands for `[x]`. Each costs a search.
    private var missesLeft = 3

    init(at offset: Int) {
        self.offset = offset
    }

    /// Where the source has the byte at `index` of the text, or else the last place that is known to come before it.
    mutating func offset(of index: Int, in text: Bytes, among files: SourceFiles) -> Int {
        files.withSource(from: offset) { source in
            let start = offset
            while case let next = text.skipSpaces(from: passed), next < text.count, missesLeft > 0 {
                let rest = text.part(from: next).cut(at: Self.step)
                guard let (typed, length) = Self.spelling(of: rest, in: source, from: offset - start) else {
                    guard next < index else { break }
                    passed = next + rest.scalar(at: 0).length
                    missesLeft -= 1
                    continue
                }
                // A character reference has no byte for each of its character's.
                let step = min(length, max(0, index - next))
                let isLiteral = typed.count == length
                passed = next + (step == length || isLiteral ? step : 0)
                offset = start + (step == length ? typed.upperBound : typed.lowerBound + (isLiteral ? step : 0))
                if step < length { break }
            }
        }
        return offset
    }

    /// The next bytes of the source that spell the start of a text, and how much of the text they spell.
    private static func spelling(of text: Bytes, in source: Bytes, from start: Int) -> (typed: Range<Int>, length: Int)?
    {
        let near = source.cut(at: start + reach)
        let (first, firstLength) = text.scalar(at: 0)
        let lead = text[0]
        var index = start
        while true {
            index = near.scan(from: index) { bytes, _ in (bytes .== lead) .| (bytes .== 0x26) .| (bytes .== 0x3C) }
            guard index < near.count else { return nil }
            let rest = source.part(from: index)
            if rest[0] == "&", let reference = CharacterReference.read(rest, at: 0, inAttribute: false),
                !text.has(rest.part(0..<reference.end), at: 0)
            {
                if reference.first.value == first { return (index..<index + reference.end, firstLength) }
                index += reference.end
            } else if rest.has("<!--"), !text.has("<!--") {
                guard let end = near.index(of: "-->", from: index) else { return nil }
                index = end + 3
            } else {
                let shared = text.cut(at: rest.sharedLength(with: text))
                if let next = shared.index(of: UInt8(ascii: "&"), from: 1) { return (index..<index + next, next) }
                // Markup starts with a sign, so a letter or a first space that the text lacks belongs to something else.
                let (theirs, ours) = (rest.at(shared.count), text.at(shared.count))
                let isGap = theirs == .space && shared.last != .space && (0x21..<0x7F).contains(ours)
                let isOther = ours != 0 && (theirs.isAlphanumeric || isGap)
                // Asterisks that are text may stand just after some that are markup.
                let isMarkup =
                    rest[0] == "*"
                    && (1..<min(6, rest.count)).contains {
                        rest.part(from: $0).sharedLength(with: text) > shared.count + 1
                    }
                if !shared.isEmpty, !isOther, !isMarkup { return (index..<index + shared.count, shared.count) }
                index += 1
            }
        }
    }
}
