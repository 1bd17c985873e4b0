import NoticeText
import TextScanning

/// A pattern for a whole address, in which `*` stands for any characters. A `?` is only the start of a query.
struct AddressPattern {
    /// What stands between the stars.
    private let pieces: [[UInt8]]

    init(_ pattern: String) {
        pieces = pattern.utf8.split(separator: UInt8(ascii: "*"), omittingEmptySubsequences: false).map(Array.init)
    }

    /// Whether the address matches, with or without its fragment.
    func matches(_ address: String) -> Bool {
        address.withBytes { text in
            matches(text) || text.index(of: UInt8(ascii: "#")).map { matches(text.part(0..<$0)) } == true
        }
    }

    private func matches(_ text: Bytes) -> Bool {
        var position = 0
        for (number, piece) in pieces.enumerated() {
            let start = piece.withBytes { piece -> Int? in
                guard number == 0 || number == pieces.count - 1 else {
                    return piece.isEmpty ? position : text.index(of: piece, from: position)
                }
                let start = number == 0 ? 0 : text.count - piece.count
                return start >= position && text.has(piece, at: start) ? start : nil
            }
            guard let start else { return false }
            position = start + piece.count
        }
        return position == text.count
    }
}
