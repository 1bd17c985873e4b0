import NoticeHTML
import NoticeText

/// Where in the source each line that libcmark parsed begins.
struct SourceLines {
    /// A line that stands for one cell of a pipe table.
    struct Cell {
        var alignment: TextAlignment?
        var isHeader: Bool
        var startsRow: Bool
        var endsTable = false
    }

    /// libcmark walks every open list for every line, blank ones too.
    private static let mostNestingSteps = 50_000_000

    var starts: [Int]
    /// Empty if there is no table, and otherwise one entry for each line.
    var cells: [Cell?] = []
    private(set) var mayHaveTable = false
    let sourceSize: Int

    init(_ source: Bytes) throws(LimitReached) {
        starts = Self.starts(in: source)
        sourceSize = source.count
        var (depth, steps) = (0, 0)
        for start in starts {
            let end = source.skip(from: start) { $0 == .space || $0 == .tab || $0.isDigit || $0.isOne(of: ">-+*.)|:") }
            let prefix = source.part(start..<end)
            if source.at(end) < .space, prefix.contains(UInt8(ascii: "|")), prefix.contains(UInt8(ascii: "-")) {
                mayHaveTable = true
            } else if prefix.count > 2 * depth {
                depth = max(depth, Self.mostDepth(opening: prefix))
            }
            steps += depth
            guard steps <= Self.mostNestingSteps else {
                throw LimitReached(
                    Self.mostNestingSteps, "lines times levels of nesting", remedy: "nest its lists less deeply",
                    at: start)
            }
        }
    }

    static func starts(in text: Bytes) -> [Int] {
        var starts = [0]
        var index = 0
        while true {
            index = text.scan(from: index) { bytes, _ in (bytes .== 0x0A) .| (bytes .== 0x0D) }
            guard index < text.count else { return starts }
            index += text[index] == .carriageReturn && text.at(index + 1) == .lineFeed ? 2 : 1
            starts.append(index)
        }
    }

    func start(of line: Int) -> Int {
        starts.indices.contains(line) ? starts[line] : line < 0 ? 0 : sourceSize
    }

    func cell(at line: Int) -> Cell? {
        cells.indices.contains(line) ? cells[line] : nil
    }

    /// How deep a list could be that has an item behind this prefix. Each level takes two columns at least.
    private static func mostDepth(opening prefix: Bytes) -> Int {
        let marker = prefix.indices.last {
            prefix[$0].isOne(of: "-+*.)") && prefix.at($0 + 1) <= .space && !prefix.at($0 - 1).isOne(of: "-*.")
        }
        return marker.map { prefix[..<$0].reduce(2) { $0 + ($1 == .tab ? 4 : 1) } / 2 } ?? 0
    }
}
