import NoticeText
import TextScanning

/// A list item before its list is known.
package struct ItemDraft {
    package var label: Label?
    package var isBullet = false
    /// The marker, if it is a tick, a cross or a box.
    private(set) var answer: Label?
    var blocks: [Block] = []

    init(label: Label? = nil, blocks: [Block] = []) {
        self.blocks = blocks
        setLabel(label)
    }

    var hasMarker: Bool { label != nil || isBullet }

    /// Whether the two belong in one list, as two numbers, two bullets, or a tick and a cross do.
    func sharesList(with other: ItemDraft) -> Bool {
        isBullet == other.isBullet || (answer != nil && other.answer != nil)
    }

    package mutating func setLabel(_ new: Label?) {
        guard let new else { return }
        isBullet = TypedLabel.isBullet(new.text)
        label = isBullet ? nil : new
        answer = TypedLabel.isAnswer(new.text) ? new : nil
    }

    /// Makes a label of one that was typed at the start of the text.
    mutating func promoteTypedLabel() {
        guard !hasMarker, case .paragraph(var runs) = blocks.first?.kind,
            let first = runs.firstIndex(where: { !$0.isAnchor }), runs[first].format.link == nil,
            case .text(let text) = runs[first].content
        else { return }
        let word = text.withBytes { text in
            let near = text.cut(at: 30)
            return near.part(0..<near.scan(from: 0) { ($0 .== 0x20) .| (($0 .== 0xC2) .& ($1 .== 0xA0)) }).string
        }
        let isMarker = word.withBytes(TypedLabel.isTypedBullet) || TypedLabel.isLabel(word)
        guard isMarker || (TypedLabel.isAnswer(word) && !TypedLabel.isBullet(word)) else { return }
        // The space after the label is in the same run, or opens the next.
        let holder = word == text ? first + 1 : first
        guard holder < runs.count, case .text(let following) = runs[holder].content else { return }
        let rest = following.unicodeScalars.dropFirst(holder == first ? word.unicodeScalars.count : 0)
        guard rest.first == " " || rest.first == "\u{A0}" else { return }
        setLabel(Label(word, traits: runs[first].format.traits))
        let kept = rest.dropFirst().isEmpty ? [] : [Run(.text(String(rest.dropFirst())), format: runs[holder].format)]
        runs.replaceSubrange(first...holder, with: kept)
        blocks[0].kind = .paragraph(runs)
    }
}

extension [ItemDraft] {
    /// The list of these clauses. `isOrdered` decides only where no clause has a marker.
    func list(isOrdered: Bool) -> Block {
        var clauses = self
        // A list takes a direction that all its items have, so that its markers stand on the right side.
        let direction = first?.blocks.first?.direction
        let isShared = direction != nil && allSatisfy { $0.blocks.allSatisfy { $0.direction == direction } }
        for item in clauses.indices where isShared {
            for block in clauses[item].blocks.indices { clauses[item].blocks[block].direction = nil }
        }
        let isLabelled = contains { $0.label != nil } || (isOrdered && !contains(where: \.isBullet))
        let list =
            isLabelled
            ? List(
                labelled: clauses.map {
                    List.Item(label: $0.isBullet ? $0.answer ?? Label("•") : $0.label, blocks: $0.blocks)
                })
            : List(bullets: clauses.map(\.blocks))
        return Block(.list(list), direction: isShared ? direction : nil)
    }
}
