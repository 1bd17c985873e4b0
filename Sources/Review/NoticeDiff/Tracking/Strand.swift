import NoticeDocx
import NoticeText

/// Neighbouring paragraphs as one row of characters, in which the mark that ends a paragraph is a character too.
struct Strand {
    struct Unit {
        var scalar: Unicode.Scalar
        /// An index into `pieces`. A paragraph mark has none.
        var piece: Int?

        var isSpace: Bool { Wording.Role(of: scalar.value) == .space }
    }

    let paragraphs: [Manuscript.Paragraph]
    private(set) var units: [Unit] = []
    private(set) var pieces: [Manuscript.Piece] = []
    /// The anchors that stand before a unit, by its index.
    private(set) var anchors: [Int: [Manuscript.Piece]] = [:]
    private let firstToken: Int
    private var tokenUnits: [Range<Int>] = []

    /// `tokens` are those that `notice` made of the paragraphs' `spelling`.
    init(_ paragraphs: [Manuscript.Paragraph], tokens: Range<Int>, of notice: FlatNotice) {
        self.paragraphs = paragraphs
        firstToken = tokens.lowerBound
        for paragraph in paragraphs {
            for piece in paragraph.pieces {
                if piece.run.isAnchor { anchors[units.count, default: []].append(piece) }
                for scalar in piece.spelling.unicodeScalars { units.append(Unit(scalar: scalar, piece: pieces.count)) }
                pieces.append(piece)
            }
            units.append(Unit(scalar: "\n"))
        }
        // Only white space and invisible characters stand between tokens.
        var end = 0
        for token in tokens {
            let start = units[end...].firstIndex { Wording.Role(of: $0.scalar.value) == .visible } ?? end
            end = start + notice.spelling(of: token..<token + 1).unicodeScalars.count
            tokenUnits.append(start..<end)
        }
    }

    func units(ofToken token: Int) -> Range<Int> { tokenUnits[token - firstToken] }

    /// Whether one of our units can stand for one of another strand, with at most a change of emphasis.
    func unit(_ index: Int, matches otherIndex: Int, of other: Strand) -> Bool {
        guard units[index].scalar == other.units[otherIndex].scalar else { return false }
        guard let own = units[index].piece.map({ pieces[$0] }),
            let theirs = other.units[otherIndex].piece.map({ other.pieces[$0] })
        else { return units[index].piece == nil && other.units[otherIndex].piece == nil }
        // Word cannot track where a link leads, so its words are replaced.
        return own.run.format.link?.destination?.address == theirs.run.format.link?.destination?.address
            && own.picture == theirs.picture && (own.picture == nil || own.run.text == theirs.run.text)
    }
}

extension Manuscript.Piece {
    /// The characters that stand for the piece when revisions are compared.
    var spelling: String {
        switch run.content {
        case .text(let text): text
        case .lineBreak: "\n"
        case .image: "\u{FFFC}"
        case .anchor: ""
        }
    }
}
