/// The words and pairs of neighbouring words of a text, by which its revision is recognised.
struct Fingerprint: Sendable {
    /// Hashes in ascending order, each once.
    var features: [Int] = []

    /// The words of `subject` count several times over, since a table row is about what its first cell names.
    init(_ tokens: ArraySlice<Token>, subject: ArraySlice<Token> = []) {
        var all: [Int] = []
        var previous: Int?
        for token in tokens {
            guard let word = token.likeness else { continue }
            all.append(word)
            if let previous { all.append((previous &* 31).mixed(with: word)) }
            previous = word
        }
        for word in subject.prefix(6).compactMap(\.likeness) { all += (1...5).map(word.mixed) }
        all.sort()
        for feature in all where feature != features.last { features.append(feature) }
    }

    /// From 0 for nothing in common to 1 for the same features.
    func resemblance(to other: Fingerprint) -> Double {
        let total = features.count + other.features.count
        // So unlike in size, they are under every threshold, and one long text is not walked for each short one.
        guard 20 * min(features.count, other.features.count) > total else { return 0 }
        var own = 0
        var theirs = 0
        var shared = 0
        while own < features.count, theirs < other.features.count {
            let first = features[own]
            let second = other.features[theirs]
            shared += first == second ? 1 : 0
            own += first <= second ? 1 : 0
            theirs += second <= first ? 1 : 0
        }
        return Double(2 * shared) / Double(total)
    }
}
