import TextScanning

/// Writes XML. Every name is a literal and every value is escaped, so a notice's text can never become markup.
package struct XMLOutput {
    /// An attribute whose value is `nil` is left out.
    package typealias Attributes = KeyValuePairs<StaticString, String?>

    package private(set) var bytes: [UInt8] = []
    private var openNames: [StaticString] = []

    /// A piece of XML, to be compared or put into a part.
    package init() {}

    /// A whole file.
    package init(document root: StaticString, _ attributes: Attributes, isStandalone: Bool = false) {
        bytes.put(text: "<?xml version=\"1.0\" encoding=\"UTF-8\"\(isStandalone ? " standalone=\"yes\"" : "")?>\n")
        open(root, attributes)
    }

    package mutating func open(_ name: StaticString, _ attributes: Attributes = [:]) {
        startTag(name, attributes)
        bytes.put(">")
        openNames.append(name)
    }

    package mutating func close(_ count: Int = 1) {
        for _ in 0..<count {
            guard let name = openNames.popLast() else { return }
            bytes.put("</")
            bytes.put(name)
            bytes.put(">")
        }
    }

    package mutating func empty(_ name: StaticString, _ attributes: Attributes = [:]) {
        startTag(name, attributes)
        bytes.put("/>")
    }

    /// Writes an element that holds only text.
    package mutating func element(_ name: StaticString, _ content: String, _ attributes: Attributes = [:]) {
        open(name, attributes)
        text(content)
        close()
    }

    package mutating func endLine() { bytes.put("\n") }

    /// XML cannot hold control characters, U+FFFE or U+FFFF. The controls become spaces, and the others U+FFFD.
    package mutating func text(_ text: String) {
        guard text.utf8.contains(where: { $0 < 0x20 || $0 == 0xEF }) else { return bytes.putEscaped(text) }
        let allowed = text.unicodeScalars.map { $0.value < 0x20 ? " " : $0.value | 1 == 0xFFFF ? "\u{FFFD}" : $0 }
        bytes.putEscaped(String(String.UnicodeScalarView(allowed)))
    }

    package mutating func append(_ other: XMLOutput) {
        bytes += other.bytes
    }

    package mutating func finish() -> [UInt8] {
        close(openNames.count)
        return bytes
    }

    private mutating func startTag(_ name: StaticString, _ attributes: Attributes) {
        bytes.put("<")
        bytes.put(name)
        for case (let key, let value?) in attributes {
            bytes.put(" ")
            bytes.put(key)
            bytes.put("=\"")
            text(value)
            bytes.put("\"")
        }
    }
}
