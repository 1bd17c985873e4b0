import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Reads anchors, languages and event handlers, which any element may have.
struct AttributeReader {
    private var lastAnchor: (anchor: Anchor, contentCount: Int)?
    private var anchorOffsets: Set<Int> = []
    private var languageIndices: [String: Int32] = [:]

    mutating func read(_ cursor: inout TreeCursor, _ output: inout Transcript) {
        let tree = cursor.tree
        for attribute in tree.attributes(of: cursor.element.id) {
            if attribute.key == .id || (attribute.key == .name && cursor.element.tag == .a) {
                if cursor.node.namespace == .html { addAnchor(tree[attribute.value].string, &cursor, &output) }
            } else if attribute.key == .other, tree[attribute.name].has("on"), !attribute.value.isEmpty {
                output.findings.add(
                    .scriptRemoved, at: cursor.offset,
                    "removed an event handler; pages have no scripts, so write out anything it would show")
            }
        }
    }

    mutating func readLanguage(_ cursor: inout TreeCursor, _ output: inout Transcript) {
        guard let written = (cursor.value(.lang) ?? cursor.value(.xmlLang))?.string else { return }
        if languageIndices[written] == nil, let tag = LanguageTag(written) {
            let index = languageIndices[tag.description] ?? output.builder.languages.store(tag)
            languageIndices[written] = index
            languageIndices[tag.description] = index
        }
        guard let index = languageIndices[written] else { return }
        // Word processors mark every change of keyboard or dictionary, so a change of region alone is ignored.
        if cursor.head.isWordProcessorExport, cursor.node.tag != .body, let outer = cursor.element.language,
            output.builder.languages[Int(outer)].primary == output.builder.languages[Int(index)].primary
        {
            return
        }
        cursor.element.language = index
    }

    private mutating func addAnchor(_ name: String, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        guard let anchor = Anchor(name) else { return }
        // The parser repeats an element that it has to reopen, id and all. The repeat has the same offset.
        let isRepeat = !anchorOffsets.insert(cursor.offset).inserted
        if output.builder.anchors.claim(anchor) {
            output.builder.line.add(anchor)
            lastAnchor = (anchor, output.contentCount)
        } else if lastAnchor?.anchor != anchor || lastAnchor?.contentCount != output.contentCount {
            if isRepeat { return }
            return output.findings.add(
                .duplicateAnchor, at: cursor.offset,
                "the id \(name.quoted()) is already in use, so links to it lead to the first; rename this one")
        }
        if cursor.element.edge == .block, cursor.element.line.kind != .paragraph, cursor.parent.line.kind == .paragraph
        {
            output.builder.headingID = anchor
        }
    }
}
