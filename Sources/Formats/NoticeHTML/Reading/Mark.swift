import TextScanning

/// A tick, a cross or a box, which says yes or no however it is drawn.
enum Mark: String {
    case tick = "✓"
    case cross = "✗"
    case tickedBox = "☑"
    case emptyBox = "☐"

    var isYes: Bool { self == .tick || self == .tickedBox }

    init?(glyph: String) {
        switch glyph.unicodeScalars.first {
        case _ where glyph.count != 1: return nil
        case "✓", "✔", "✅", "🗸": self = .tick
        case "✗", "✘", "✕", "✖", "×", "❌", "❎", "☒", "🚫", "⛔": self = .cross
        case "☑", "🗹": self = .tickedBox
        case "☐": self = .emptyBox
        default: return nil
        }
    }

    /// The mark that the name of a class or a file speaks of, such as `fa-circle-check` or `icon_no`.
    init?(name: Bytes) {
        guard name.count <= 60 else { return nil }
        let words = name.split { !$0.isAlphanumeric }.map { Bytes($0).keyword }
        func has(_ choices: String...) -> Bool { words.contains(where: choices.contains) }
        if has("unchecked") || (has("checkbox") && has("off", "blank")) {
            self = .emptyBox
        } else if has("checkbox", "square") && has("on", "checked", "check", "marked") {
            self = .tickedBox
        } else if has("cross", "times", "xmark", "close", "ban") || ["no", "x", "false", "remove"].contains(words.last)
            || Array(words.dropFirst().prefix(1)) == ["x"]
        {
            self = .cross
        } else if has("check", "check2", "checked", "checkmark", "tick") || ["yes", "ok", "true"].contains(words.last) {
            self = .tick
        } else {
            return nil
        }
    }

    /// The mark that the file in a CSS value's `url()` is named for.
    init?(inAddressOf value: Bytes) {
        guard let start = value.index(of: "url("), value.index(of: "data:") == nil,
            let address = value.part(from: start).cssArguments(of: "url(")
        else { return nil }
        let file = address.part(from: (address.lastIndex(of: UInt8(ascii: "/")) ?? -1) + 1)
        self.init(name: file.part(0..<file.skip(from: 0) { !$0.isOne(of: ".@") }))
    }

    init?(picturedBy effects: Effects) {
        guard effects.hasAny([.tickPicture, .crossPicture]) else { return nil }
        self = effects.contains(.tickPicture) ? .tick : .cross
    }
}
