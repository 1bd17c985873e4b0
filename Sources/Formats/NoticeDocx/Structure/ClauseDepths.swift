import NoticeText
import TextScanning

/// Decides how many clauses each paragraph and table stands in.
///
/// Levels decide within a list, and labels and indents between lists. Prose and tables go with the clause that they
/// are indented under, and stay inside a clause whose sub-clauses resume after them.
struct ClauseDepths {
    private struct Clause {
        /// Both are `nil` for a label that was typed.
        var list: Int?
        var level: Int?
        /// Where its text and its label start, in points.
        var indent: Float
        var start: Float
        /// The numbers in a label such as `4.2`, or 0 for any other.
        var parts: Int
        /// Grows from numbers through letters to bullets, as lists usually nest.
        var rank: Int
        var isFirst: Bool
    }

    /// The clauses of the body, a cell or a note.
    private struct Flow {
        var open: [Clause] = []
        /// The steps of the prose and the tables since the last clause.
        var loose: [Int] = []
    }

    /// Indents that differ by no more than this many points count as aligned.
    private static let tolerance: Float = 6
    private static let deepest = 8

    /// By the index of a step.
    private(set) var depths: [Int]
    /// The steps that open a clause, with an automatic or a typed label.
    private(set) var clauses: Set<Int> = []
    private var flow = Flow()

    /// Whether the document is one of ours, whose indents alone say what is inside what.
    private let trustsIndents: Bool

    init(_ draft: Draft, trustsIndents: Bool) {
        self.trustsIndents = trustsIndents
        depths = draft.steps.map { _ in 0 }
        var outer: [Flow] = []
        for (step, kind) in draft.steps.enumerated() {
            switch kind {
            case .paragraph(let index): add(draft.paragraphs[index], at: step)
            case .rule: flow = Flow()
            case .row: break
            case .close: flow = outer.popLast() ?? Flow()
            case .openTable, .openCell, .openNote:
                if case .openTable(let indent, _) = kind { addLoose(step, indent: indent + Self.tolerance) }
                outer.append(flow)
                flow = Flow()
            }
        }
    }

    private mutating func add(_ paragraph: Paragraph, at step: Int) {
        guard paragraph.headingLevel == nil else {
            flow = Flow()
            return
        }
        guard let clause = self.clause(paragraph) else {
            let indent = (paragraph.properties.indent ?? 0) + max(0, paragraph.properties.firstLine ?? 0)
            if paragraph.hasContent { addLoose(step, indent: indent) }
            return
        }
        if clause.list == nil || !flow.open.contains(where: { $0.list == clause.list }), let last = flow.loose.last {
            flow.open = Array(flow.open.prefix(depths[last]))
        }
        let peer = flow.open.firstIndex {
            clause.list != nil && $0.list == clause.list && $0.level ?? 0 >= clause.level ?? 0
        }
        let isSibling = peer.map { flow.open[$0].level == clause.level } ?? false
        flow.open = Array(flow.open.prefix(peer ?? Self.deepest))
        while !isSibling, let last = flow.open.last, !isInside(clause, last) { flow.open.removeLast() }
        depths[step] = flow.open.count
        for loose in flow.loose { depths[loose] = max(depths[loose], flow.open.count) }
        flow.loose = []
        flow.open.append(clause)
        clauses.insert(step)
    }

    private mutating func addLoose(_ step: Int, indent: Float) {
        let aligned = flow.open.lastIndex { $0.indent > 0 && indent >= $0.indent - Self.tolerance }.map { $0 + 1 } ?? 0
        depths[step] = min(aligned, flow.loose.last.map { depths[$0] } ?? aligned)
        flow.loose.append(step)
    }

    private func isInside(_ clause: Clause, _ other: Clause) -> Bool {
        if clause.list != nil, clause.list == other.list { return true }
        if trustsIndents { return clause.indent > other.indent + Self.tolerance }
        if clause.parts > 1 { return other.parts > 0 && clause.parts > other.parts }
        if clause.isFirst, clause.rank > other.rank { return true }
        guard abs(clause.start - other.start) <= Self.tolerance else { return clause.start > other.start }
        return clause.rank > other.rank
    }

    private func clause(_ paragraph: Paragraph) -> Clause? {
        let item = paragraph.item?.label == nil ? nil : paragraph.item
        guard let label = item?.label?.text ?? typedLabel(of: paragraph) else { return nil }
        let indent = paragraph.properties.indent ?? 0
        let isBullet = TypedLabel.isBullet(label) || item?.isBullet == true
        let isDotted = label.utf8.allSatisfy { $0.isDigit || $0 == "." }
        let isLowercase = label.utf8.count <= 7 && label.utf8.allSatisfy { !$0.isDigit && $0 == $0.lowercased }
        return Clause(
            list: item?.list, level: item?.level, indent: indent, start: indent + (paragraph.properties.firstLine ?? 0),
            parts: isDotted ? label.utf8.split(separator: .fullStop).count : 0,
            rank: isBullet ? 3 : isLowercase ? 2 : label.hasSuffix(")") ? 1 : 0,
            isFirst: isBullet || item?.isFirst ?? ["(a)", "a)", "a."].contains(label))
    }

    /// A label that was typed counts where it is set like an automatic one: before a tab, or in a hanging indent.
    private func typedLabel(of paragraph: Paragraph) -> String? {
        paragraph.text.withBytes { text in
            let first = text.part(0..<min(text.count, text.scalar(at: 0).length))
            let isBullet = TypedLabel.isTypedBullet(first)
            guard let end = isBullet ? first.count : TypedLabel.length(in: text), text.at(end).isSpace else {
                return nil
            }
            // In a document of ours, a bullet that is not set so was text in the source too.
            let isSet = (isBullet && !trustsIndents) || text[end] == .tab || paragraph.properties.firstLine ?? 0 < 0
            return isSet ? text.part(0..<end).string : nil
        }
    }
}
