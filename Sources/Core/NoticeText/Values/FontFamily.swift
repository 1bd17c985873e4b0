/// Font names in order of preference, checked so that they can never become CSS or markup.
public struct FontFamily: Sendable, Hashable, CustomStringConvertible {
    /// The names, without quotation marks. There is at least one.
    public let names: [String]

    /// The font of the reader's system.
    public static var system: FontFamily { FontFamily(names: ["system-ui"]) }

    /// The system's fixed-width font.
    public static var monospace: FontFamily { FontFamily(names: ["monospace"]) }

    private init(names: [String]) {
        self.names = names
    }

    /// Reads a list such as `"Times New Roman", serif`. A name may hold letters, digits, spaces and `-_.+`.
    public init?(_ list: String) {
        var names: [String] = []
        for part in Array(list.utf8).split(separator: UInt8(ascii: ",")) {
            var name = Array(String(decoding: part, as: UTF8.self).trimmed.utf8)[...]
            if name.count > 1, name.first == name.last, name.first?.isOne(of: "\"'") == true {
                name = name.dropFirst().dropLast()
            }
            guard name.count <= 100, name.allSatisfy({ $0.isWordByte || $0.isOne(of: " -_.+") }) else { return nil }
            let words = String(decoding: name, as: UTF8.self).words
            if !words.isEmpty { names.append(words.joined(separator: " ")) }
        }
        guard (1...32).contains(names.count) else { return nil }
        self.names = names
    }

    /// The names, separated by commas.
    public var description: String { names.joined(separator: ", ") }

    /// The value of a `font-family` declaration.
    package var css: String {
        names.map { name in
            switch name.lowercased() {
            case "serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui", "ui-serif", "ui-sans-serif",
                "ui-monospace", "ui-rounded", "math", "emoji", "-apple-system", "blinkmacsystemfont":
                name
            default:
                "'\(name)'"
            }
        }.joined(separator: ", ")
    }
}
