import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Decides which elements stay out of the document, and records why.
struct ElementFilter {
    private let selection: Selection
    private(set) var hasScripts = false
    private(set) var menuCandidates: [NodeID] = []

    init(_ cursor: inout TreeCursor, _ output: inout Transcript) {
        let options = cursor.source.options
        selection = Selection(options: options, matcher: &cursor.cascade.matcher, findings: &output.findings)
    }

    /// Whether to read on inside the element just entered. Under `hidden: keep` a hidden one gets its usual display.
    mutating func admits(style: inout Style, _ cursor: inout TreeCursor, _ output: inout Transcript) -> Bool {
        let id = cursor.element.id
        if selection.removes(id) {
            cursor.element.isWanted = false
            cursor.element.isRemoved = true
        }
        if selection.selects(id), !cursor.element.isRemoved { cursor.element.isWanted = true }
        guard let omission = omission(style: &style, &cursor, &output) else { return true }
        let isMissed = cursor.element.isWanted || selection.selects(within: id, of: cursor.tree)
        output.omissions[Int(id)] = isMissed ? omission : .intended
        return false
    }

    private mutating func omission(style: inout Style, _ cursor: inout TreeCursor, _ output: inout Transcript)
        -> Omission?
    {
        let tree = cursor.tree
        let id = cursor.element.id
        let tag = cursor.node.tag
        func warn(_ code: Diagnostic.Code, _ message: @autoclosure () -> String) {
            if cursor.element.isWanted { output.findings.add(code, at: tree.offset(of: id), message()) }
        }
        if !tree[id].isClosed, tag != .plaintext, tag != .textarea, tree[id].firstChild != HTMLTree.none {
            return .unclosed
        }
        if tag == .script, cursor.value(.type)?.index(of: "json") == nil {
            hasScripts = true
            warn(.scriptRemoved, "removed a script; pages have no scripts, so write out anything it would show")
        }
        if tag == .svg, style.display != .none, IconReader.readIcon(isPicture: true, &cursor, &output) {
            return .intended
        }
        if tree[id].namespace != .html, !admitsForeignElement(&cursor, &output) { return .intended }
        switch tag {
        case .script, .style, .rp, .datalist, .base, .meta, .link: return .intended
        case .title: return cursor.source.isMarkdown ? .hidden : .intended
        case .noscript: return .scriptless
        case .noembed, .noframes: return .embedded
        default: break
        }
        if cursor.hasAttributes, let change = ExportedChange(id, in: tree) {
            if cursor.element.isWanted, !cursor.element.isInserted {
                output.findings.addTrackedChange(
                    at: tree.offset(of: id), remedy: "accept or reject all changes, and export again")
            }
            if change == .deletion { return .intended }
            cursor.element.isInserted = cursor.element.isInserted || change == .insertion
        }
        // An accepted insertion loses the look by which its editor showed it.
        if cursor.element.isInserted, tag == .ins || !cursor.parent.isInserted {
            style.inherited.traits = cursor.parent.style.traits
            style.decoration = []
        }
        if style.wordRole == .comment || ((tag == .a || tag == .div || tag == .span) && tree.isReviewComment(id)) {
            return tag == .a ? .intended : .reviewComment
        }
        if tag == .a, tree[id].firstChild == HTMLTree.none, cursor.value(.class)?.keyword == ClassName.permalink {
            return .intended
        }
        if style.wordRole == .pageNumber, tree.isPageNumber(id) { return .intended }
        if style.display == .none {
            // Pages hide their whole body until a script has run.
            guard cursor.source.options.hiddenText == .keep || tag == .body || tag == .html else { return .hidden }
            style.display = tag == .li ? .listItem : tag.isBlock ? .block : .inlineBox
        }
        if tag == .body || tag == .html { style.inherited.isVisible = true }
        switch tag {
        case .iframe, .embed, .object, .applet, .video, .audio, .canvas, .frame:
            let address = (cursor.value(.src) ?? cursor.value(.data)).map { " of " + $0.string.quoted(limit: 80) }
            warn(.embedRemoved, "removed <\(tag.name)>\(address ?? ""); link to what it shows instead")
            return .embedded
        case .input, .select, .textarea, .button, .progress, .meter:
            guard !controlIsWording(&cursor) else { return nil }
            // A box that can be ticked and sent is still a control that the page loses.
            if style.inherited.isVisible, !cursor.parent.style.isConcealed, IconReader.readBox(&cursor, &output),
                cursor.value(.disabled) != nil || !cursor.ancestors.contains(where: { $0.tag == .form })
            {
                return tag == .input ? .intended : .control
            }
            if cursor.value(.type)?.spells("hidden") != true, !tree.wording(under: id).withBytes(\.hasWording) {
                warn(.controlRemoved, "removed a form control; link to a page that has the form instead")
            }
            output.builder.line.addEdge()
            return .control
        default:
            if cursor.element.isWanted, NavigationHint.isCandidate(id, in: tree) { menuCandidates.append(id) }
            return nil
        }
    }

    /// SVG and MathML lose their markup. The words that they show stay.
    private func admitsForeignElement(_ cursor: inout TreeCursor, _ output: inout Transcript) -> Bool {
        let name = cursor.tree.name(of: cursor.element.id).keyword
        var warning: String?
        switch name {
        case "svg":
            cursor.element.isDrawing = true
            guard cursor.value(.ariaHidden) == nil, cursor.element.link == nil else { break }
            warning = "removed an SVG picture; to show it, save it as a PNG file in the content folder"
        case "math":
            warning = "a MathML formula lost its layout and is published as its symbols in a row; write it as text"
        case "text", "foreignobject": cursor.element.isDrawing = false
        case "title", "desc", "metadata", "defs", "symbol", "annotation", "annotation-xml": return false
        default: break
        }
        if let warning, cursor.element.isWanted { output.findings.add(.embedRemoved, at: cursor.offset, warning) }
        if name != "tspan" { output.builder.line.addEdge(ofEmptyBox: cursor.element.isDrawing) }
        return true
    }

    /// Controls go, but a button that opens a section or stands in a sentence is wording, as is a box of terms.
    private func controlIsWording(_ cursor: inout TreeCursor) -> Bool {
        let tree = cursor.tree
        let id = cursor.element.id
        if tree[id].tag == .textarea {
            return tree.value(named: "readonly", of: id) != nil || tree.wording(under: id).utf8.count > 200
        }
        guard tree[id].tag == .button else { return false }
        if cursor.element.line.kind != .paragraph { return true }
        let isInSentence = [tree[id].previousSibling, tree[id].nextSibling].contains {
            $0 != HTMLTree.none && tree[$0].kind == .text && tree.text(of: $0).hasWording
        }
        let opensSection =
            tree.value(named: "aria-expanded", of: id) != nil
            || tree.firstClass(of: id) { $0.has("accordion") || $0.has("collaps") } != nil
        return isInSentence
            || (opensSection && !cursor.ancestors.contains { [.nav, .header].contains(tree[$0.id].tag) })
    }
}
