import NoticeText
import TextScanning

extension Diagnostic.Code {
    package static let draftingNote = Self(rawValue: "drafting-note")
}

extension Check {
    /// A note from one drafter to another. A build makes it an error, since it may give away advice.
    static let draftingNotes = Check(codes: [.draftingNote]) { notice in
        var flaws: [Flaw] = []
        notice.outline.notice.text.withBytes { text in
            let lines = notice.outline.notice.lines
            for number in lines.indices {
                let line = text.part(lines[number].range)
                var start = 0
                while start < line.count {
                    if DraftingNote.opens(in: line, at: start),
                        Passage(number: number, text: line, notice: notice.outline.notice).isProse(at: start)
                    {
                        let closer: UInt8 = line.at(start - 1) == "(" ? 0x29 : 0x5D
                        let end = line.cut(at: start + 400).skip(from: start) { $0 != closer }
                        let subject = line.part(start..<end).string.shortened(to: 50)
                        flaws.append(
                            Flaw(
                                .warning, .draftingNote, about: subject, at: Spot(line: number, offset: start),
                                "\(subject.quoted(limit: 51)) is a note between drafters",
                                remedy: "act on it, and delete it"))
                    }
                    // An aside starts a line or a sentence, or follows a bracket.
                    let mark = line.scan(from: start) { bytes, following in
                        let brackets: Stops = ((bytes | 0x20) .== 0x7B) .| (bytes .== 0x28)
                        let stop: Stops = (bytes .== 0x2E) .& (following .== 0x20)
                        return brackets .| stop .| (bytes .== 0x3C)
                    }
                    start = line.skip(from: min(mark + 1, line.count)) { $0.isOne(of: " *[") }
                }
            }
        }
        return flaws
    }
}

enum DraftingNote {
    /// These mark a note wherever they open an aside.
    private static let labels: [StaticString] = [
        "note to draft", "note to drafter", "note to drafters", "notes to draft", "drafting note", "drafting notes",
        "drafter's note",
        "drafter’s note", "draft note", "drafting comment", "note to counsel", "note to client", "note to legal",
        "note to reviewer",
        "note to self", "note to team", "note for legal", "note for counsel", "internal note", "internal comment",
        "counsel note",
        "note de rédaction", "nota de redacción", "interne anmerkung", "interner hinweis", "ntd", "dn",
    ]

    static func opens(in text: Bytes, at start: Int) -> Bool {
        // A firm or a person signs a remark, as in `[JS comment: …]`.
        if text.at(start - 1) == "[", case let name = text.cut(at: start + 20).skip(from: start, while: \.isLetter),
            text.has(" comment:", at: name) || text.has("comment:", at: start)
        {
            return true
        }
        guard text.at(start).lowercased.isOne(of: "ndic"), text.at(start + 1).lowercased.isOne(of: "ortn") else {
            return false
        }
        return labels.contains { label in
            guard text.has(label, at: start) else { return false }
            let length = label.utf8CodeUnitCount
            let next = text.skip(from: start + length) { $0 == .space }
            let isIntroduced =
                text.at(next) == ":" || text.has("- ", at: next) || text.has("–", at: next) || text.has("—", at: next)
            let isBracketed = text.at(start - 1) == "["
            // NTD is also Taiwan's dollar, and DN a size of pipe.
            guard length > 3 else {
                return isIntroduced && (length == 3 || isBracketed)
                    && !text.at(text.skip(from: next + 1) { $0 == .space }).isDigit
            }
            return isIntroduced || (start == 0 && next == text.count)
                || (isBracketed && !text.at(start + length).isLetter)
        }
    }
}
