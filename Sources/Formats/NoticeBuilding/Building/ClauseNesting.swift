import NoticeText
import TextScanning

/// Where a word processor put a clause in a flat series of paragraphs.
package struct ClausePlace {
    /// Tells one list of the source from another. Levels are compared within a list, and margins between lists.
    package var list: Int?
    package var level: Int
    /// The indent, in CSS pixels.
    package var margin: Float

    package init(list: Int? = nil, level: Int = 0, margin: Float = 0) {
        self.list = list
        self.level = level
        self.margin = margin
    }
}

/// Turns a flat series of clauses into nested lists.
struct ClauseNesting {
    private struct Level {
        var place: ClausePlace
        var clauses: [ItemDraft]
    }

    /// Lists in Word and in Google Docs have at most nine levels.
    private static let mostLevels = 9
    /// Margins that differ by no more than this many pixels count as aligned.
    private static let tolerance: Float = 8

    private var levels: [Level] = []

    var depth: Int { levels.count }

    /// Adds a clause. Lists that it ends are appended to `blocks`.
    mutating func add(_ clause: ItemDraft, at place: ClausePlace, to blocks: inout [Block]) {
        while let last = levels.last, Self.compare(clause, at: place, with: last) < 0 { closeLevel(into: &blocks) }
        guard depth > 0, Self.compare(clause, at: place, with: levels[depth - 1]) == 0 || depth == Self.mostLevels
        else { return levels.append(Level(place: place, clauses: [clause])) }
        if levels[depth - 1].clauses[0].sharesList(with: clause) {
            levels[depth - 1].clauses.append(clause)
            levels[depth - 1].place = place
        } else {
            closeLevel(into: &blocks)
            levels.append(Level(place: place, clauses: [clause]))
        }
    }

    /// Adds a paragraph to the clause whose text it is aligned with, or else after all the clauses.
    mutating func add(_ block: Block, margin: Float, to blocks: inout [Block]) {
        while let start = levels.last?.place.margin, start <= 0 || margin < start - Self.tolerance {
            closeLevel(into: &blocks)
        }
        if levels.isEmpty { blocks.append(block) } else { appendToLastClause(block) }
    }

    mutating func close(into blocks: inout [Block]) {
        while !levels.isEmpty { closeLevel(into: &blocks) }
    }

    private mutating func closeLevel(into blocks: inout [Block]) {
        let list = levels.removeLast().clauses.list(isOrdered: true)
        if levels.isEmpty { blocks.append(list) } else { appendToLastClause(list) }
    }

    private mutating func appendToLastClause(_ block: Block) {
        let last = depth - 1
        levels[last].clauses[levels[last].clauses.count - 1].blocks.append(block)
    }

    /// Returns more than zero if the clause lies deeper than the level, and less if it lies further out.
    private static func compare(_ clause: ItemDraft, at place: ClausePlace, with level: Level) -> Int {
        if place.list != nil, place.list == level.place.list { return place.level - level.place.level }
        if abs(place.margin - level.place.margin) > tolerance { return place.margin > level.place.margin ? 1 : -1 }
        // Contracts often set 4 and 4.1 at the same margin.
        if let ours = parts(of: clause), let theirs = parts(of: level.clauses[0]) { return ours - theirs }
        return place.list != nil && level.place.list != nil ? place.level - level.place.level : 0
    }

    private static func parts(of clause: ItemDraft) -> Int? {
        guard let label = clause.label?.text.utf8, label.allSatisfy({ $0.isDigit || $0 == "." }) else { return nil }
        return label.split(separator: .fullStop).count
    }
}
