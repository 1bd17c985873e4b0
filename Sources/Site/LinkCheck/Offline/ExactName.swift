import NoticeText

/// A path or anchor that is compared by its bytes, as browsers and servers do.
///
/// `String` takes a composed and a decomposed "é" for the same, and would pass a link that fails when followed.
struct ExactName: Hashable {
    let text: String

    init(_ text: String) { self.text = text }

    static func == (left: ExactName, right: ExactName) -> Bool {
        guard left.text.utf8.count == right.text.utf8.count else { return false }
        return left.text.withBytes { left in right.text.withBytes { left.has($0, at: 0) } }
    }

    func hash(into hasher: inout Hasher) {
        text.withBytes { hasher.combine(bytes: UnsafeRawBufferPointer($0.unchecked)) }
    }
}
