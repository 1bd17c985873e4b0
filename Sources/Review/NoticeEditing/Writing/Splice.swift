/// Bytes that take the place of some of the source's.
struct Splice {
    let range: Range<Int>
    let bytes: [UInt8]
}

extension [UInt8] {
    /// The bytes of `range` with the splices made. Those at one place keep their order, and one that overlaps another is dropped.
    func part(_ range: Range<Int>, with splices: [Splice]) -> [UInt8] {
        var result: [UInt8] = []
        var copied = range.lowerBound
        let ordered = splices.enumerated().sorted {
            ($0.element.range.lowerBound, $0.element.range.count, $0.offset) < (
                $1.element.range.lowerBound, $1.element.range.count, $1.offset
            )
        }
        for (_, splice) in ordered where splice.range.lowerBound >= copied || splice.range.isEmpty {
            result += self[copied..<Swift.max(copied, splice.range.lowerBound)] + splice.bytes
            copied = Swift.max(copied, splice.range.upperBound)
        }
        return result + self[copied..<Swift.max(copied, range.upperBound)]
    }
}
