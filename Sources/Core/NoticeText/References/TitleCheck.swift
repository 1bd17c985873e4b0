import TextScanning

/// Compares the title that a reference gives, as in "Section 8 (Liability)", with the titles of the clauses.
struct TitleCheck {
    /// Of the clauses inside the one that is named, only so many are compared.
    private static let mostInnerClauses = 40

    private let outline: ClauseOutline
    private var stems: [Int: Set<String>] = [:]
    private lazy var clausesByTitle: [Set<String>: Int] = {
        // The outermost clause of a title wins, and then the first.
        let titled = outline.entries.indices.filter { outline.entries[$0].title != nil }
        let ordered = titled.sorted { (outline.clauses[$0].depth, $0) < (outline.clauses[$1].depth, $1) }
        return Dictionary(ordered.map { (outline.entries[$0].title?.stems ?? [], $0) }) { first, _ in first }
    }()

    init(_ outline: ClauseOutline) {
        self.outline = outline
    }

    /// The clause that has a title. In "Indemnities: By the Customer", the part before the colon is enough.
    mutating func clause(called title: ClauseTitle?) -> Int? {
        guard let title else { return nil }
        let names = [title, ClauseTitle(String(title.text.prefix { $0 != ":" }))].map(\.stems).filter { !$0.isEmpty }
        return names.compactMap { clausesByTitle[$0] }.first
    }

    /// The clause that was probably meant, if a title plainly is not that of `target`. It is `target` itself if no
    /// other clause has the title either.
    mutating func clause(meantBy title: ClauseTitle?, ratherThan target: Int) -> Int? {
        guard let title, case let given = title.stems, !given.isEmpty else { return nil }
        let own = stems(of: target)
        if !own.isEmpty, own == given { return nil }
        // A reference may give the title of the section around the clause, or of a clause inside it.
        let lines = outline.entries[target].lines
        let inner = outline.entries.indices[target...].prefix(Self.mostInnerClauses).prefix {
            lines.contains(outline.entries[$0].lines.lowerBound)
        }
        let family = outline.chain(from: target) + inner
        let known = family.reduce(into: Set<String>()) { $0.formUnion(stems(of: $1)) }
        if let other = clause(called: title), !family.contains(other) {
            let outer = outline.chain(from: target).reduce(into: Set<String>()) { $0.formUnion(stems(of: $1)) }
            return given.isSubset(of: outer) || family.contains { stems(of: $0) == given } ? nil : other
        }
        guard title.isMarked, !own.isEmpty, given.isDisjoint(with: known) else { return nil }
        // Brackets may also say what the clause is about in its own words.
        let text = outline.notice.lines[lines.prefix(Self.mostInnerClauses)].map { line in
            String(decoding: outline.notice.text[line.range].prefix(2000), as: UTF8.self)
        }
        guard given.isDisjoint(with: ClauseTitle(text.joined(separator: " ")).stems) else { return nil }
        let near = clausesByTitle.filter { given.isSubset(of: $0.key) }.values.min()
        return near ?? target
    }

    private mutating func stems(of clause: Int) -> Set<String> {
        if let known = stems[clause] { return known }
        let found = outline.entries[clause].title?.stems ?? []
        stems[clause] = found
        return found
    }
}
