import TextScanning

/// Finds the syntax of other kinds of Markdown in text that is about to be published.
enum Dialects {
    private static let boxRemedy = "write a box as a quote that opens with '> [!NOTE]', or remove the marks"

    /// Marks that stand on both sides of some words, and what to write instead.
    private static var pairs: [(opener: StaticString, closer: StaticString, remedy: String)] {
        [
            ("==", "==", "highlight with <mark>"), ("++", "++", "underline with <u>"),
            ("^^", "^^", "underline with <u>"),
            ("[[", "]]", "if it is a link, write it as [text](file.md)"),
            ("^[", "]", "write a footnote as [^1], with '[^1]: text' on a line of its own"),
            ("^", "^", "raise text with <sup>"), ("~", "~", "lower text with <sub>, or strike it with two tildes"),
            ("*", "*", "if it should be italic, use <em>"),
        ]
    }

    /// The first piece of such syntax, which is at least two bytes long, and its remedy.
    static func firstLeftover(in text: Bytes, startsLine: Bool) -> (range: Range<Int>, remedy: String)? {
        if startsLine, let found = block(in: text, at: 0) { return found }
        var index = 0
        while true {
            // Stops at a line end, `{`, `^`, `~`, `*`, and a doubled `=`, `+` or `[`.
            index = text.scan(from: index) { bytes, following in
                let doubled = (bytes .== 0x3D) .| (bytes .== 0x2B) .| (bytes .== 0x5B)
                let single = (bytes .== 0x7B) .| (bytes .== 0x5E) .| (bytes .== 0x7E) .| (bytes .== 0x2A)
                return (bytes .== 0x0A) .| single .| (doubled .& (bytes .== following))
            }
            guard index < text.count else { return nil }
            // French puts a space before a colon, and may be wrapped there. A term has a short line to itself.
            let isWrappedColon = text.has("\n: ", at: index) && (index > 50 || !startsLine)
            if !isWrappedColon,
                let found = text[index] == .lineFeed ? block(in: text, at: index + 1) : inline(in: text, at: index)
            {
                return found
            }
            let mark = text[index]
            index = mark == .lineFeed ? index + 1 : text.skip(from: index) { $0 == mark }
        }
    }

    private static func block(in text: Bytes, at start: Int) -> (Range<Int>, String)? {
        let first = text.at(start)
        guard first < 0x80, !first.isAlphanumeric || first == "i" || first == "e" else { return nil }
        let rest = text.part(from: start)
        let line = rest.part(0..<(rest.index(of: .lineFeed) ?? rest.count))
        return remedy(forLine: line).map { (start..<start + line.count, $0) }
    }

    private static func remedy(forLine line: Bytes) -> String? {
        switch line.at(0) {
        case ":" where line.has(":::") || (line.has("::") && line.at(2).isLetter):
            boxRemedy
        case "!" where line.has("!!! ") && line.at(line.count - 1) != "!", "/" where line.has("/// "),
            "=" where line.has("=== \""), "[" where line.has("[!") && line.at(2).isLetter:
            boxRemedy
        case ":" where line.has(": ") && line.count > 2:
            "write a definition with <dl>, <dt> and <dd>, or as a paragraph that opens with its term"
        case "+" where line.has("+---") || line.has("+===") || line.has("+:--"):
            "write the table with only '|' between its cells and one row of dashes, as 'pandoc --to gfm' does"
        case "#" where line.has("#. "), "(" where line.has("(@"):
            "type the item's number"
        case "[" where line.spells("[toc]"):
            "remove it, since a long page has a list of contents"
        case "*" where line.has("*[") && line.index(of: "]:") != nil:
            "remove it, and spell the abbreviation out where it is first used"
        case "-" where line.has("--8<--"):
            "include a file as {{> name }}"
        case "i" where line.has("import ") && (line.index(of: " from '") ?? line.index(of: " from \"")) != nil,
            "e" where line.has("export const "):
            "remove MDX's code, and write out what it shows"
        default:
            nil
        }
    }

    private static func inline(in text: Bytes, at start: Int) -> (Range<Int>, String)? {
        let near = text.cut(at: start + 200).part(from: start)
        let before = text.at(start - 1)
        let isAttributes =
            near.has("{:") || near.has("{-}") || (near.has("{=") && near.at(2).isLetter)
            || (before == "]" && (near.has("{.") || near.has("{#")))
        if isAttributes, let close = near.index(of: UInt8(ascii: "}")) {
            return (start..<start + close + 1, "remove it, or say the same in HTML")
        }
        for (opener, closer, remedy) in pairs where near.has(opener) {
            let length = opener.utf8CodeUnitCount
            guard let close = near.index(of: closer, from: length), close > length,
                isPair(near[0], around: near.part(length..<close), isDouble: length > 1, after: before)
            else { continue }
            return (start..<start + close + closer.utf8CodeUnitCount, remedy)
        }
        return nil
    }

    /// Tells marks around words from arithmetic, `C++`, ranges such as `9~17`, blanks and footnote marks.
    private static func isPair(_ mark: UInt8, around inner: Bytes, isDouble: Bool, after before: UInt8) -> Bool {
        guard inner[0] > .space, inner[inner.count - 1] > .space else { return false }
        switch mark {
        case "^" where !isDouble: return inner.count <= 12 && inner.allSatisfy(\.isWordByte)
        case "^": return true
        case "~": return before.isLetter && inner.count <= 3 && inner.allSatisfy(\.isDigit)
        case "*": return before <= .space && inner[0].isLetter && !inner[inner.count - 1].isOne(of: "_-")
        case "[":
            return inner[0].isLetter || inner[0] >= 0xC3 && inner[0] != 0xE2 || inner.has("_toc_") || inner[0] == "#"
        default: return !before.isAlphanumeric && inner[0].isWordByte
        }
    }
}
