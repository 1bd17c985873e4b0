import NoticeText

/// A clause, as the manifest lists it.
package struct ListedClause: Sendable, Equatable {
    package var clause: Clause
    package var position: SourcePosition
    /// The partial that `position` refers to, or `nil` for the notice.
    package var file: String?
    /// What is wrong with its number.
    package var problem: String?

    package init(_ clause: Clause, position: SourcePosition, file: String?, problem: String?) {
        self.clause = clause
        self.position = position
        self.file = file
        self.problem = problem
    }

    func writeMembers(to json: inout JSONWriter) {
        json.member("citation", clause.citation)
        json.member("title", clause.title)
        json.member("anchor", clause.anchor)
        json.member("line", position.line)
        if problem != nil { json.member("column", position.column) }
        json.member("file", ifPresent: file)
        json.member("problem", ifPresent: problem)
    }

    init(from json: inout JSONReader) throws(JSONError) {
        var citation = ""
        var title: String?
        var anchor = ""
        position = SourcePosition(line: 1, column: 1)
        try json.beginObject()
        while let key = try json.nextKey() {
            switch key {
            case "citation": citation = try json.string()
            case "title": title = try json.stringOrNull()
            case "anchor": anchor = try json.string()
            case "line": position = SourcePosition(line: try json.integer(), column: position.column)
            case "column": position = SourcePosition(line: position.line, column: try json.integer())
            case "file": file = try json.stringOrNull()
            case "problem": problem = try json.stringOrNull()
            default: try json.skipValue()
            }
        }
        clause = Clause(citation: citation, title: title, anchor: anchor)
    }
}

/// A cross-reference, as the manifest lists it.
package struct ListedReference: Sendable, Equatable {
    package var text = ""
    package var status = CrossReference.Status.external
    /// The anchor of the clause that its number names.
    package var anchor: String?
    /// The page of that clause, if it is another notice's.
    package var page: String?
    package var position = SourcePosition(line: 1, column: 1)
    package var file: String?
    package var problem: String?

    package init(_ reference: CrossReference, position: SourcePosition, file: String?) {
        text = reference.text
        status = reference.status
        anchor = reference.anchor
        page = reference.page
        problem = reference.problem
        self.position = position
        self.file = file
    }

    func writeMembers(to json: inout JSONWriter) {
        json.member("text", text)
        json.member("status", status.rawValue)
        json.member("anchor", anchor)
        json.member("page", ifPresent: page)
        json.member("line", position.line)
        json.member("column", position.column)
        json.member("file", ifPresent: file)
        json.member("problem", ifPresent: problem)
    }

    init(from json: inout JSONReader) throws(JSONError) {
        try json.beginObject()
        while let key = try json.nextKey() {
            switch key {
            case "text": text = try json.string()
            case "status": status = CrossReference.Status(rawValue: try json.string()) ?? .external
            case "anchor": anchor = try json.stringOrNull()
            case "page": page = try json.stringOrNull()
            case "line": position = SourcePosition(line: try json.integer(), column: position.column)
            case "column": position = SourcePosition(line: position.line, column: try json.integer())
            case "file": file = try json.stringOrNull()
            case "problem": problem = try json.stringOrNull()
            default: try json.skipValue()
            }
        }
    }
}

extension Diagnostic {
    /// A warning for each problem of a notice's clauses and references. Only those in a partial name a file.
    package static func about(_ clauses: [ListedClause], _ references: [ListedReference]) -> [Diagnostic] {
        let numbers = clauses.compactMap { listed in
            listed.problem.map {
                Diagnostic(
                    .warning, .clauseSequence, $0, about: listed.clause.citation, file: listed.file, at: listed.position
                )
            }
        }
        return numbers
            + references.compactMap { listed in
                let code: Code = listed.status == .broken ? .brokenCrossReference : .wrongCrossReference
                return listed.problem.map {
                    Diagnostic(.warning, code, $0, about: listed.text, file: listed.file, at: listed.position)
                }
            }
    }
}
