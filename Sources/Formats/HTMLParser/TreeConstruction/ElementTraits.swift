/// The classes of element that tree construction asks about.
struct ElementTraits: OptionSet {
    let rawValue: UInt8

    /// The standard's special category: an end tag for an inline element does not reach past it.
    static var special: Self { Self(rawValue: 1) }
    /// An end tag inside this element cannot close an element outside it.
    static var scopeBoundary: Self { Self(rawValue: 2) }
    static var impliedEndTag: Self { Self(rawValue: 4) }
    /// Sends misplaced content to stand before the table.
    static var tableStructure: Self { Self(rawValue: 8) }
    static var heading: Self { Self(rawValue: 16) }
    /// An SVG or MathML element whose start tags and text are HTML.
    static var htmlIntegrationPoint: Self { Self(rawValue: 32) }
    static var mathTextIntegrationPoint: Self { Self(rawValue: 64) }
}

extension ElementTraits {
    init(html tag: Tag) {
        switch tag {
        case .applet, .caption, .html, .marquee, .object, .select, .td, .template, .th:
            self = [.special, .scopeBoundary]
        case .table: self = [.special, .scopeBoundary, .tableStructure]
        case .tbody, .tfoot, .thead, .tr: self = [.special, .tableStructure]
        case .dd, .dt, .li, .p: self = [.special, .impliedEndTag]
        case .optgroup, .option, .rb, .rp, .rt, .rtc: self = .impliedEndTag
        case .h1, .h2, .h3, .h4, .h5, .h6: self = [.special, .heading]
        case .address, .area, .article, .aside, .base, .basefont, .bgsound, .blockquote, .body, .br, .button, .center,
            .col, .colgroup, .details, .dir, .div, .dl, .embed, .fieldset, .figcaption, .figure, .footer, .form, .frame,
            .frameset, .head, .header, .hgroup, .hr, .iframe, .img, .input, .keygen, .link, .listing, .main, .menu,
            .meta, .nav, .noembed, .noframes, .noscript, .ol, .param, .plaintext, .pre, .script, .search, .section,
            .source, .style, .summary, .textarea, .title, .track, .ul, .wbr, .xmp:
            self = .special
        default: self = []
        }
    }

    init(foreign token: Token, in namespace: Namespace, store: borrowing TokenStore) {
        switch (namespace, token.tag) {
        case (.svg, .foreignObject), (.svg, .desc), (.svg, .title):
            self = [.special, .scopeBoundary, .htmlIntegrationPoint]
        case (.mathML, .mi), (.mathML, .mo), (.mathML, .mn), (.mathML, .ms), (.mathML, .mtext):
            self = [.special, .scopeBoundary, .mathTextIntegrationPoint]
        case (.mathML, .annotationXML):
            let encoding = store.value(.encoding, in: token.attributes)
            let holdsHTML = store.spells(encoding, "text/html") || store.spells(encoding, "application/xhtml+xml")
            self = holdsHTML ? [.special, .scopeBoundary, .htmlIntegrationPoint] : [.special, .scopeBoundary]
        default: self = []
        }
    }
}
