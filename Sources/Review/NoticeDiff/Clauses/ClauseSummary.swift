import NoticeChecks
import NoticeText

/// The clauses and references of one revision, in terms of its passages. It holds none of the text.
struct ClauseSummary {
    struct Reference {
        let text: String
        let passage: Int
        let status: CrossReference.Status
        let clause: Int?
    }

    let clauses: [Clause]
    let parents: [Int?]
    /// How a message names each clause.
    let names: [String]
    /// For each passage, the innermost clause that it stands in, its place and its number of tokens.
    let passages: [(clause: Int?, place: PassageCitation, size: Int)]
    let references: [Reference]
    /// Each defined term, with the passages of its definition.
    let definitions: [(term: String, passages: ClosedRange<Int>)]

    /// Without `withReferences` the summary is empty, which saves time where nobody asks for stale references.
    static func flatten(_ document: Document, withReferences: Bool, with tokenizer: inout Tokenizer) -> (
        FlatNotice, ClauseSummary
    ) {
        let outline = ClauseOutline(document)
        // The check has a copy of the text, which is gone again before the tokens take their room.
        let references =
            withReferences ? ReferenceCheck(outline, title: document.outline.first?.text ?? "").references : []
        let notice = Flattener.flatten(document, outline: outline, with: &tokenizer)
        guard withReferences else {
            return (notice, ClauseSummary(ClauseOutline(Document()), references: [], passages: [], language: nil))
        }
        return (
            notice,
            ClauseSummary(outline, references: references, passages: notice.passages, language: document.language)
        )
    }

    private init(
        _ outline: ClauseOutline, references found: [CrossReference], passages own: [Passage], language: LanguageTag?
    ) {
        func passage(atLine line: Int) -> Int { max(0, own.partitioningIndex { $0.line > line } - 1) }
        definitions = Glossary(outline.notice, language: language).definitions.map {
            ($0.term, passage(atLine: $0.line)...passage(atLine: $0.lastLine))
        }
        clauses = outline.clauses
        parents = clauses.indices.map { outline.chain(from: $0).dropFirst().first }
        names = clauses.indices.map(outline.name(ofClause:))
        passages = own.map { (outline.clause(atLine: $0.line), $0.place, $0.tokens.count) }
        references = found.compactMap { reference in
            guard reference.status != .external else { return nil }
            return Reference(
                text: reference.text, passage: passage(atLine: reference.line), status: reference.status,
                clause: reference.clause)
        }
    }

    /// A clause, and then each that it stands in.
    func chain(from clause: Int?) -> [Int] { clause.map { Array(sequence(first: $0) { parents[$0] }) } ?? [] }
}
