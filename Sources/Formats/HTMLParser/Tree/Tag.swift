import TextScanning

/// An interned element name. SVG and MathML elements use it too, so look at a node's namespace as well.
@usableFromInline package enum Tag: UInt8, CaseIterable, Sendable {
    case unknown
    case a, abbr, acronym, address, applet, area, article, aside, audio, b, base, basefont, bdi, bdo, bgsound, big
    case blink, blockquote, body, br, button, canvas, caption, center, cite, code, col, colgroup, data, datalist, dd
    case del, details, dfn, dialog, dir, div, dl, dt, em, embed, fieldset, figcaption, figure, font, footer, form
    case frame, frameset, h1, h2, h3, h4, h5, h6, head, header, hgroup, hr, html, i, iframe, image, img, input, ins
    case isindex, kbd, keygen, label, legend, li, link, listing, main, map, mark, marquee, menu, menuitem, meta
    case meter, multicol, nav, nextid, nobr, noembed, noframes, noscript, object, ol, optgroup, option, output, p
    case param, picture, plaintext, pre, progress, q, rb, rp, rt, rtc, ruby, s, samp, script, search, section
    case select, selectedcontent, slot, small, source, spacer, span, strike, strong, style, sub, summary, sup, table
    case tbody, td, template, textarea, tfoot, th, thead, time, title, tr, track, tt, u, ul, `var`, video, wbr, xmp
    // The SVG and MathML elements that steer parsing.
    case svg, desc, foreignObject, math, annotationXML, malignmark, mglyph, mi, mn, mo, ms, mtext

    /// The spellings of the cases after `unknown`, in their order.
    private static let names = NameTable(
        """
        a abbr acronym address applet area article aside audio b base basefont bdi bdo bgsound big blink blockquote \
        body br button canvas caption center cite code col colgroup data datalist dd del details dfn dialog dir div \
        dl dt em embed fieldset figcaption figure font footer form frame frameset h1 h2 h3 h4 h5 h6 head header \
        hgroup hr html i iframe image img input ins isindex kbd keygen label legend li link listing main map mark \
        marquee menu menuitem meta meter multicol nav nextid nobr noembed noframes noscript object ol optgroup \
        option output p param picture plaintext pre progress q rb rp rt rtc ruby s samp script search section select \
        selectedcontent slot small source spacer span strike strong style sub summary sup table tbody td template \
        textarea tfoot th thead time title tr track tt u ul var video wbr xmp svg desc foreignobject math \
        annotation-xml malignmark mglyph mi mn mo ms mtext
        """)

    /// Looks up a lowercase name.
    package init(name: Bytes) {
        self = Tag(rawValue: Self.names.number(of: name)) ?? .unknown
    }

    /// Looks up a lowercase name.
    package init(name: String) {
        self = name.withBytes { Tag(name: $0) }
    }

    /// The lowercase name, which is empty for `unknown`.
    package var name: String { String(decoding: nameBytes, as: UTF8.self) }

    /// The lowercase name, in memory that is never freed.
    package var nameBytes: Bytes { Self.names[rawValue] }

    /// Whether the HTML element has neither content nor an end tag.
    @inlinable package var isVoid: Bool {
        switch self {
        case .area, .base, .basefont, .bgsound, .br, .col, .embed, .frame, .hr, .img, .input, .keygen, .link, .meta,
            .param, .source, .track, .wbr:
            true
        default: false
        }
    }
}
