import NoticeText

struct AddressChange: Sendable, Equatable {
    var text: String
    var old: String?
    var new: String?
}

/// Something that happened to words which themselves stayed. The wording digest sees none of it.
struct Remark: Sendable, Equatable {
    enum Kind: String, Sendable {
        /// These change what the words mean.
        case column, row, depth
        /// These are always listed, but are no difference in wording.
        case emphasis, link, image, role, grouping, spacing

        var changesMeaning: Bool { self == .column || self == .row || self == .depth }
    }

    var kind: Kind
    var text: String
    /// What held before, such as `bold`, an address or a column. `nil` if nothing did.
    var old: String?
    var new: String?
}

/// One difference between two revisions of a notice.
struct Change: Sendable {
    enum Kind: String, Sendable, CaseIterable {
        case edited, added, removed, moved, renumbered, rearranged, relinked, restyled
    }

    var kind: Kind
    /// `nil` for an added passage.
    var old: PassageCitation?
    /// `nil` for a removed passage.
    var new: PassageCitation?
    /// Whether the passage's own label changed.
    var isRenumbered = false
    /// Whether words other than that label changed.
    var isEdited = false
    var isHeading = false
    /// The heading that the redline shows it under. A removed passage's own may have been reworded or left behind.
    var heading = ""
    /// The lines of the two clause outlines at which it stands. Where a revision lacks it, that of the passage before.
    var lines = (old: 0, new: 0)
    /// Where the source has it, in a comparison of two notices.
    var source: (file: String, line: Int)?
    var segments: [Segment] = []
    var links: [AddressChange] = []
    var remarks: [Remark] = []

    var place: PassageCitation { new ?? old ?? PassageCitation() }

    /// Whether words came, went or stand elsewhere.
    var changesMeaning: Bool {
        segments.contains { $0.fate != .same || kind == .moved } || remarks.contains(where: \.kind.changesMeaning)
    }

    /// Notes the links and images that differ between two stretches of passages.
    mutating func compareAddresses(of before: ArraySlice<Passage>, with after: ArraySlice<Passage>) {
        links = Self.compare(before.flatMap(\.links), after.flatMap(\.links))
        let told = Set(links.flatMap { [$0.old, $0.new] })
        remarks.removeAll { $0.kind == .link && told.contains($0.old ?? $0.new) }
        remarks += Self.compare(before.flatMap(\.images), after.flatMap(\.images)).map {
            Remark(kind: .image, text: $0.text, old: $0.old, new: $0.new)
        }
    }

    private static func compare(_ before: [AddressUse], _ after: [AddressUse]) -> [AddressChange] {
        if before.elementsEqual(after, by: { $0.address.utf8.elementsEqual($1.address.utf8) }) { return [] }
        var matcher = SequenceMatcher(
            old: before.map { Tokenizer.key(of: $0.address) }, new: after.map { Tokenizer.key(of: $0.address) })
        let all = Span(old: before.indices, new: after.indices)
        return all.gaps(around: matcher.matches(in: all)).flatMap { gap in
            var rest = before[gap.old]
            var changes: [AddressChange] = []
            for use in after[gap.new] {
                // Among unequal numbers of links, only the text tells which became which.
                let partner =
                    gap.old.count == gap.new.count
                    ? rest.indices.first : rest.prefix(8).firstIndex { $0.text == use.text }
                if let partner { changes += rest[..<partner].map { AddressChange($0, old: $0.address) } }
                changes.append(AddressChange(use, old: partner.map { rest[$0].address }, new: use.address))
                if let partner { rest = rest[(partner + 1)...] }
            }
            return changes + rest.map { AddressChange($0, old: $0.address) }
        }
    }
}

extension AddressChange {
    fileprivate init(_ use: AddressUse, old: String?, new: String? = nil) {
        self.init(text: use.text.words.joined(separator: " "), old: old, new: new)
    }
}
