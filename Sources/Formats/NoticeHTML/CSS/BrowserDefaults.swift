import HTMLParser
import NoticeBuilding
import NoticeText

/// What the HTML standard's Rendering section says about elements and attributes, as far as it carries meaning.
extension Style {
    init(of tag: Tag, in parent: Inherited) {
        self.init(inherited: parent, tag: tag)
        if tag.isBlock { display = .block }
        switch tag {
        case .b, .strong: inherited.traits.insert(.bold)
        case .i, .em, .cite, .dfn, .var, .address: inherited.traits.insert(.italic)
        case .code, .kbd, .samp, .tt: inherited.traits.insert(.code)
        case .mark:
            inherited.traits.insert(.highlighted)
            inherited.paper = .unknown
        case .small: inherited.fontSize *= 0.83
        case .bdo: effects = .overridesDirection
        case .ins: inherited.traits.insert(.inserted)
        case .del: inherited.traits.insert(.deleted)
        case .u: decoration = .underline
        case .s, .strike: decoration = .strikethrough
        case .sup: position = .superscript
        case .sub: position = .subscript
        case .li: display = .listItem
        case .ol: inherited.listStyle = .numbering(.decimal)
        case .ul, .menu, .dir: inherited.listStyle = .bullet
        case .center: inherited.alignment = .center
        case .table: inherited.alignment = nil
        case .bdi: inherited.direction = .automatic
        case .button, .marquee: display = .inlineBox
        case .textarea:
            display = .block
            inherited.whiteSpace = .keepLines
        case .dialog, .template, .rp, .datalist: display = .none
        default: break
        }
    }

    mutating func applyAttributes(
        of node: NodeID, in tree: SourceTree, parser: inout DeclarationParser, parent: Inherited
    ) {
        let tag = tree[node].tag
        for attribute in tree.attributes(of: node) {
            let value = tree[attribute.value]
            if tag == .font ? attribute.key == .color : tag == .body && tree[attribute.name].spells("text") {
                inherited.ink = Paint(value)
            }
            if tag == .font, attribute.key == .size { inherited.fontSize = value.at(0).isOne(of: "-12") ? 12 : 16 }
            switch attribute.key {
            case .hidden where !value.spells("until-found"):
                display = .none
            case .other where tree[attribute.name].spells("popover") && tree.value(.open, of: node) == nil:
                display = .none
            case .open where tag == .dialog:
                display = .block
            case .dir:
                inherited.direction = TextDirection(rawValue: value.trimmed.keyword) ?? inherited.direction
            case .align where tag.isBlock && tag != .table && tag != .caption:
                inherited.alignment = value.spells("middle") ? .center : ParagraphAlignment(rawValue: value.keyword)
            case .type where tag == .ol || tag == .ul || tag == .li:
                if let numbering = Numbering(rawValue: value.string) {
                    if tag != .ul { inherited.listStyle = .numbering(numbering) }
                } else if tag != .ol, ["disc", "circle", "square", "none"].contains(value.keyword) {
                    inherited.listStyle = value.spells("none") ? .none : .bullet
                }
            case .href where tag == .a:
                inherited.appearance.color = nil
                inherited.ink = .unknown
            case .bgcolor:
                inherited.paper = Paint(value) == .clear ? parent.paper : Paint(value)
            case .color where tag == .font && parser.keepsAppearance:
                apply(.color(ThemeColor(value.string) ?? ThemeColor("#" + value.string)), parent: parent)
            case .face where tag == .font:
                parser.reset()
                parser.parseFamily(value)
                for declaration in parser.normal { apply(declaration, parent: parent) }
            case .size where tag == .font && parser.keepsAppearance:
                guard let number = tree.integer(.size, of: node) else { break }
                let step = value.trimmed.at(0).isOne(of: "+-") ? 3 + number : number
                inherited.appearance.size = [10, 13, 16, 18, 24, 32, 48][min(max(step, 1), 7) - 1]
            default:
                break
            }
        }
    }
}

extension Tag {
    /// Whether a browser starts a new line for the element, unless a style says otherwise.
    package var isBlock: Bool {
        switch self {
        case .address, .article, .aside, .blockquote, .body, .caption, .center, .dd, .details, .dialog, .dir, .div, .dl,
            .dt, .fieldset, .figcaption, .figure, .footer, .form, .h1, .h2, .h3, .h4, .h5, .h6, .header, .hgroup, .hr,
            .html, .legend, .li, .listing, .main, .menu, .nav, .ol, .p, .plaintext, .pre, .search, .section, .summary,
            .table, .tbody, .td, .tfoot, .th, .thead, .tr, .ul, .xmp:
            true
        default:
            false
        }
    }

    /// Whether what looks like a template tag or Markdown is meant literally inside the element.
    var holdsCode: Bool {
        switch self {
        case .code, .kbd, .samp, .tt, .pre, .listing, .xmp, .script, .style: true
        default: false
        }
    }

    var headingLevel: Int? {
        (Tag.h1.rawValue...Tag.h6.rawValue).contains(rawValue) ? Int(rawValue - Tag.h1.rawValue) + 1 : nil
    }
}
