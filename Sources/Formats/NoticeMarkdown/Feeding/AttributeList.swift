import NoticeText
import TextScanning

/// `{#id}` or `{: #id .class key="value"}`, as kramdown, Python-Markdown, pandoc and Hugo have them.
struct AttributeList {
    private static let longest = 200

    let length: Int
    private(set) var id: String?
    private(set) var classes: [String] = []
    private(set) var values: [String: String] = [:]

    /// Whether the attributes set the numbers of a list.
    var setsNumbers: Bool {
        values["start"] != nil || values["type"] != nil || values["style"]?.includes("list-style") == true
            || setsNumbersIndirectly
    }

    /// Whether they do so in a way that is not obeyed, such as by a class that the site's own stylesheet defines.
    var setsNumbersIndirectly: Bool {
        values["value"] != nil || values["reversed"] != nil || values["style"]?.includes("counter-") == true
            || values["start"].map { Int32($0) == nil } == true
            || classes.contains { $0.includes("alpha") || $0.includes("roman") }
    }

    var hidesText: Bool {
        values["hidden"] != nil || classes.contains("hidden")
            || values["style"]?.words.joined().includes("display:none") == true
    }

    /// `{lang=fr}` could be wording, so a list opens with a key only after a colon or where `mayOpenWithKey` says so.
    init?(opening whole: Bytes, mayOpenWithKey: Bool = false) {
        let text = whole.cut(at: Self.longest)
        guard text.at(0) == "{" else { return nil }
        let hasColon = text.at(1) == ":"
        var index = text.skip(from: hasColon ? 2 : 1) { $0 == .space }
        guard text.at(index).isOne(of: "#.") || ((hasColon || mayOpenWithKey) && text.at(index).isLetter) else {
            return nil
        }
        while text.at(index) != "}" {
            let sign = text.at(index)
            let start = sign.isOne(of: "#.") ? index + 1 : index
            var end = text.skip(from: start) { $0.isWordByte || $0.isOne(of: "-_.:") }
            guard end > start, sign != "." || !text[start].isDigit else { return nil }
            if sign == "#" { id = text.part(start..<end).string }
            if sign == "." { classes.append(text.part(start..<end).string) }
            if text.at(end) == "=" {
                let key = text.part(start..<end).keyword
                let quote = text.at(end + 1)
                let isQuoted = quote.isOne(of: "\"'")
                let valueStart = end + (isQuoted ? 2 : 1)
                let valueEnd = text.skip(from: valueStart) { isQuoted ? $0 != quote : !$0.isOne(of: " }") }
                values[key] = text.part(valueStart..<valueEnd).string
                end = valueEnd + (isQuoted ? 1 : 0)
            } else if start == index, !hasColon {
                return nil
            } else if start == index {
                values[text.part(start..<end).keyword] = ""
            }
            index = text.skip(from: end) { $0 == .space }
        }
        length = index + 1
    }

    /// The length of an id that ends its line and may hold any punctuation, as Google Docs writes them after headings.
    static func headingIDLength(opening text: Bytes) -> Int? {
        guard text.has("{#") else { return nil }
        let end = text.cut(at: 1000).skip(from: 2) { $0 > .space && $0 != "{" && $0 != "}" }
        let next = text.at(text.skip(from: end + 1) { $0 == .space || $0 == .tab })
        return end > 2 && text.at(end) == "}" && next < .space ? end + 1 : nil
    }

    /// Such an id, where it ends the text of a heading.
    init?(closingHeading text: Bytes) {
        guard let start = text.suffix(1000).lastIndex(of: UInt8(ascii: "{")),
            Self.headingIDLength(opening: text.part(from: start)) == text.count - start
        else { return nil }
        length = text.count - start
        id = String(utf8: text.part(start + 2..<text.count - 1).filter { $0 != "\\" })
    }

    /// The list that ends `text`.
    init?(closing text: Bytes) {
        guard text.at(text.count - 1) == "}", let start = text.suffix(Self.longest).lastIndex(of: UInt8(ascii: "{")),
            let list = AttributeList(opening: text.part(from: start)), start + list.length == text.count
        else { return nil }
        self = list
    }
}
