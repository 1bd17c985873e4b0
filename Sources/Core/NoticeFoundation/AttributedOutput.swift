import Foundation
import NoticeText

extension AttributedString {
    /// Styled text with `link`, `noticeRun` and `noticeParagraph` attributes.
    ///
    /// - Parameters:
    ///   - text: The text.
    ///   - attributes: Gives your platform's attributes for each run, such as a SwiftUI font and colour.
    public init(
        _ text: StyledText,
        attributes: (RunStyle, ParagraphStyle) -> AttributeContainer = { _, _ in AttributeContainer() }
    ) {
        self.init()
        let units = Array(text.string.utf16)
        for (range, run, paragraph) in text.paragraphs.flatMap(text.stretches) {
            var container = AttributeContainer()
            container[AttributeScopes.NoticeAttributes.RunStyleAttribute.self] = run
            container[AttributeScopes.NoticeAttributes.ParagraphStyleAttribute.self] = paragraph
            container[AttributeScopes.FoundationAttributes.LinkAttribute.self] = run.link?.url
            container.merge(attributes(run, paragraph))
            append(AttributedString(String(decoding: units[range], as: UTF16.self), attributes: container))
        }
    }
}

extension NSAttributedString {
    /// Styled text with `noticeRun` and `noticeParagraph`, and with the standard attributes that need no UIKit or
    /// AppKit type: link, underline, strikethrough, kern, tracking and baseline offset.
    ///
    /// - Parameters:
    ///   - text: The text.
    ///   - attributes: Gives your platform's attributes for each run, such as its font, colour and paragraph style.
    public convenience init(_ text: StyledText, attributes: (RunStyle, ParagraphStyle) -> [Key: Any] = { _, _ in [:] })
    {
        let result = NSMutableAttributedString(string: text.string)
        for (range, run, paragraph) in text.paragraphs.flatMap(text.stretches) {
            var own: [Key: Any] = [.noticeRun: run, .noticeParagraph: paragraph]
            own[.platformLink] = run.link?.url
            own[.platformUnderline] = run.isUnderlined ? 1 : nil
            own[.platformStrikethrough] = run.isStruckThrough ? 1 : nil
            own[.platformKern] = run.kern
            own[.platformTracking] = run.tracking
            own[.platformBaselineOffset] = run.baselineOffset
            result.setAttributes(own.merging(attributes(run, paragraph)) { $1 }, range: NSRange(range))
        }
        self.init(attributedString: result)
    }
}
