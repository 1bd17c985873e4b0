import NoticeText
import TextScanning

extension Check {
    /// Blanks, placeholders and choices that were left from a template.
    static let unfinishedText = Check(codes: [.unfinishedText]) { notice in
        var found: [(spot: Spot, subject: String)] = []
        // Stops at `[`, `<`, `{`, `«`, `TB`, `TO`, `XX`, `YY`, `__`, the `NS` of "INSERT" and the `ps` of "lorem ipsum".
        notice.outline.notice.scan { bytes, following in
            let afterT: Stops = (following .== 0x42) .| (following .== 0x4F)
            let ipsum: Stops = (bytes .== 0x70) .& (following .== 0x73)
            let insert: Stops = (bytes .== 0x4E) .& (following .== 0x53)
            let guillemet: Stops = (bytes .== 0xC2) .& (following .== 0xAB)
            let fillers: Stops = ((bytes | 1) .== 0x59) .| (bytes .== 0x5F)
            let brackets: Stops = ((bytes | 0x20) .== 0x7B) .| (bytes .== 0x3C)
            let pairs: Stops = ((bytes .== 0x54) .& afterT) .| (fillers .& (following .== bytes))
            let words: Stops = ipsum .| insert
            return brackets .| guillemet .| words .| pairs
        } _: { passage, index in
            guard let range = passage.blank(at: index, language: notice.language), passage.isProse(at: index) else {
                return passage.text[index] == "_" ? passage.text.skip(from: index) { $0 == "_" } : index + 1
            }
            found.append((passage.spot(at: range.lowerBound), passage.text.part(range).string))
            return range.upperBound
        }
        guard !found.isEmpty else { return [] }
        let forms = ModelForms.lines(in: notice.outline.notice)
        return found.filter { !forms.contains($0.spot.line) }.map { spot, subject in
            Flaw(
                .warning, .unfinishedText, about: subject, at: spot,
                "\(subject.quoted()) looks like a blank that was never filled in",
                remedy: "write what belongs there, or accept it with 'allow'")
        }
    }
}

extension Passage {
    fileprivate func blank(at index: Int, language: LanguageTag?) -> Range<Int>? {
        if text[index] == "p" { return text.has("lorem ipsum", at: index - 7) ? index - 7..<index + 4 : nil }
        if text[index].isOne(of: "[<{") { return bracketed(at: index) }
        if text[index] == "N" { return instruction(at: index - 1) }
        if text[index] == "Y" { return dateFormat(around: index) }
        if text[index] == 0xC2 { return mergeField(at: index) }
        let end = text.skip(from: index) { $0.isAlphanumeric || $0 == "_" }
        let word = text.part(index..<end)
        if text[index] == "T" {
            guard !text.at(index - 1).isWordByte else { return nil }
            let isName =
                text.at(end) == .space && text.at(end + 1).isLetter && text.at(end + 1) != text.at(end + 1).lowercased
            // TODO is an ordinary word in Spanish and Portuguese capitals.
            return word.string == "TBD" || (word.string == "TBC" && !isName)
                || (word.string == "TODO" && text.at(end) == ":") ? index..<end : nil
        }
        guard word.allSatisfy({ $0 == word[0] }) else { return nil }
        if word[0] == "X", word.count == 2, text.has("20", at: index - 2), !text.at(index - 3).isAlphanumeric {
            return isExample(at: index) ? nil : index - 2..<end
        }
        return !text.at(index - 1).isWordByte && isMeasure(index..<end) && !isExample(at: index) ? index..<end : nil
    }

    private func bracketed(at start: Int) -> Range<Int>? {
        let opener = text[start]
        let end = text.cut(at: start + 300).skip(from: start + 1) { $0 != opener && $0 != opener + 2 }
        // `{{name}}` and `${name}` are a template's tags, which are reported as that.
        guard text.at(end) == opener + 2,
            opener != "{" || (!text.at(start - 1).isOne(of: "{$") && text.at(end + 1) != "}")
        else { return nil }
        let range = start..<end + 1
        let inner = text.part(start + 1..<end).string
        let isInName =
            text.at(start - 1).isOne(of: "_/.=@-:") && text.at(start - 2) > .space || text.at(start - 1).isLetter
            || text.at(end + 1).isOne(of: "@_") || (text.at(end + 1).isOne(of: "./-") && text.at(end + 2).isLetter)
        guard !isInName, !DraftingNote.opens(in: text, at: start + 1) else { return nil }
        let isBlank =
            opener == "["
            ? Placeholder.isBlank(inner, isMeasure: isMeasure(range)) || Placeholder.isChoice(inner)
                || text.has("/[", at: end + 1)
            : text.at(start + 1).isLetter && Placeholder.asksForField(inner.lowercased())
        // The text of a link may be `[link]` for good, and a key or a button may be `[Enter]`.
        guard isBlank, !span(at: start + 1).isLinked, !isExample(at: start) else { return nil }
        return ["press", "pressing", "click", "clicking", "tap", "hit"].contains(words(before: start, count: 1).last)
            ? nil : range
    }

    private func isMeasure(_ range: Range<Int>) -> Bool {
        [0x24, 0xA3, 0x20AC].contains(text.scalar(before: range.lowerBound)) || text.at(range.upperBound) == "%"
            || (text.at(range.lowerBound - 1) <= .space && range.lowerBound > 0 && text.at(range.upperBound) == .space
                && Placeholder.units.contains(word(after: range.upperBound)))
    }

    /// Whether this stands in a quotation, or after words that introduce an example of what the reader is to write.
    func isExample(at index: Int) -> Bool {
        let before = text.part(max(0, index - 300)..<index)
        let marks = before.string.unicodeScalars.filter {
            $0 == "\"" || (!$0.isASCII && "“”„«»".unicodeScalars.contains($0))
        }
        if let last = marks.last,
            last == "\"" ? marks.count(where: { $0 == "\"" }) % 2 == 1 : "“„«".unicodeScalars.contains(last)
        {
            return true
        }
        let near = before.part(from: max(0, before.count - 80)).trimmed
        let sentence = near.part(from: near.indices.last { near.has(". ", at: $0) } ?? 0).keyword
        let signs: [StaticString] = [
            "e.g.", "for example", "example:", "subject line", "in the form", "par exemple", "exemple :",
            "zum beispiel", "beispiel:", "por ejemplo", "ejemplo:",
        ]
        return signs.contains(where: sentence.includes)
    }
}
