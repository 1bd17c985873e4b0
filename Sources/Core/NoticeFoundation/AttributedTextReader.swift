import Foundation
import NoticeText

/// Reads existing attributed text as a notice. Its links are checked like those of any other source.
///
///     let conversion = AttributedTextReader().read(attributed) { attributes, style in
///         style.isBold = (attributes[.font] as? UIFont)?.fontDescriptor.symbolicTraits.contains(.traitBold) == true
///     }
public struct AttributedTextReader: Sendable {
    /// How sources are read. `appSchemes`, `baseURL` and `sourceStyles` apply here.
    public var options: ReadingOptions

    /// A reader with the given options.
    public init(options: ReadingOptions = ReadingOptions()) {
        self.options = options
    }

    /// Converts text in which each line is a paragraph.
    ///
    /// - Parameters:
    ///   - text: The source.
    ///   - restyle: Adds what only your platform can read, such as a font's bold and italic, to the style that the
    ///     other attributes of a run gave.
    /// - Returns: The document, with diagnostics for whatever was left out.
    public func read(
        _ text: NSAttributedString, restyle: (([NSAttributedString.Key: Any], inout RunStyle) -> Void)? = nil
    ) -> Conversion {
        let units = Array(text.string.utf16)
        var conversion = Conversion(document: Document())
        var collector = ParagraphCollector()
        var start = 0
        var line = 1
        func warn(_ code: Diagnostic.Code, _ message: String) {
            guard !conversion.diagnostics.suffix(8).contains(where: { $0.message == message }) else { return }
            conversion.diagnostics.append(
                Diagnostic(.warning, code, message, at: SourcePosition(line: line, column: 1)))
        }
        while start < units.count {
            let end = units[start...].firstIndex { $0 == 0x0A || $0 == 0x0D || $0 == 0x2029 } ?? units.count
            let level = (text.attribute(.noticeParagraph, at: start, effectiveRange: nil) as? ParagraphStyle)?
                .headingLevel
            while start < end {
                var range = NSRange()
                let attributes = text.attributes(at: start, effectiveRange: &range)
                var next = min(max(range.upperBound, start + 1), end)
                if next < end, UTF16.isTrailSurrogate(units[next]) { next += 1 }
                var style = Self.style(of: attributes)
                let link = link(in: attributes, style: &style, warn: warn)
                restyle?(attributes, &style)
                if restyle == nil, attributes[.platformFont] != nil, attributes[.noticeRun] == nil {
                    warn(
                        .fontsUnread, "the fonts were not read, so bold and italic may be missing; pass 'restyle'")
                }
                if units[start..<next].contains(0xFFFC) {
                    warn(.embedRemoved, "left out an attachment; replace it with text if it is part of the notice")
                }
                var format = format(
                    for: style, link: style.link == link?.destination ? link : Link(destination: style.link))
                // The theme makes every heading bold.
                if level != nil { format.traits.remove(.bold) }
                collector.add(
                    String(decoding: units[start..<next].filter { $0 != 0xFFFC }, as: UTF16.self), format: format)
                start = next
            }
            conversion.document.blocks += collector.finish().map { runs in
                Block(level.map { .heading(Heading(level: $0, runs: runs)) } ?? .paragraph(runs))
            }
            start = end + (units[end...].starts(with: [0x0D, 0x0A]) ? 2 : 1)
            line += 1
        }
        return conversion
    }

    private static func style(of attributes: [NSAttributedString.Key: Any]) -> RunStyle {
        func number(_ key: NSAttributedString.Key) -> Double? {
            let value = attributes[key]
            return (value as? Double) ?? (value as? Int).map(Double.init) ?? (value as? NSNumber)?.doubleValue
        }
        var style = attributes[.noticeRun] as? RunStyle ?? RunStyle()
        style.isUnderlined = number(.platformUnderline).map { $0 != 0 } ?? style.isUnderlined
        style.isStruckThrough = number(.platformStrikethrough).map { $0 != 0 } ?? style.isStruckThrough
        style.kern = number(.platformKern) ?? style.kern
        style.tracking = number(.platformTracking) ?? style.tracking
        // This attribute counts levels, not points.
        let raised = number(.platformSuperscript).flatMap { $0 == 0 ? nil : $0 * style.size / 3 }
        style.baselineOffset = raised ?? number(.platformBaselineOffset) ?? style.baselineOffset
        return style
    }

    private func link(
        in attributes: [NSAttributedString.Key: Any], style: inout RunStyle, warn: (Diagnostic.Code, String) -> Void
    ) -> Link? {
        let value = attributes[.platformLink]
        guard let written = (value as? URL)?.absoluteString ?? (value as? NSURL)?.absoluteString ?? value as? String
        else {
            return style.link.map { Link(destination: $0) }
        }
        // A URL has more of its characters encoded than the address that it was made from.
        if style.link?.url?.absoluteString != written {
            style.link = Destination(written, appSchemes: options.appSchemes)
        }
        if let base = options.baseURL { style.link = style.link?.resolved(against: base) }
        if style.link == nil {
            warn(
                .linkRefused,
                "the link to \(written.quoted()) is shown as inactive; if it is your app's, add its scheme to 'appSchemes'"
            )
        }
        return Link(destination: style.link)
    }

    private func format(for style: RunStyle, link: Link?) -> Format {
        let rise = style.baselineOffset?.length(in: -200...200) ?? 0
        let preserves = options.sourceStyles == .preserve
        let flags: [(Bool, Traits)] = [
            (style.isBold, .bold), (style.isItalic, .italic), (style.isUnderlined, .underline),
            (style.isStruckThrough, .strikethrough), (style.usesSmallCapitals, .smallCapitals),
            (style.isMonospaced, .code),
            (style.backgroundColor != nil, .highlighted), (rise > 0 && !preserves, .superscript),
            (rise < 0 && !preserves, .subscript),
        ]
        var source = SourceStyle()
        if preserves {
            source.color = style.color
            source.family = style.font == RunStyle().font || style.isMonospaced ? nil : FontFamily(style.font)
            source.size = style.size == RunStyle().size ? nil : style.size.length(in: 6...200)
            source.letterSpacing = (style.kern ?? style.tracking)?.length(in: -200...200)
            source.baselineOffset = rise == 0 ? nil : rise
            source.underlineColor = style.isUnderlined ? style.underlineColor : nil
            source.strikethroughColor = style.isStruckThrough ? style.strikethroughColor : nil
        }
        return Format(
            traits: Traits(flags.filter(\.0).map(\.1)), link: link,
            details: RunDetails(language: style.language, direction: style.direction, style: source))
    }
}

extension Diagnostic.Code {
    fileprivate static let fontsUnread = Self(rawValue: "fonts-unread")
}
