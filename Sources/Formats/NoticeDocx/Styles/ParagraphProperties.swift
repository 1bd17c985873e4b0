import NoticeBuilding
import NoticeText

/// What a style, a list level or a paragraph itself says about a paragraph. What it leaves open is inherited.
struct ParagraphProperties {
    /// The `numId`. Zero turns numbering off.
    private(set) var numbering: Int?
    private(set) var level: Int?
    /// From 0 for the highest heading to 9 for body text.
    var outlineLevel: Int?
    /// In points from the edge at which lines start.
    private(set) var indent: Float?
    /// How much further in the first line starts. It is negative for a hanging indent.
    private(set) var firstLine: Float?
    private var justification: String?
    private(set) var isRightToLeft: Bool?
    private(set) var shading: Paint?
    private(set) var startsPage: Bool?
    /// What fills the way to each tab stop, such as `underscore`, by the stop's position. A cleared one has `clear`.
    private var leaders: [Float: String] = [:]

    /// The same for the stops in force, from left to right.
    var tabLeaders: [String] { leaders.filter { $0.value != "clear" }.sorted { $0.key < $1.key }.map(\.value) }

    init() {}

    /// Reads a `w:pPr`.
    init(_ element: XMLElement?) {
        guard let element else { return }
        for child in element.children {
            switch child.name {
            case .numPr:
                numbering = child.child(.numId)?.integer()
                level = child.child(.ilvl)?.integer()
            case .ind:
                indent = child.points(.start, unit: 0.05) ?? child.points(.left, unit: 0.05)
                firstLine = child.points(.hanging, unit: 0.05).map { -$0 } ?? child.points(.firstLine, unit: 0.05)
            case .tabs:
                for stop in child.children.prefix(64) {
                    leaders[stop.points(.pos, unit: 0.05) ?? 0] =
                        stop[.val] == "clear" ? "clear" : stop[.leader] ?? "none"
                }
            case .outlineLvl: outlineLevel = child.integer()
            case .jc: justification = child[.val]
            case .bidi: isRightToLeft = child.isOn
            case .shd: shading = Paint(shading: child)
            case .pageBreakBefore: startsPage = child.isOn
            default: break
            }
        }
    }

    /// In a right-to-left paragraph, Word's `right` is the left edge.
    var alignment: ParagraphAlignment? {
        switch justification {
        case "center": .center
        case "right", "end": isRightToLeft == true ? .left : .right
        default: nil
        }
    }

    /// Takes over all that `other` states.
    mutating func apply(_ other: ParagraphProperties) {
        // The indents of a list replace those that were set before the list was.
        if other.numbering != nil {
            indent = nil
            firstLine = nil
        }
        numbering = other.numbering ?? numbering
        level = other.level ?? level
        outlineLevel = other.outlineLevel ?? outlineLevel
        indent = other.indent ?? indent
        firstLine = other.firstLine ?? firstLine
        justification = other.justification ?? justification
        isRightToLeft = other.isRightToLeft ?? isRightToLeft
        shading = other.shading ?? shading
        startsPage = other.startsPage ?? startsPage
        if !other.leaders.isEmpty, leaders.count < 64 { leaders.merge(other.leaders) { $1 } }
    }

    /// Takes the indents of a list level, where it has none of its own.
    mutating func indent(like level: ParagraphProperties) {
        indent = indent ?? level.indent
        firstLine = firstLine ?? level.firstLine
    }
}
