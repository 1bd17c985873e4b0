import NoticeText
import TextScanning

/// Compares what each `REF` field showed when it was last updated with what its target says now.
enum CrossReferenceFields {
    /// Longer quotations are not compared.
    private static let longestText = 2000
    /// Each field costs the length of its target, however short it is itself. No contract comes near this in all.
    private static let mostBytesCompared = 8 << 20

    static func check(_ draft: Draft) {
        var bytesCompared = 0
        for field in draft.references where bytesCompared < mostBytesCompared {
            guard let name = field.argument, let range = field.result, range.count <= longestText else { continue }
            bytesCompared += min(draft.bookmarks[name.lowercased()]?.range.count ?? 0, longestText)
            let shown = draft.shownText.withBytes { $0.part(range).string }
            guard shown.withBytes(\.hasWording), let fault = fault(of: field, showing: shown, target: name, in: draft)
            else { continue }
            // A schedule that was split from its contract still cites it rightly.
            let severity: Diagnostic.Severity = draft.bookmarks[name.lowercased()] == nil ? .note : .warning
            draft.findings.add(
                .staleField, severity, at: field.paragraph,
                "a cross-reference is published as \(shown.quoted()), but \(fault)")
        }
    }

    private static func fault(of field: Field, showing shown: String, target name: String, in draft: Draft) -> String? {
        let update = "in Word, select all and press F9"
        guard let bookmark = draft.bookmarks[name.lowercased()] else {
            return "what it pointed at is not in this document; check it, and insert it again if it is wrong"
        }
        if ["\\r", "\\n", "\\w"].contains(where: field.has) {
            let item =
                draft.paragraphs.indices.contains(bookmark.paragraph) ? draft.paragraphs[bookmark.paragraph].item : nil
            guard let item, let label = item.label else {
                return "the paragraph that it points at has no number; insert the cross-reference again"
            }
            // A field may leave out the levels that it shares with its target, but never the target's own label.
            let cited = counters(in: shown)
            let agrees =
                cited.count >= counters(in: label.text).count
                && counters(in: item.citation).suffix(cited.count) == cited[...]
            return agrees ? nil : "it points at \(item.citation.quoted()); \(update)"
        }
        // With `\p` the field shows "above" or "below", and with `\#` or `\@` a number or a date in another form.
        guard !["\\p", "\\#", "\\@"].contains(where: field.has), !bookmark.range.isEmpty,
            bookmark.range.count <= longestText
        else { return nil }
        let target = draft.shownText.withBytes { $0.part(bookmark.range).string }
        return words(in: target) == words(in: shown) ? nil : "it points at \(target.quoted()); \(update)"
    }

    private static func words(in text: String) -> [String] {
        text.lowercased().unicodeScalars.split { !TypedLabel.isWording($0) }.map { String($0) }
    }

    /// The numbers and letters of a citation, without words such as "Section" or "above".
    private static func counters(in citation: String) -> [String] {
        words(in: citation).filter { word in
            word.utf8.contains(where: \.isDigit) || Set(word).count == 1 && word != "§"
                || word.withBytes(Numbering.lowerRoman.number) != nil
        }
    }
}
