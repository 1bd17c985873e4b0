import NoticeText

/// One entry of `allow`: a finding that someone has read and accepted.
package struct Allowance: Sendable, Hashable {
    package let code: Diagnostic.Code
    package let subject: String
    /// Where the configuration has it. The manifest does not say.
    package var position: SourcePosition?

    package init(_ code: Diagnostic.Code, subject: String, at position: SourcePosition? = nil) {
        self.code = code
        self.subject = subject
        self.position = position
    }

    /// A long subject is cut short, and the entry may give it either way.
    package func accepts(_ code: Diagnostic.Code, about found: String?) -> Bool {
        guard code == self.code, let found else { return false }
        let (own, other) = (subject.withBytes(\.trimmed.singleSpaced), found.withBytes(\.trimmed.singleSpaced))
        return own == other || (other.count > 1 && other.hasSuffix("…") && own.hasPrefix(other.dropLast()))
    }
}
