/// A notice, reduced to its wording, structure, emphasis and links.
///
/// A document holds no markup, so nothing written from it can carry a script or a style of its source.
public struct Document: Sendable, Hashable {
    package var blocks: [Block]

    /// The language that the source declared for the whole notice.
    public var language: LanguageTag?

    /// The writing direction that the source declared for the whole notice.
    public var direction: TextDirection?

    package init(blocks: [Block] = [], language: LanguageTag? = nil, direction: TextDirection? = nil) {
        self.blocks = blocks
        self.language = language
        self.direction = direction
    }

    /// A notice whose lines and spaces are kept exactly as typed, such as a licence.
    public init(verbatim text: String) {
        var kept: [UInt8] = []
        var previous: UInt8 = 0
        for byte in text.utf8 {
            if byte == .carriageReturn {
                kept.append(.lineFeed)
            } else if !byte.isUnprintable && !(byte == .lineFeed && previous == .carriageReturn) {
                kept.append(byte)
            }
            previous = byte
        }
        while kept.last?.isSpace == true { kept.removeLast() }
        self.init(blocks: kept.isEmpty ? [] : [Block(.preformatted([Run(String(utf8: kept))]))])
    }

    /// The headings that stand outside lists, quotes and tables, in order.
    package var outline: [Heading] {
        blocks.compactMap { block in
            if case .heading(let heading) = block.kind { heading } else { nil }
        }
    }
}

/// The direction in which text is written.
public enum TextDirection: String, Sendable, Hashable {
    /// As in English.
    case leftToRight = "ltr"
    /// As in Arabic and Hebrew.
    case rightToLeft = "rtl"
    /// Decided by the first letter.
    case automatic = "auto"
}

/// How the lines of a paragraph are aligned.
public enum ParagraphAlignment: String, Sendable, Hashable {
    /// Against the left edge.
    case left
    /// In the middle.
    case center
    /// Against the right edge.
    case right
    /// Against both edges.
    case justified = "justify"
}

extension Document {
    /// The declared direction, or else right to left if the language is written so.
    package var shownDirection: TextDirection? {
        direction ?? (language?.direction == .rightToLeft ? .rightToLeft : nil)
    }
}
