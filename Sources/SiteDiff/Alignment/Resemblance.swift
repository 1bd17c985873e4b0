/// The words and pairs of neighbouring words of a text, by which its revision is recognised.
struct Fingerprint: Sendable {
    var features: Set<Int> = []

    init(_ tokens: ArraySlice<Token>) {
        var previous: Int?
        for word in tokens.lazy.compactMap(\.likeness) {
            features.insert(word)
            if let previous { features.insert((previous &* 31).mixed(with: word)) }
            previous = word
        }
    }

    /// From 0 for nothing in common to 1 for the same features.
    func resemblance(to other: Fingerprint) -> Double {
        let shared = features.count { other.features.contains($0) }
        return Double(2 * shared) / Double(max(1, features.count + other.features.count))
    }
}

/// An old text and a new one that may be its revision.
struct Resemblance {
    var old: Int
    var new: Int
    var score: Double

    /// Pairs each text with at most one other, best first, without comparing all with all.
    ///
    /// Candidates are those that share the most rare features, and `accepts` has the last word on each.
    static func pairs(old: [Fingerprint], new: [Fingerprint], accepts: (Resemblance) -> Bool) -> [Resemblance] {
        var holders: [Int: [Int]] = [:]
        for (index, text) in old.enumerated() {
            for feature in text.features { holders[feature, default: []].append(index) }
        }
        var candidates: [Resemblance] = []
        for (index, text) in new.enumerated() {
            var votes: [Int: Int] = [:]
            for feature in text.features {
                guard let holders = holders[feature], holders.count <= 32 else { continue }
                for holder in holders { votes[holder, default: 0] += 64 / holders.count }
            }
            let leaders = votes.sorted {
                ($1.value, abs($0.key - index), $0.key) < ($0.value, abs($1.key - index), $1.key)
            }
            candidates += leaders.prefix(6).map {
                Resemblance(old: $0.key, new: index, score: text.resemblance(to: old[$0.key]))
            }.filter(accepts)
        }
        var (oldTaken, newTaken) = (Set<Int>(), Set<Int>())
        return candidates.sorted { ($1.score, $0.old, $0.new) < ($0.score, $1.old, $1.new) }.filter { pair in
            !oldTaken.contains(pair.old) && newTaken.insert(pair.new).inserted && oldTaken.insert(pair.old).inserted
        }
    }
}
