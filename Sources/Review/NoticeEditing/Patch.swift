import NoticeDiff
import NoticeText

/// The difference between two texts, in the unified form that `git apply` and `patch` read.
package enum Patch {
    private static let context = 3

    package static func unified(from old: [UInt8], to new: [UInt8], path: String) -> [UInt8] {
        let sides = [old, new].map(lines(of:))
        var matcher = SequenceMatcher(old: sides[0].map(hash), new: sides[1].map(hash))
        let all = Span(old: sides[0].indices, new: sides[1].indices)
        var hunks: [[Span]] = []
        for gap in all.gaps(around: matcher.matches(in: all)) where !gap.isEmpty {
            let isNear = hunks.last?.last.map { gap.old.lowerBound - $0.old.upperBound <= 2 * context } == true
            hunks.append((isNear ? hunks.removeLast() : []) + [gap])
        }
        var patch = hunks.isEmpty ? [] : Array("--- a/\(path)\n+++ b/\(path)\n".utf8)
        func put(_ sign: String, _ lines: ArraySlice<ArraySlice<UInt8>>) {
            for line in lines {
                patch += sign.utf8 + line + (line.last == .lineFeed ? "" : "\n\\ No newline at end of file\n").utf8
            }
        }
        for changes in hunks {
            let (first, last) = (changes[0], changes[changes.count - 1])
            let (lead, tail) = (min(context, first.old.lowerBound), min(context, sides[0].count - last.old.upperBound))
            let whole = Span(
                old: first.old.lowerBound - lead..<last.old.upperBound + tail,
                new: first.new.lowerBound - lead..<last.new.upperBound + tail)
            patch +=
                "@@ -\(whole.old.lowerBound + 1),\(whole.old.count) +\(whole.new.lowerBound + 1),\(whole.new.count) @@\n"
                .utf8
            for (index, same) in whole.gaps(around: changes).enumerated() {
                put(" ", sides[0][same.old])
                guard index < changes.count else { break }
                put("-", sides[0][changes[index].old])
                put("+", sides[1][changes[index].new])
            }
        }
        return patch
    }

    private static func hash(_ line: ArraySlice<UInt8>) -> Int { line.reduce(0) { $0.mixed(with: Int($1)) } }

    /// Each with its line end.
    private static func lines(of text: [UInt8]) -> [ArraySlice<UInt8>] {
        let ends = text.indices.filter { text[$0] == .lineFeed || $0 == text.count - 1 }.map { $0 + 1 }
        return zip([0] + ends, ends).map { text[$0..<$1] }
    }
}
