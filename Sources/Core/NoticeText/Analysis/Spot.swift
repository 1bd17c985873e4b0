/// A place in the lines of a notice, which a message is about.
package struct Spot: Sendable {
    package var line: Int
    /// From the start of the line. Without one, the line is meant as a whole, with any mark that opens it in the source.
    package var offset: Int?

    package init(line: Int, offset: Int? = nil) {
        self.line = line
        self.offset = offset
    }
}

/// Where a reader found a piece of a notice's text.
package struct TextOrigin: Sendable {
    /// In the text of the `NoticeLines`.
    package let range: Range<Int>
    /// In the source. Only markup stands between this offset and the text, or the text of the pieces before it.
    package let offset: Int
    /// It is false for the value of a variable, which the source names and does not spell.
    package let isTyped: Bool

    package init(range: Range<Int>, offset: Int, isTyped: Bool = true) {
        self.range = range
        self.offset = offset
        self.isTyped = isTyped
    }
}

/// A notice's lines as they were read, with the origin of each piece of their text, in the order of that text.
package struct TracedLines: Sendable {
    package let notice: NoticeLines
    package let origins: [TextOrigin]

    package init(_ notice: NoticeLines, origins: [TextOrigin]) {
        self.notice = notice
        self.origins = origins
    }
}
