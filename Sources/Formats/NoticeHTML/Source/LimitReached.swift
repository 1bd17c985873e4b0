import HTMLParser
import NoticeText

/// Input that is past one of the stated limits, before its offset has become a position.
package struct LimitReached: Error {
    var message: String
    var offset: Int

    /// `what` continues "This notice has more than 40".
    package init(_ maximum: Int, _ what: String, remedy: String, at offset: Int) {
        message = "this notice has more than \(maximum) \(what), which is the limit; \(remedy)"
        self.offset = offset
    }

    package init(_ error: ParserLimitError) {
        switch error.limit {
        case .depth:
            self.init(error.maximum, "elements open at once", remedy: "add the missing end tags", at: error.offset)
        case .attributes:
            self.init(error.maximum, "attributes on one element", remedy: "look for a missing '>'", at: error.offset)
        case .nodes:
            self.init(
                error.maximum, "elements and pieces of text, counting those that mend misnested tags",
                remedy: "add the missing end tags or split the notice",
                at: error.offset)
        }
    }

    package static func check(sourceSize: Int) throws(LimitReached) {
        if sourceSize > Limits.sourceBytes {
            throw LimitReached(
                Limits.sourceBytes >> 20, "MiB of source", remedy: "split it or remove its images", at: 0)
        }
    }

    static func css(_ maximum: Int, _ what: String, at offset: Int) -> LimitReached {
        LimitReached(maximum, what, remedy: "remove the stylesheets it does not need", at: offset)
    }

    static func generatedText(at offset: Int) -> LimitReached {
        LimitReached(
            Limits.generatedBytes >> 20, "MiB of generated or repeated text",
            remedy: "look for a value, a link address or a CSS content that is repeated too often", at: offset)
    }
}
