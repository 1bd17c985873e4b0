import NoticeText
import TextScanning

/// Web and e-mail addresses typed without brackets, after GitHub's autolink extension.
enum BareLink {
    /// The address whose `://`, or whose last w of `www.`, is at `index`. It ends before any of `stops`.
    static func web(around index: Int, in text: Bytes, notBefore limit: Int, stops: StaticString = "") -> Range<Int>? {
        let start: Int
        let host: Int
        if text.has("www.", at: index - 2) {
            start = index - 2
            host = start
            let before = text.at(start - 1)
            guard before <= .space || before >= 0x80 || before.isOne(of: "*_~(\"'["),
                !text.has(Masks.escapeMark, at: index + 2)
            else { return nil }
        } else {
            start = index - (text.has("https://", at: index - 5) ? 5 : 4)
            host = index + 3
            guard text.has("http", at: start), text.has("://", at: index), !text.at(start - 1).isLetter else {
                return nil
            }
        }
        guard start >= limit, isHost(text.part(from: host), leastLabels: start == host ? 2 : 1) else { return nil }
        var end = host
        var depth = 0
        var isInHost = true
        while end < text.count, case (let value, let length) = text.scalar(at: end),
            continues(value, after: text.at(end - 1))
        {
            if text[end].isAlphanumeric {
                end = text.skip(from: end, while: \.isAlphanumeric)
                continue
            }
            if text[end].isOne(of: stops) { break }
            if text[end].isOne(of: "/?#") { isInHost = false }
            if isInHost, endsHost(at: end, in: text) { break }
            if value == 0x28 { depth += 1 }
            // An unmatched bracket with nothing but punctuation after it closes the sentence's own.
            if value == 0x29, depth <= 0, !hasMoreAddress(in: text, from: end) { break }
            if value == 0x29 { depth -= 1 }
            end += length
        }
        return start..<trimmedEnd(end, in: text, host: host)
    }

    /// Whether a host name stops here: where the script changes, or at an ending such as Turkish `'da` or Finnish `:ssa`.
    private static func endsHost(at index: Int, in text: Bytes) -> Bool {
        let value = text.scalar(at: index).value
        if value >= 0x370 { return text.at(index - 1).isAlphanumeric && !(0x1E00...0x1EFF).contains(value) }
        guard text[index].isOne(of: "',;") || (text[index] == ":" && text.at(index + 1).isLetter) else { return false }
        // What stands before an `@` is a user's name and password.
        let near = text.cut(at: index + 100)
        return text[index] != ":" || near.at(near.skip(from: index) { $0 > .space && !$0.isOne(of: "/@") }) != "@"
    }

    /// Whether the text opens with a host name that has no underscore in its last two labels.
    private static func isHost(_ text: Bytes, leastLabels: Int) -> Bool {
        var end = text.cut(at: 256).skip(from: 0) { $0.isWordByte || $0.isOne(of: "-_.") }
        while end > 0, text[end - 1].isOne(of: "_.") { end -= 1 }
        var labels = 1
        var index = end - 1
        while index >= 0, labels <= 2 {
            if text[index] == "_" { return false }
            if text[index] == "." { labels += 1 }
            index -= 1
        }
        return text.at(0).isAlphanumeric && labels >= leastLabels
    }

    /// The address whose `@` is at `index`.
    static func email(around index: Int, in text: Bytes, notBefore limit: Int) -> Range<Int>? {
        var start = index
        while start > limit, text[start - 1].isAlphanumeric || text[start - 1].isOne(of: ".-_+") { start -= 1 }
        var end = text.skip(from: index + 1) { $0.isAlphanumeric || $0.isOne(of: ".-_") }
        while text[end - 1] == "." { end -= 1 }
        let domain = text.part(index + 1..<end)
        // Half of an address with an accented letter or an apostrophe, or of a `user@host` in a path, would lead to
        // the wrong place.
        let before = text.scalar(before: start)
        let after = text.scalar(at: end).value
        let joint = before == 0x2019 ? start - 3 : start - 1
        let isJoined =
            (before == 0x2019 || text.at(start - 1).isOne(of: "'&%=!#$*^~"))
            && (text.at(joint - 1).isAlphanumeric || isSpacedLetter(text.scalar(before: joint)))
        guard start < index, domain.contains(.fullStop), domain[0] != ".", text[end - 1].isAlphanumeric,
            before != 0x2F, !isSpacedLetter(before), !isSpacedLetter(after), after != 0x40, !isJoined
        else { return nil }
        return start..<end
    }

    /// Whether this is a letter or an accent of the Latin, Greek or Cyrillic alphabet, beyond ASCII.
    private static func isSpacedLetter(_ value: UInt32) -> Bool {
        (0xC0..<0x530).contains(value) || (0x1E00...0x1FFF).contains(value)
    }

    private static func continues(_ value: UInt32, after previous: UInt8) -> Bool {
        switch value {
        case ...0x20, 0x3C, 0x22, 0xA0, 0xAB, 0xBB, 0x2000...0x206F, 0x3000...0x303F, 0xFF00...0xFF65: false
        // These are the commas, full stops and question marks of Arabic, Urdu and Hindi.
        case 0x60C, 0x61B, 0x61F, 0x6D4, 0x964, 0x965: false
        case _ where Script.runsOn(value): !previous.isAlphanumeric
        default: true
        }
    }

    private static func hasMoreAddress(in text: Bytes, from start: Int) -> Bool {
        let next = text.at(text.cut(at: start + 16).skip(from: start) { $0.isOne(of: ")?!.,:;*_~'") })
        return next.isAlphanumeric || next.isOne(of: "+/=&#%")
    }

    private static func trimmedEnd(_ untrimmed: Int, in text: Bytes, host: Int) -> Int {
        var end = untrimmed
        let hasOpenBracket = text.part(host..<end).contains(UInt8(ascii: "["))
        while end > host {
            if text[end - 1] == ";" {
                var name = end - 1
                while name > host, text[name - 1].isAlphanumeric { name -= 1 }
                end = name < end - 1 && text[name - 1] == "&" ? name - 1 : end - 1
            } else if text[end - 1].isOne(of: "?!.,:*_~'>") || (text[end - 1] == "]" && !hasOpenBracket) {
                end -= 1
            } else if text.has(Masks.escapeMark, at: end - 3) {
                end -= 3
            } else {
                break
            }
        }
        return end
    }
}
