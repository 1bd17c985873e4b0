import TextScanning

extension Bytes {
    /// Throws at the first line that git left to mark a merge conflict. Neither side is known to be the wording.
    ///
    /// One marker is enough, since a conflict may be half resolved. A row of equals signs is none, because it also
    /// underlines a heading.
    package func refuseConflictMarkers() throws(Diagnostic) {
        var index = 0
        while true {
            index = scan(from: index) { bytes, following in
                ((bytes .== 0x3C) .| (bytes .== 0x3E) .| (bytes .== 0x7C)) .& (bytes .== following)
            }
            guard index < count else { return }
            let start = index
            let mark = self[start]
            index = skip(from: start) { $0 == mark }
            let isLabelled = at(index) == .space && at(index + 1) > .space && at(index + 1) != mark
            guard index - start == 7, start == 0 || at(start - 1).isOne(of: "\n\r"),
                isLabelled || (mark == "<" && at(index) < .space)
            else { continue }
            var finder = PositionFinder(self)
            throw Diagnostic(
                .error, .mergeConflict,
                "a merge conflict was never resolved; keep the right wording, and delete the rest with the lines of "
                    + "<<<<<<<, ======= and >>>>>>>", at: finder.position(at: start))
        }
    }
}
