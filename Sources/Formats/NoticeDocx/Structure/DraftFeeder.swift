import NoticeBuilding
import NoticeText
import TextScanning

/// Hands a finished draft to the builder that all readers share.
struct DraftFeeder {
    private(set) var builder: DocumentBuilder
    private let draft: Draft
    private let source: WordDocument
    private let nesting: ClauseDepths
    /// For each open table, cell and note, the margin at which it goes into what is around it.
    private var margins: [Float] = []
    /// The index in `builder.languages` of each language as Word wrote it.
    private var languages: [String: Int32?] = [:]

    init(_ draft: Draft, source: WordDocument) {
        self.draft = draft
        self.source = source
        nesting = ClauseDepths(draft, trustsIndents: source.variables.isOurs)
        builder = DocumentBuilder(
            anchors: AnchorNames(
                promised: Array(source.bookmarks.values) + draft.linkedBookmarks,
                reserved: source.surroundings.reservedAnchors))
    }

    mutating func run() throws(Diagnostic) -> Document {
        let all = draft.paragraphs
        let balance = all.reduce(0) { $0 + $1.text.utf8.count * ($1.properties.isRightToLeft == true ? 1 : -1) }
        builder.hasRightToLeftText = all.contains { $0.properties.isRightToLeft == true }
        builder.top.setting.direction = balance > 0 ? .rightToLeft : nil
        builder.top.setting.language =
            language(of: all.lazy.flatMap(\.pieces)) ?? source.language.flatMap { index(of: $0.description) }
        for (link, written, paragraph) in draft.links { builder.links.open(link, written: written, at: paragraph) }
        for index in draft.steps.indices {
            feed(step: index)
            try checkLimits()
        }
        let document = builder.finish()
        reportEmptyLinks()
        return document
    }

    private mutating func feed(step: Int) {
        var setting = builder.top.setting
        setting.alignment = nil
        let margin = Self.margin(atDepth: nesting.depths[step])
        switch draft.steps[step] {
        case .paragraph(let index): return feed(draft.paragraphs[index], step: step)
        case .rule: return builder.addRule()
        case .row: return builder.top.table.startRow()
        case .close: return builder.close(keepsEmptyItems: false, margin: margins.popLast() ?? 0)
        case .openTable(_, let isRightToLeft):
            setting.direction = isRightToLeft ? .rightToLeft : .leftToRight
            builder.open(.table, setting: setting)
        case .openCell(let isHeader, let columnSpan, let rowSpan):
            builder.open(.cell(isHeader: isHeader, columnSpan: columnSpan, rowSpan: rowSpan), setting: setting)
        case .openNote(let mark):
            builder.open(.item(ClausePlace()), setting: setting)
            builder.top.content.label = mark
        }
        margins.append(margin)
    }

    private mutating func feed(_ paragraph: Paragraph, step: Int) {
        let properties = paragraph.properties
        let around = builder.top.setting
        var setting = Setting(language: around.language, alignment: properties.alignment)
        setting.direction =
            properties.isRightToLeft == true ? .rightToLeft : around.direction == nil ? nil : .leftToRight
        if let own = language(of: paragraph.pieces), differs(own, from: around.language) { setting.language = own }
        let depth = nesting.depths[step]
        let isClause = nesting.clauses.contains(step)
        builder.context = LineContext(
            kind: paragraph.headingLevel.map { .heading(level: Int8($0)) } ?? .paragraph, setting: setting,
            place: ClausePlace(list: 0, level: depth, margin: Self.margin(atDepth: depth + (isClause ? 1 : 0))))
        builder.context.hasHangingIndent = isClause
        builder.origin = paragraph.number
        // The theme makes every heading and header cell bold.
        var dropped: Traits = paragraph.headingLevel == nil ? [] : .bold
        if case .cell(isHeader: true, _, _) = builder.top.kind { dropped = .bold }
        builder.label = paragraph.item?.label
        builder.label?.traits.subtract(dropped)
        for piece in paragraph.pieces {
            var format = Format(
                traits: piece.traits.subtracting(dropped), link: piece.link.map { draft.links[$0].link })
            format.details = details(of: piece, in: setting)
            feed(piece.content, format: format)
        }
        builder.endLine()
    }

