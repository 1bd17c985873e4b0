import NoticeText
import PublishedSite

/// What is wrong with a destination, before it is said of a particular link.
struct Problem: Equatable, Sendable {
    static let misleadingLabel = Problem(
        .misleadingLabel, "its text shows a different address", remedy: "correct whichever is wrong")

    var code: Diagnostic.Code
    /// Completes "the link leads to X, but…".
    var reason: String
    /// What to do if there is no suggestion.
    var remedy: String
    var suggestion: String?

    init(
        _ code: Diagnostic.Code, _ reason: String, remedy: String = "correct or remove the link",
        suggestion: String? = nil
    ) {
        self.code = code
        self.reason = reason
        self.remedy = remedy
        self.suggestion = suggestion
    }

    func message(about link: Manifest.Link) -> String {
        var message: [UInt8] = []
        message.reserveCapacity(384)
        message.put(link.isImage ? "the image " : "the link ")
        if !link.text.isEmpty, link.text != link.written {
            message.putQuoted(link.text, limit: code == .misleadingLabel ? 300 : 60)
            message.append(.space)
        }
        message.put("leads to ")
        message.putQuoted(link.written, limit: 300)
        message.put(", but ")
        message.put(text: reason)
        if let suggestion {
            message.put("; did you mean ")
            message.putQuoted(suggestion, limit: 300)
            message.put("?")
        } else if !remedy.isEmpty {
            message.put("; ")
            message.put(text: remedy)
        }
        return String(utf8: message)
    }
}

extension Finding {
    init(_ problem: Problem, link: Manifest.Link, source: String) {
        self.init(source: source, link: link, problem: problem)
    }
}
extension [UInt8] {
    /// `quoted(limit:)` counts characters, which is too slow to do for thousands of short strings.
    fileprivate mutating func putQuoted(_ text: String, limit: Int) {
        guard text.utf8.count <= limit else { return put(text: text.quoted(limit: limit)) }
        put("'")
        put(text: text)
        put("'")
    }
}
