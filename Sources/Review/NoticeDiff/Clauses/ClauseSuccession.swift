import NoticeText

/// A reference that kept its number while its clause was renumbered or removed.
struct StaleReference: Sendable {
    let text: String
    /// Where the reference stands, such as `4.2` or a heading.
    var place: String
    let move: ClauseSuccession.Move
    /// The title of the notice that has the clause, if that is another one.
    var notice: String?

    var phrase: String {
        let clause = move.oldName + (notice.map { " of “\($0)”" } ?? "")
        return "Stale reference\(place.isEmpty ? "" : " in " + place): “\(text)” meant \(clause), which \(move.fate)."
    }
}

/// Which clause of a notice's new revision each of the old one's became.
struct ClauseSuccession: Sendable {
    /// A clause that no longer has its number.
    struct Move: Sendable {
        let old: Clause
        let oldName: String
        /// It is `nil` if the clause was removed.
        let new: Clause?

        var fate: String { new.map { "is now \($0.citation)" } ?? "was removed" }
    }

    /// By the old clause's anchor.
    private(set) var moves: [String: Move] = [:]
    private(set) var staleReferences: [StaleReference] = []

    /// `spans` pair the passages of the old revision with those that they became.
    init(from old: ClauseSummary, to new: ClauseSummary, spans: [Span]) {
        guard !old.clauses.isEmpty else { return }
        // A clause goes where most of its words went, whatever became of its heading.
        var votes = [[Int: Int]](repeating: [:], count: old.clauses.count)
        var isKept = [Bool](repeating: false, count: old.clauses.count)
        var origins: [Int: Range<Int>] = [:]
        for span in spans {
            for passage in span.new { origins[passage] = span.old }
            let after = new.chain(from: new.passages[span.new.lowerBound].clause)
            let passage = old.passages[span.old.lowerBound]
            for (level, clause) in old.chain(from: passage.clause).enumerated() {
                isKept[clause] = true
                // Its own words say more than those of the clauses inside it, which may have changed level.
                if level < after.count {
                    votes[clause][after[level], default: 0] += passage.size * (level == 0 ? 4 : 1)
                }
            }
        }
        let successors = votes.map { $0.max { ($0.value, $1.key) < ($1.value, $0.key) }?.key }
        for index in old.clauses.indices where successors[index] != nil || !isKept[index] {
            let successor = successors[index].map { new.clauses[$0] }
            guard successor?.citation != old.clauses[index].citation else { continue }
            moves[old.clauses[index].anchor] = Move(old: old.clauses[index], oldName: old.names[index], new: successor)
        }
        guard !moves.isEmpty else { return }
        let earlier = Dictionary(grouping: old.references, by: \.passage)
        let current = Dictionary(grouping: new.references, by: \.passage)
        for reference in new.references {
            let before = (origins[reference.passage] ?? 0..<0).flatMap { earlier[$0] ?? [] }
            // One that was wrong before may be right now.
            guard let same = before.first(where: { $0.text == reference.text && $0.status == .found }),
                let clause = same.clause, let move = moves[old.clauses[clause].anchor],
                reference.clause == nil || reference.clause != successors[clause]
            else { continue }
            // When "Sections 1, 2 and 3" becomes "Sections 1, 3 and 4", the 3 is in both, but stands for the old 2.
            let now = current[reference.passage] ?? []
            if let successor = successors[clause], now.contains(where: { $0.clause == successor }),
                !now.map(\.text).elementsEqual(before.map(\.text))
            {
                continue
            }
            let place = new.passages[reference.passage].place
            let name = place.number.isEmpty && !place.section.isEmpty ? "“\(place.title)”" : place.number
            staleReferences.append(StaleReference(text: reference.text, place: name, move: move))
        }
    }
}
