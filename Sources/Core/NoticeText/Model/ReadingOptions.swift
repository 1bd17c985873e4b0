/// Choices about how a source is read. The defaults suit a notice that was written for the purpose.
public struct ReadingOptions: Sendable, Hashable {
    /// What becomes of text that a browser would not show.
    public enum HiddenText: String, Sendable, Hashable {
        /// It is left out, with a warning.
        case omit
        /// It is published like any other text.
        case keep
    }

    /// Link schemes to allow beside http, https, mailto and tel, such as your app's own.
    public var appSchemes: Set<String>
    /// The web address against which relative links are made absolute, so that an app can open them.
    public var baseURL: Destination?
    /// What becomes of hidden text.
    public var hiddenText: HiddenText
    /// CSS selectors for the parts of a saved page that are the notice. If there are none, all of it is.
    public var select: [String]
    /// CSS selectors for parts to leave out.
    public var remove: [String]
    /// Whether the document keeps the source's colours, fonts and sizes.
    public var sourceStyles: Theme.SourceStyles

    /// Options with the given choices.
    public init(
        appSchemes: Set<String> = [], baseURL: Destination? = nil, hiddenText: HiddenText = .omit,
        select: [String] = [], remove: [String] = [],
        sourceStyles: Theme.SourceStyles = .normalize
    ) {
        self.appSchemes = appSchemes
        self.baseURL = baseURL
        self.hiddenText = hiddenText
        self.select = select
        self.remove = remove
        self.sourceStyles = sourceStyles
    }
}

extension ReadingOptions {
    /// The options under which a source keeps as much of its own appearance as the theme will show.
    package func following(_ theme: Theme) -> ReadingOptions {
        var options = self
        options.sourceStyles = theme.sourceStyles
        return options
    }
}
