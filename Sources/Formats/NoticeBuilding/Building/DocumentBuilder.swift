import NoticeText

/// The kind, language and indent of the paragraph or heading that a line of text belongs to.
package struct LineContext {
    package enum Kind: Equatable {
        case paragraph, preformatted
        case heading(level: Int8)
    }

    package var kind = Kind.paragraph
    package var setting = Setting()
    package var place = ClausePlace()
    package var hasHangingIndent = false

    package init(kind: Kind = .paragraph, setting: Setting = Setting(), place: ClausePlace = ClausePlace()) {
        self.kind = kind
        self.setting = setting
        self.place = place
    }
}

/// Builds a document from text and from the opening and closing of blocks. It knows no source format.
///
/// For each paragraph a reader sets `context` and perhaps `label`, adds text to `line`, and calls `endLine()`.
/// Labelled paragraphs become nested lists by their `context.place`. Tables, quotes and lists that the source
/// itself nests stand between `open(_:setting:)` and `close(keepsEmptyItems:)`.
package struct DocumentBuilder {
    package var line = LineBuilder()
    /// The context of the text in `line`.
    package var context = LineContext()
    /// The innermost open block. Those around it are in `outer`.
    package var top = OpenBlock(.root, setting: Setting())
    var outer: [OpenBlock] = []
    package var anchors: AnchorNames
    package var links = LinkLog()
    package var languages: [LanguageTag] = []
    package var tableSlots = 0
    /// The id of the heading being read, which is its anchor in place of a slug.
    package var headingID: Anchor?
    /// Set while the line holds a label from a box of its own, so that the text beside it joins it.
    package var awaitsTextBesideLabel = false
    /// Whether `ltr` is worth writing down. It is not in a notice that has no right-to-left text.
    package var hasRightToLeftText = false
    /// The clause number or bullet of the text in `line`.
    package var label: Label?
    /// The offset in the source at which the text in `line` starts.
    package var origin = 0
    /// The anchor of the last heading.
    private var section: String?

    package init(anchors: AnchorNames) {
        self.anchors = anchors
        top.content.blocks.reserveCapacity(64)
    }

    package var isAtLineStart: Bool { !line.hasContent && label == nil }

    /// Whether nothing has been added since the innermost block was opened.
    package var isOpenBlockEmpty: Bool { isAtLineStart && top.content.blocks.isEmpty && top.nesting.depth == 0 }

    /// A second break in a row ends the paragraph, which is what its author meant.
    package mutating func addBreak() {
        if line.endsWithBreak, line.hasContent, context.kind == .paragraph { endLine() } else { line.addBreak() }
    }

    /// Makes the text so far the label of the clause or heading that follows.
    package mutating func takeLabel() {
        guard label == nil, context.kind != .preformatted, let found = line.asLabel else { return }
        label = found
        line.clearText()
    }

    package mutating func endLine() {
        awaitsTextBesideLabel = false
        var runs = line.finish()
        guard !runs.isEmpty || label != nil else { return }
        defer { label = nil }
        switch context.kind {
        case .heading(let level):
            var heading = Heading(level: Int(level), label: label, runs: runs)
            if let label, TypedLabel.isBullet(label.text) { heading.label = nil }
            name(&heading)
            section = heading.anchor?.name
            top.add(block(.heading(heading), in: context.setting))
        case .preformatted:
            Self.trimEnd(of: &runs)
            if runs.allSatisfy(\.isAnchor) {
                for case .anchor(let anchor) in runs.map(\.content) { line.add(anchor) }
            } else {
                top.add(block(.preformatted(runs), in: context.setting))
            }
        case .paragraph:
            addParagraph(runs)
        }
        links.record(runs, section: section)
    }

    package mutating func addRule() {
        endLine()
        top.add(Block(.rule))
    }

    package mutating func finish() -> Document {
        endLine()
        var blocks = top.takeBlocks()
        let waiting = line.takeWaitingAnchors()
        if case .paragraph(let runs) = blocks.last?.kind {
            blocks[blocks.count - 1].kind = .paragraph(runs + waiting)
        } else if !waiting.isEmpty {
            blocks.append(Block(.paragraph(waiting)))
        }
        return Document(
            blocks: blocks, language: top.setting.language.map { languages[Int($0)] }, direction: top.setting.direction)
    }

    /// Puts the finished document together with its links, anchors and diagnostics.
    package func conversion(of document: Document, findings: Findings, locate: Locator) -> Conversion {
        var conversion = Conversion(
            document: document, diagnostics: findings.diagnostics(locate: locate), anchors: anchors.names)
        links.list(in: &conversion, locate: locate)
        return conversion
    }

    /// A block that holds whatever part of `setting` differs from the open block's.
    func block(_ kind: Block.Kind, in setting: Setting) -> Block {
        let around = top.setting
        var block = Block(kind)
        block.origin.offset = Int32(clamping: origin)
        if setting.language != around.language { block.language = setting.language.map { languages[Int($0)] } }
        block.direction = direction(setting.direction, within: around.direction)
        // Text that starts at its usual edge, justified or not, is appearance.
        let start: ParagraphAlignment = setting.direction == .rightToLeft ? .right : .left
        let alignment = setting.alignment == .justified ? start : setting.alignment ?? start
        if alignment != around.alignment ?? start { block.alignment = alignment }
        return block
    }

    /// The direction to write down for something inside `outer`, or `nil` if it goes without saying.
    package func direction(_ direction: TextDirection?, within outer: TextDirection?) -> TextDirection? {
        direction == outer || (direction == .leftToRight && outer == nil && !hasRightToLeftText) ? nil : direction
    }

    private mutating func addParagraph(_ runs: [Run]) {
        let paragraph = block(.paragraph(runs), in: context.setting)
        guard label != nil || context.hasHangingIndent else { return top.add(paragraph, margin: context.place.margin) }
        var clause = ItemDraft(label: label, blocks: runs.isEmpty ? [] : [paragraph])
        if case .item = top.kind, top.content.blocks.isEmpty, top.nesting.depth == 0 {
            if label == nil { return top.add(paragraph) }
            if !top.content.hasMarker {
                top.content = clause
                return
            }
        }
        clause.promoteTypedLabel()
        if clause.hasMarker {
            top.add(clause, at: context.place)
        } else {
            top.add(paragraph, margin: context.place.margin)
        }
    }

    /// Gives the heading its id, an anchor inside it that is its slug, or a new slug.
    private mutating func name(_ heading: inout Heading) {
        var slug = heading.slug
        if slug.isEmpty { slug = "section" }
        let wanted = headingID ?? Anchor(slug)
        headingID = nil
        if let wanted, let index = heading.runs.firstIndex(where: { $0.content == .anchor(wanted) }) {
            heading.anchor = wanted
            heading.runs.remove(at: index)
        } else {
            heading.anchor = anchors.claim(slug: slug)
        }
    }

    private static func trimEnd(of runs: inout [Run]) {
        for index in runs.indices.reversed() where !runs[index].isAnchor {
            guard case .text(let text) = runs[index].content else { return }
            let kept = text.withBytes { bytes in bytes.part(0..<(bytes.lastIndex { !$0.isSpace } ?? -1) + 1).string }
            guard kept.isEmpty else {
                runs[index].content = .text(kept)
                return
            }
            runs.remove(at: index)
        }
    }
}
