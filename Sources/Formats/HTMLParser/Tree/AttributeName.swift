import TextScanning

/// An interned attribute name.
@usableFromInline package enum AttributeName: UInt8, CaseIterable, Sendable {
    case other
    case id, `class`, style, href, src, alt, title, name, lang, dir, type, start, value, reversed, colspan, rowspan
    case align, hidden, role, rel, media, width, height, face, size, color, border, scope, open, content, cite
    case datetime, action, ariaHidden, ariaLabel, ariaLevel, bgcolor, charset, checked, data, disabled, encoding
    case `for`, headers, httpEquiv, label, multiple, placeholder, selected, span, srcdoc, srcset, target, valign
    case xmlLang, dataAuthor

    /// The spellings of the cases after `other`, in their order.
    private static let names = NameTable(
        """
        id class style href src alt title name lang dir type start value reversed colspan rowspan align hidden role \
        rel media width height face size color border scope open content cite datetime action aria-hidden aria-label \
        aria-level bgcolor charset checked data disabled encoding for headers http-equiv label multiple placeholder \
        selected span srcdoc srcset target valign xml:lang data-author
        """)

    /// Looks up a lowercase name.
    package init(name: Bytes) {
        self = AttributeName(rawValue: Self.names.number(of: name)) ?? .other
    }

    /// The lowercase name, in memory that is never freed. It is empty for `other`.
    package var nameBytes: Bytes { Self.names[rawValue] }
}
