extension HTMLTreeBuilder {
    @inline(__always)
    mutating func inBody(_ token: Token) {
        switch token.kind {
        case .text:
            reconstructFormatting()
            insertText(token)
            if allowsFrameset, !isAllSpace(token) { allowsFrameset = false }
        case .startTag: startTagInBody(token)
        case .endTag: endTagInBody(token)
        case .comment: insertComment(token)
        default: break
        }
    }

    // MARK: Start tags

    private mutating func startTagInBody(_ token: Token) {
        switch token.tag {
        case .address, .article, .aside, .blockquote, .center, .details, .dialog, .dir, .div, .dl, .fieldset,
            .figcaption, .figure, .footer, .header, .hgroup, .main, .menu, .nav, .ol, .p, .search, .section, .summary,
            .ul:
            closeParagraph()
            insert(token)
        case .h1, .h2, .h3, .h4, .h5, .h6:
            closeParagraph()
            if open.current.traits.contains(.heading) { open.pop() }
            insert(token)
        case .pre, .listing:
            closeParagraph()
            insert(token)
            skipsLineFeed = true
            allowsFrameset = false
        case .li, .dd, .dt:
            let item = token.tag == .li ? open.innermost(.li) : max(open.innermost(.dd), open.innermost(.dt))
            if item == open.innermostItemBoundary { open.pop(through: item) }
            closeParagraph()
            insert(token)
            allowsFrameset = false
        case .a, .b, .big, .code, .em, .font, .i, .nobr, .s, .small, .strike, .strong, .tt, .u:
            insertFormattingElement(token)
        case .applet, .marquee, .object:
            insertInline(token)
            formatting.appendMarker()
            allowsFrameset = false
        case .table:
            if !isQuirks { closeParagraph() }
            insert(token)
            allowsFrameset = false
            mode = .inTable
        case .area, .br, .embed, .img, .keygen, .wbr:
            reconstructFormatting()
            insertEmpty(token)
            allowsFrameset = false
        case .image:
            var image = token
            image.tag = .img
            startTagInBody(image)
        case .param, .source, .track: insertEmpty(token)
        case .hr:
            closeParagraph()
            if open.hasInScope(.select) { open.popImpliedEndTags() }
            insertEmpty(token)
            allowsFrameset = false
        case .rb, .rtc, .rp, .rt:
            let kept: Tag = token.tag == .rp || token.tag == .rt ? .rtc : .unknown
            if open.hasInScope(.ruby) { open.popImpliedEndTags(except: kept) }
            insert(token)
        case .math, .svg:
            reconstructFormatting()
            insertForeign(token, in: token.tag == .svg ? .svg : .mathML)
        case .html, .body, .frameset: startRootTagInBody(token)
        case .iframe, .noembed, .noscript, .plaintext, .textarea, .xmp: startRawTextInBody(token)
        case .button, .form, .input, .optgroup, .option, .select, .selectedcontent: startFormTagInBody(token)
        case .caption, .col, .colgroup, .frame, .head, .tbody, .td, .tfoot, .th, .thead, .tr: break
        default: if token.tag.belongsInHead { inHead(token) } else { insertInline(token) }
        }
    }

    mutating func insertInline(_ token: Token) {
        reconstructFormatting()
        insert(token)
    }

    mutating func closeParagraph() {
        if open.hasParagraphInButtonScope { open.pop(through: .p) }
    }

    private mutating func startRootTagInBody(_ token: Token) {
        guard !open.contains(.template) else { return }
        if token.tag == .html { return mergeAttributes(of: token, into: open[1].node) }
        guard open.innermost(.body) == 2 else { return }
        if token.tag == .body {
            allowsFrameset = false
            mergeAttributes(of: token, into: open[2].node)
        } else if allowsFrameset {
            detach(open[2].node)
            open.pop(through: 2)
            insert(token)
            mode = .inFrameset
        }
    }

    private mutating func startRawTextInBody(_ token: Token) {
        if token.tag == .plaintext || token.tag == .xmp { closeParagraph() }
        if token.tag == .xmp { reconstructFormatting() }
        if token.tag == .textarea || token.tag == .xmp || token.tag == .iframe { allowsFrameset = false }
        skipsLineFeed = token.tag == .textarea
        switch token.tag {
        case .plaintext: insertRawTextElement(token, .plainText)
        case .textarea: insertRawTextElement(token, .escapableRawText)
        default: insertRawTextElement(token, .rawText)
        }
    }

    // MARK: End tags

    private mutating func endTagInBody(_ token: Token) {
        switch token.tag {
        case .address, .article, .aside, .blockquote, .button, .center, .dd, .details, .dialog, .dir, .div, .dl, .dt,
            .fieldset, .figcaption, .figure, .footer, .header, .hgroup, .listing, .main, .menu, .nav, .ol, .pre,
            .search, .section, .select, .summary, .ul:
            if open.hasInScope(token.tag) { open.pop(through: token.tag) }
        case .p:
            if !open.hasParagraphInButtonScope { insertImplied(.p) }
            open.pop(through: .p)
        case .li: if open.hasItemInListScope { open.pop(through: .li) }
        case .h1, .h2, .h3, .h4, .h5, .h6:
            if open.isInScope(open.innermostHeading) { open.pop(through: open.innermostHeading) }
        case .a, .b, .big, .code, .em, .font, .i, .nobr, .s, .small, .strike, .strong, .tt, .u:
            closeFormattingElement(token.tag)
        case .applet, .marquee, .object:
            guard open.hasInScope(token.tag) else { return }
            open.pop(through: token.tag)
            formatting.clearToLastMarker()
        case .br: startTagInBody(Token(.startTag, .br, at: token.offset))
        case .form: closeForm()
        case .template: closeTemplate()
        case .body, .html:
            if open.hasInScope(.body) { mode = token.tag == .body ? .afterBody : .afterAfterBody }
        default: closeInline(named: token.nameID)
        }
    }

    /// The standard's rule for "any other end tag".
    mutating func closeInline(named nameID: Int32) {
        let position = open.innermost(named: nameID, isForeign: false)
        if position >= open.innermostSpecial { open.pop(through: position) }
    }
}
