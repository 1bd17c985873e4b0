/// A stretch of inline content that looks alike. Runs are flat: writers nest them again.
package struct Run: Sendable, Hashable {
    package enum Content: Sendable, Hashable {
        /// The text is never empty, and is free of control characters other than the tabs and line feeds of preformatted text.
        case text(String)
        case lineBreak
        indirect case image(Image)
        /// A place that a fragment can point at.
        case anchor(Anchor)
    }

    package var content: Content
    package var format: Format

    package init(_ content: Content, format: Format = Format()) {
        self.content = content
        self.format = format
    }

    package init(_ text: String, traits: Traits = [], link: Link? = nil) {
        self.init(.text(text), format: Format(traits: traits, link: link))
    }

    /// The run's words. Those of an image are its alternative text.
    package var text: String {
        switch content {
        case .text(let text): text
        case .lineBreak: " "
        case .image(let image): image.alternativeText
        case .anchor: ""
        }
    }

    package var isAnchor: Bool {
        if case .anchor = content { true } else { false }
    }
}

/// Everything about a run but its content.
package struct Format: Sendable, Hashable {
    package var traits: Traits
    package var link: Link?
    package var details: RunDetails?

    package init(traits: Traits = [], link: Link? = nil, details: RunDetails? = nil) {
        self.traits = traits
        self.link = link
        self.details = details
    }

    package var isPlain: Bool { traits.isEmpty && link == nil && details == nil }
}

/// Emphasis that carries meaning, and so survives any theme.
@usableFromInline package struct Traits: OptionSet, Sendable, Hashable {
    @usableFromInline package let rawValue: UInt16

    @inlinable package init(rawValue: UInt16) {
        self.rawValue = rawValue
    }

    @inlinable package static var inserted: Traits { Traits(rawValue: 1 << 0) }
    @inlinable package static var deleted: Traits { Traits(rawValue: 1 << 1) }
    @inlinable package static var bold: Traits { Traits(rawValue: 1 << 2) }
    @inlinable package static var italic: Traits { Traits(rawValue: 1 << 3) }
    @inlinable package static var underline: Traits { Traits(rawValue: 1 << 4) }
    @inlinable package static var strikethrough: Traits { Traits(rawValue: 1 << 5) }
    @inlinable package static var highlighted: Traits { Traits(rawValue: 1 << 6) }
    /// Shown in capitals, whatever the letter case of the text.
    @inlinable package static var capitals: Traits { Traits(rawValue: 1 << 7) }
    @inlinable package static var smallCapitals: Traits { Traits(rawValue: 1 << 8) }
    @inlinable package static var superscript: Traits { Traits(rawValue: 1 << 9) }
    @inlinable package static var `subscript`: Traits { Traits(rawValue: 1 << 10) }
    @inlinable package static var code: Traits { Traits(rawValue: 1 << 11) }

    @inlinable package var isEmpty: Bool { rawValue == 0 }
    /// Whether the wording no longer applies.
    @inlinable package var isStruck: Bool { contains(.deleted) || contains(.strikethrough) }
    @inlinable package var isRaisedOrLowered: Bool { contains(.superscript) || contains(.subscript) }
}

/// Where some runs lead. It is an immutable class, so that the runs of one link share it and a run stays small.
package final class Link: Sendable, Hashable {
    /// `nil` if the source's destination was refused. Such a link is shown as inactive.
    package let destination: Destination?
    package let title: String?
    /// Whether a build put it on a cross-reference, so that it is no part of the wording.
    package let isAdded: Bool

    package init(destination: Destination?, title: String? = nil, isAdded: Bool = false) {
        self.isAdded = isAdded
        self.destination = destination
        self.title = title
    }

    package static func == (left: Link, right: Link) -> Bool {
        left === right || (left.destination == right.destination && left.title == right.title)
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(destination)
    }
}

/// The settings that few runs have. They are kept behind a reference, so that a run stays small.
package final class RunDetails: Sendable, Hashable {
    /// Set only where it differs from the block's, as is `direction`.
    package let language: LanguageTag?
    package let direction: TextDirection?
    package let style: SourceStyle

    /// `nil` if there is nothing to keep.
    package init?(language: LanguageTag? = nil, direction: TextDirection? = nil, style: SourceStyle = SourceStyle()) {
        guard language != nil || direction != nil || style != SourceStyle() else { return nil }
        self.language = language
        self.direction = direction
        self.style = style
    }

    package static func == (left: RunDetails, right: RunDetails) -> Bool {
        left === right
            || (left.language == right.language && left.direction == right.direction && left.style == right.style)
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(language)
        hasher.combine(style)
    }
}

/// The source's own appearance, kept only under `source_styles: preserve`. Lengths are finite CSS pixels.
package struct SourceStyle: Sendable, Hashable {
    package var color: ThemeColor?
    package var family: FontFamily?
    package var size: Double?
    package var letterSpacing: Double?
    package var baselineOffset: Double?
    package var underlineColor: ThemeColor?
    package var strikethroughColor: ThemeColor?

    package init() {}
}

package struct Image: Sendable, Hashable {
    package var source: Destination
    package var alternativeText: String
    package var width: Int?
    package var height: Int?

    package init(source: Destination, alternativeText: String, width: Int? = nil, height: Int? = nil) {
        self.source = source
        self.alternativeText = alternativeText
        self.width = width
        self.height = height
    }
}

extension [Run] {
    /// The words on one line.
    package var text: String {
        count == 1 ? self[0].text : reduce(into: "") { $0 += $1.text }
    }
}
