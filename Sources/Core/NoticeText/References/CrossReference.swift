import TextScanning

/// A place where a notice refers to a clause, and what became of the search for that clause.
package struct CrossReference: Sendable {
    package enum Status: String, Sendable, CaseIterable {
        case found
        /// There is no such clause.
        case broken
        /// A title, "this", "above", "below" or a link disagrees with the number.
        case wrong
        /// It cites another text.
        case external
    }

    /// What a reference to another text asks for. That text may be a notice of the same site.
    package struct Elsewhere: Sendable {
        /// The name that the wording gives the text, such as "Privacy Policy".
        package var name: String?
        /// Where the link on the reference leads.
        package var destination: Destination?
        let mention: Mention
    }

    package let text: String
    /// Its line among the `NoticeLines`, and its place in that line.
    package let line: Int
    let range: Range<Int>
    package var status: Status
    /// The index of the clause that its number names, if that is in this notice.
    package var clause: Int?
    package var anchor: String?
    /// Whether it surely means that clause. Only then may a link be put on it.
    package var isCertain = true
    /// What is wrong, and which clause was probably meant.
    package var problem: String?
    package var elsewhere: Elsewhere?
    /// The address of the other notice, once it has been checked there.
    package var page: String?

    package var spot: Spot { Spot(line: line, offset: range.lowerBound) }

    /// Checks the reference against the clauses of the notice that it names, whose title is `title`.
    package mutating func check(against clauses: [Clause], ofNotice title: String, at address: String) {
        guard let mention = elsewhere?.mention, !clauses.isEmpty else { return }
        func key(_ clause: Clause) -> String {
            let parts = clause.citation.lowercased().split(separator: ",").map { String($0).trimmed }
            return parts.map { part in part.withBytes { Citation.read(in: $0, at: 0)?.citation.key } ?? part }
                .joined(separator: ",")
        }
        func name(_ clause: Clause) -> String {
            clause.citation + (clause.title.map { " (\($0.shortened(to: 60)))" } ?? "")
        }
        let keys = clauses.map(key)
        var counters = mention.citation.counters
        func wanted() -> String {
            [mention.part, counters.isEmpty ? nil : Citation(counters: counters).key].compactMap { $0 }.joined(
                separator: ",")
        }
        // The points of a clause that has no numbered ones may run on in its text, which is not at hand.
        while !keys.contains(wanted()), counters.count > 1, counters.last?.isBracketed == true {
            counters.removeLast()
            guard keys.contains(where: { $0.hasPrefix(wanted() + ".") }) else { continue }
            counters = mention.citation.counters
            break
        }
        let stems = mention.title?.stems ?? []
        let titled = stems.isEmpty ? nil : clauses.first { $0.title.map { ClauseTitle($0).stems } == stems }
        page = address
        guard let target = keys.firstIndex(of: wanted()).map({ clauses[$0] }) else {
            status = .broken
            let parent = Citation(counters: counters.dropLast()).key
            let near = zip(clauses, keys).filter {
                counters.count > 1 ? $1.hasPrefix(parent + ".") : !$1.contains(".") && !$1.contains(" ")
            }
            .last?.0
            problem =
                "\(text.quoted()) is not a clause of \(title.quoted()); did you mean \(name(titled ?? near ?? clauses[0]))?"
            return
        }
        status = .found
        anchor = target.anchor
        guard let titled, let own = target.title, ClauseTitle(own).stems.isDisjoint(with: stems),
            !key(target).hasPrefix(key(titled) + ".")
        else { return }
        status = .wrong
        problem = "\(text.quoted()) is called \(own.quoted()) in \(title.quoted()); did you mean \(name(titled))?"
    }
}

extension Diagnostic.Code {
    package static var brokenCrossReference: Self { Self(rawValue: "broken-cross-reference") }
    package static var wrongCrossReference: Self { Self(rawValue: "wrong-cross-reference") }
    package static var clauseSequence: Self { Self(rawValue: "clause-sequence") }
    package static var unknownClause: Self { Self(rawValue: "unknown-clause") }

    /// The codes that `check` repeats from the manifest.
    package static var clauseCodes: [Self] { [brokenCrossReference, wrongCrossReference, clauseSequence] }
}
