import TextScanning

/// Blanks that have no brackets around them.
extension Passage {
    /// Capitals among small letters, such as `INSERT COMPANY NAME`.
    func instruction(at start: Int) -> Range<Int>? {
        guard text.has("insert ", at: start), text.at(start).isCapital, !text.at(start - 1).isWordByte,
            !text.at(start - 1).isOne(of: "[<{"), !text.at(start - 2).isCapital
        else { return nil }
        var end = text.cut(at: start + 80).skip(from: start) { $0.isCapital || $0 == .space }
        // The last capital may open an ordinary word.
        if text.at(end).isLetter { end -= 1 }
        let words = text.part(start..<end).trimmed
        let named = words.keyword.words.dropFirst().filter { $0 != "here" && $0 != "your" }
        return Placeholder.asksForField(named.joined(separator: " ")) && !isExample(at: start)
            ? start..<start + words.count : nil
    }

    /// `MM/DD/YYYY` where the notice's own date belongs.
    func dateFormat(around index: Int) -> Range<Int>? {
        let isPart = { (byte: UInt8) in byte.isOne(of: "YMD/-") }
        let start = (max(0, index - 10)..<index).last { !isPart(text[$0]) }.map { $0 + 1 } ?? 0
        let end = text.cut(at: index + 12).skip(from: index, while: isPart)
        let leads = ["updated", "effective", "revised", "modified"]
        guard end - start == 10, text.at(start - 1) == .space,
            words(before: start, count: 3).contains(where: { word in leads.contains(where: word.hasPrefix) })
        else { return nil }
        return start..<end
    }

    /// A field of a mail merge as Word shows it, such as `«Company_Name»`.
    func mergeField(at start: Int) -> Range<Int>? {
        let end = text.cut(at: start + 60).skip(from: start + 2) { $0.isLetter || $0 == "_" }
        let name = text.part(start + 2..<end)
        guard text.has("»", at: end),
            let joint = name.indices.dropFirst().last(where: { name[$0].isCapital && !name[$0 - 1].isCapital })
        else { return nil }
        // Many languages quote a product with these marks, as in «WhatsApp».
        let last = name.part(from: joint)
        let isField = name[joint - 1] == "_" ? Placeholder.asksForField(last.keyword) : last.spells("name")
        return isField ? start..<end + 2 : nil
    }
}
