import Foundation
import NoticeText

extension AttributeScopes {
    /// The attributes that styled text gives an `AttributedString`.
    public struct NoticeAttributes: AttributeScope {
        /// The key of a run's font, colours and lines.
        public enum RunStyleAttribute: AttributedStringKey {
            /// What the key holds.
            public typealias Value = RunStyle
            /// The key's name, which `NSAttributedString` uses too.
            public static let name = "smallprint.runStyle"
        }

        /// The key of a paragraph's heading level, label and indents.
        public enum ParagraphStyleAttribute: AttributedStringKey {
            /// What the key holds.
            public typealias Value = ParagraphStyle
            /// The key's name, which `NSAttributedString` uses too.
            public static let name = "smallprint.paragraphStyle"
        }

        /// A run's font, colours and lines.
        public let noticeRun: RunStyleAttribute
        /// The heading level, label and indents of a run's paragraph.
        public let noticeParagraph: ParagraphStyleAttribute
        /// Foundation's attributes, among them `link`.
        public let foundation: FoundationAttributes
    }

    /// The scope of the attributes that styled text gives an `AttributedString`.
    public var notice: NoticeAttributes.Type { NoticeAttributes.self }
}

extension AttributeDynamicLookup {
    /// Lets `run.noticeRun` and `run.noticeParagraph` be written.
    public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.NoticeAttributes, Key>)
        -> Key
    {
        self[Key.self]
    }
}

extension NSAttributedString.Key {
    /// Holds a `RunStyle`.
    public static var noticeRun: Self { Self(AttributeScopes.NoticeAttributes.RunStyleAttribute.name) }
    /// Holds a `ParagraphStyle`.
    public static var noticeParagraph: Self { Self(AttributeScopes.NoticeAttributes.ParagraphStyleAttribute.name) }

    // UIKit and AppKit declare these, and Foundation alone does not.
    static var platformLink: Self { Self("NSLink") }
    static var platformFont: Self { Self("NSFont") }
    static var platformUnderline: Self { Self("NSUnderline") }
    static var platformStrikethrough: Self { Self("NSStrikethrough") }
    static var platformKern: Self { Self("NSKern") }
    static var platformTracking: Self { Self("CTTracking") }
    static var platformBaselineOffset: Self { Self("NSBaselineOffset") }
    static var platformSuperscript: Self { Self("NSSuperScript") }
}
