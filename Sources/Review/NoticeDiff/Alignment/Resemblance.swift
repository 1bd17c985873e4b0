/// An old text and a new one that may be its revision.
struct Resemblance {
    var old: Int
    var new: Int
    var score: Double

    /// Pairs each text with at most one other, best first, without comparing all with all.
    ///
    /// Candidates are those that share the most rare features, and `accepts` has the last word on each. The work for
    /// one text does not grow with the number of texts.
    static func pairs(old: [Fingerprint], new: [Fingerprint], accepts: (Resemblance) -> Bool) -> [Resemblance] {
        let index = FeatureIndex(old)
        var candidates: [Resemblance] = []
        var votes = [Int](repeating: 0, count: old.count)
        for (position, text) in new.enumerated() {
            var voted = [Int]()
            var ballots = 48
            let rare = text.features.map(index.holders).filter { (1...32).contains($0.count) }
            for holders in rare.sorted(by: { $0.count < $1.count }) where ballots > 0 {
                for entry in holders {
                    let holder = Int(index.entries[entry])
                    if votes[holder] == 0 { voted.append(holder) }
                    votes[holder] += 64 / holders.count
                }
                // A feature that only one text has is nearly free, and says the most.
                ballots -= holders.count - 1
            }
            voted.sort { (votes[$1], abs($0 - position), $0) < (votes[$0], abs($1 - position), $1) }
            for holder in voted.prefix(6) {
                let pair = Resemblance(old: holder, new: position, score: text.resemblance(to: old[holder]))
                if accepts(pair) { candidates.append(pair) }
            }
            for holder in voted { votes[holder] = 0 }
        }
        var oldTaken = Set<Int>()
        var newTaken = Set<Int>()
        return candidates.sorted { ($1.score, $0.old, $0.new) < ($0.score, $1.old, $1.new) }.filter { pair in
            !oldTaken.contains(pair.old) && newTaken.insert(pair.new).inserted && oldTaken.insert(pair.old).inserted
        }
    }
}

/// Which texts have each feature, in two flat arrays. A dictionary of arrays gets slower per entry as it grows.
///
/// Features that fall into one bucket count as one. That gives or costs a text one of its many votes.
private struct FeatureIndex {
    /// The numbers of the texts, bucket by bucket.
    private(set) var entries: [Int32]
    private var starts: [Int32]

    init(_ texts: [Fingerprint]) {
        let total = texts.reduce(0) { $0 + $1.features.count }
        entries = Array(repeating: 0, count: total)
        starts = Array(repeating: 0, count: 4 * total + 2)
        for text in texts {
            for feature in text.features {
                let bucket = bucket(of: feature)
                starts[bucket] += 1
            }
        }
        for bucket in starts.indices.dropFirst() { starts[bucket] += starts[bucket - 1] }
        for (holder, text) in texts.enumerated() {
            for feature in text.features {
                let bucket = bucket(of: feature)
                starts[bucket] -= 1
                entries[Int(starts[bucket])] = Int32(holder)
            }
        }
    }

    /// The indices of the entries.
    func holders(of feature: Int) -> Range<Int> {
        let bucket = bucket(of: feature)
        return Int(starts[bucket])..<Int(starts[bucket + 1])
    }

    private func bucket(of feature: Int) -> Int { Int(feature.magnitude % UInt(starts.count - 1)) }
}