    private mutating func feed(_ content: Piece.Content, format: Format) {
        switch content {
        case .text(let text): text.withBytes { builder.line.add($0, format: format) }
        case .tab: builder.line.add((" " as StaticString).bytes, format: format)
        case .lineBreak: builder.addBreak()
        case .blank(let width):
            String(repeating: "\u{A0}", count: width).withBytes {
                builder.line.add($0, format: format, keepsNoBreakSpaces: true)
            }
        case .image(let image):
            builder.line.add(image, format: format)
            builder.links.add(image, written: image.source.address, at: builder.origin)
        case .bookmark(let name):
            // Word and Google Docs scatter bookmarks of their own, which matter only where a link leads to them.
            let isAutomatic = name.hasPrefix("_") || name.hasPrefix("OLE_LINK") || name.includes("=")
            guard !isAutomatic || draft.linkedBookmarks.contains(name), let anchor = Anchor(name),
                builder.anchors.claim(anchor)
            else { return }
            builder.line.add(anchor)
        }
    }

    private mutating func details(of piece: Piece, in setting: Setting) -> RunDetails? {
        var style = SourceStyle()
        if source.options.sourceStyles == .preserve {
            style.color = piece.color.flatMap { $0 == "auto" ? nil : ThemeColor("#" + $0) }
            style.family = piece.font.flatMap { SymbolFont(named: $0) == nil ? FontFamily($0) : nil }
            style.size = piece.size > 0 ? Double(piece.size) * 4 / 3 : nil
        }
        let own = piece.language.flatMap { index(of: $0) }.flatMap { differs($0, from: setting.language) ? $0 : nil }
        return RunDetails(language: own.map { builder.languages[Int($0)] }, style: style)
    }

    /// The language that most of the letters have.
    private mutating func language(of pieces: some Sequence<Piece>) -> Int32? {
        var lengths: [String: Int] = [:]
        // Neighbours nearly always agree, so they are added up before the language is looked up.
        var latest = (language: "", length: 0)
        for piece in pieces {
            guard let language = piece.language, case .text(let text) = piece.content else { continue }
            if language != latest.language {
                if latest.length > 0 { lengths[latest.language, default: 0] += latest.length }
                latest = (language, 0)
            }
            latest.length += text.utf8.count
        }
        guard !lengths.isEmpty else { return index(of: latest.language) }
        lengths[latest.language, default: 0] += latest.length
        return lengths.max { ($0.value, $0.key) < ($1.value, $1.key) }.flatMap { index(of: $0.key) }
    }

    private mutating func index(of language: String) -> Int32? {
        if let known = languages[language] { return known }
        let index = LanguageTag(language).map { builder.languages.store($0) }
        languages[language] = .some(index)
        return index
    }

    /// Regions are not told apart, since they mostly record whose keyboard typed a word.
    private func differs(_ language: Int32, from other: Int32?) -> Bool {
        guard let other else { return true }
        return language != other && builder.languages[Int(language)].primary != builder.languages[Int(other)].primary
    }

    /// The builder nests by margins, so each depth gets one that is well apart from the others.
    private static func margin(atDepth depth: Int) -> Float { Float(depth) * 100 }

    private func checkLimits() throws(Diagnostic) {
        guard builder.top.depth <= Limits.blockDepth - ListLevel.count else {
            throw .limit(Limits.blockDepth - ListLevel.count, "tables and lists inside one another", at: builder.origin)
        }
        guard builder.tableSlots <= Limits.tableSlots else {
            throw .limit(Limits.tableSlots, "cells in its tables", at: builder.origin)
        }
        try draft.checkGeneratedBytes(adding: builder.links.printedBytes)
    }

    /// Editing leaves empty links beside the real ones, so only a destination that is gone altogether is reported.
    private func reportEmptyLinks() {
        let outward = draft.links.filter { $0.link.destination.map { $0.kind != .fragment } ?? false }
        var missing = builder.links.missing(among: outward.compactMap(\.link.destination))
        for (link, _, paragraph) in outward {
            guard let destination = link.destination.flatMap({ missing.remove($0) }) else { continue }
            draft.findings.add(
                .emptyLink, at: paragraph,
                "left out the link to \(destination.address.quoted(limit: 80)), which shows no text; give it a label")
        }
    }
}
