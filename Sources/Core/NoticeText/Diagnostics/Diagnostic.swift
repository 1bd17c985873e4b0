import TextScanning

/// A problem in a notice or its surroundings, with a stable code, a position and a remedy.
///
/// Most are collected and returned. One is thrown only when the work cannot continue.
public struct Diagnostic: Error, Sendable, Hashable, CustomStringConvertible {
    /// How much a diagnostic matters.
    public enum Severity: String, Sendable, Hashable {
        /// Worth knowing; never fails a build.
        case note
        /// The result may not be what the author meant.
        case warning
        /// There is no trustworthy result.
        case error
    }

    /// The stable name of a kind of problem, such as `hidden-text`.
    public struct Code: RawRepresentable, Sendable, Hashable {
        /// The name, as messages and configuration spell it.
        public let rawValue: String

        /// The code with this name.
        public init(rawValue: String) {
            self.rawValue = rawValue
        }
    }

    /// How much it matters.
    public var severity: Severity
    /// The kind of problem.
    public var code: Code
    /// What is wrong.
    package var problem: String
    /// What to do about it.
    public package(set) var remedy: String?
    /// The words at fault, such as an address or a reference. With the code, it tells one finding from another.
    public package(set) var subject: String?
    /// How many words of the source it stands for, if they were left out.
    package var wordCount = 0
    /// The file, where the problem is not in the text that the caller passed.
    public var file: String?
    /// The place in the source.
    public var position: SourcePosition?

    /// What is wrong, and what to do about it.
    public var message: String {
        get { remedy.map { problem + "; " + $0 } ?? problem }
        set { (problem, remedy, _) = Self.parts(of: newValue) }
    }

    /// A message is written as "what is wrong; what to do". Unless `subject` says otherwise, the words at fault are
    /// the first that it quotes before the semicolon.
    package init(
        _ severity: Severity, _ code: Code, _ message: String, about subject: String? = nil, file: String? = nil,
        at position: SourcePosition? = nil
    ) {
        self.severity = severity
        self.code = code
        let parts = Self.parts(of: message)
        (problem, remedy) = (parts.problem, parts.remedy)
        self.subject = subject ?? parts.quotation
        self.file = file
        self.position = position
    }

    /// A semicolon inside a quotation is the notice's own, and so is an apostrophe inside a word.
    private static func parts(of message: String) -> (problem: String, remedy: String?, quotation: String?) {
        message.withBytes { text in
            var quotation: String?
            var index = 0
            while index < text.count, !text.has("; ", at: index) {
                if text[index] == "'", !text.at(index - 1).isWordByte,
                    let end = (index + 1..<text.count).first(where: { text[$0] == "'" && !text.at($0 + 1).isWordByte })
                {
                    quotation = quotation ?? text.part(index + 1..<end).string
                    index = end
                }
                index += 1
            }
            return (
                text.part(0..<index).string, index < text.count ? text.part(from: index + 2).string : nil, quotation
            )
        }
    }

    /// One line, such as `terms.md:12:5: warning: message [code]`.
    public var description: String {
        let place = [file, position.map { "\($0.line):\($0.column)" }].compactMap { $0 }.joined(separator: ":")
        let line = (place.isEmpty ? "" : place + ": ") + "\(severity.rawValue): \(message) [\(code.rawValue)]"
        return line.printable
    }
}

extension String {
    /// The string with a space for each control character, so that quoted content cannot steer a terminal.
    package var printable: String {
        let isSuspect = withBytes { text in
            text.scan(from: 0) { ($0 .< 0x20) .| ($0 .== 0x7F) .| (($0 .== 0xC2) .& ($1 .< 0xA0)) } < text.count
        }
        guard isSuspect else { return self }
        return String(UnicodeScalarView(unicodeScalars.map { $0.properties.generalCategory == .control ? " " : $0 }))
    }

    /// The start of the string in quotation marks, for a message.
    package func quoted(limit: Int = 50) -> String {
        let line = withBytes { $0.trimmed.cut(at: limit * 8).singleSpaced }
        return "'" + line.shortened(to: limit) + "'"
    }

    /// At most `limit` characters, and an ellipsis if there were more.
    package func shortened(to limit: Int) -> String {
        guard utf8.count > limit, let end = index(startIndex, offsetBy: limit, limitedBy: endIndex), end < endIndex
        else { return self }
        return String(self[..<end]).trimmed + "…"
    }
}

extension Int {
    /// The number with a noun, as in "1 word" and "3 words".
    package func counting(_ noun: String) -> String {
        "\(self) \(noun)\(self == 1 ? "" : "s")"
    }
}
