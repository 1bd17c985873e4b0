/// Finds the runs of a paragraph that are raised or lowered against their neighbours.
///
/// Converters shift whole lines, and a drop cap is shifted as a whole. Neither makes a superscript or a subscript.
enum Baseline {
    /// In points.
    private static let leastShift: Float = 2
    /// In bytes. More than this at one height is a line.
    private static let longestShifted = 16

    /// How far each such run is raised. `rise` gives the height that a run's properties set.
    static func shifts(in paragraph: XMLElement, rise: (XMLElement) -> Float) -> [XMLElement: Float] {
        var stretches: [(runs: [XMLElement], rise: Float, length: Int)] = []
        for run in paragraph.descendants(where: { $0 == .r }) {
            let length = run.children(.t).reduce(0) { $0 + $1.text.utf8.count }
            guard length > 0, case let height = rise(run) else { continue }
            if stretches.last?.rise != height { stretches.append(([], height, 0)) }
            stretches[stretches.count - 1].runs.append(run)
            stretches[stretches.count - 1].length += length
        }
        let baseline = stretches.map(\.rise).min { abs($0) < abs($1) } ?? 0
        let shifted = stretches.filter { $0.length <= longestShifted && abs($0.rise - baseline) >= leastShift }
        return Dictionary(
            uniqueKeysWithValues: shifted.flatMap { stretch in stretch.runs.map { ($0, stretch.rise - baseline) } })
    }
}
