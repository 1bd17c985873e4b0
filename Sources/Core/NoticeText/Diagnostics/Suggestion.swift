extension String {
    /// The candidate that this is most likely a mistyping of, if any is near enough.
    package func nearest(among candidates: some Sequence<String>) -> String? {
        guard utf8.count <= 200 else { return nil }
        let typed = Array(lowercased().utf8)
        var best: (name: String, distance: Int)?
        let allowed = Swift.max(1, Swift.min(typed.count / 3, 4))
        for name in candidates where abs(name.utf8.count - typed.count) <= allowed {
            let distance = Self.editDistance(typed, name.utf8.map(\.lowercased), limit: best?.distance ?? allowed)
            guard distance <= allowed else { continue }
            if best.map({ (distance, name) < ($0.distance, $0.name) }) ?? true { best = (name, distance) }
        }
        return best?.name
    }

    /// Counts insertions, deletions, substitutions and swaps of neighbours, giving up past `limit`.
    private static func editDistance(_ left: [UInt8], _ right: [UInt8], limit: Int) -> Int {
        var previous = Array(0...right.count)
        var older = previous
        var current = previous
        for row in left.indices {
            current[0] = row + 1
            var least = row + 1
            for column in right.indices {
                var cost = previous[column] + (left[row] == right[column] ? 0 : 1)
                cost = Swift.min(cost, previous[column + 1] + 1, current[column] + 1)
                if row > 0, column > 0, left[row] == right[column - 1], left[row - 1] == right[column] {
                    cost = Swift.min(cost, older[column - 1] + 1)
                }
                current[column + 1] = cost
                least = Swift.min(least, cost)
            }
            if least > limit { return limit + 1 }
            swap(&older, &previous)
            swap(&previous, &current)
        }
        return previous[right.count]
    }
}
