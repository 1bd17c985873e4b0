import NoticeText
import TestSupport
import Testing

@testable import NoticeDiff

/// Changes that leave the wording digest as it was.
@Suite struct RemarkTests {
    private static let head = "| Data | Kept | Sold |\n|-|-|-|\n"

    @Test(arguments: [
        (
            head + "| PassageCitation | X | |", head + "| PassageCitation | | X |",
            "Moved from column 2 (Kept) to column 3 (Sold): “X”"
        ),
        (
            "<table><tr><th>A<th>B<tr><td colspan=2>X</table>", "<table><tr><th>A<th>B<tr><td>X<td></table>",
            "Moved from columns 1 to 2 (A) to column 1 (A): “X”"
        ),
        (head + "| a | | |\n| | | X |", head + "| a | | X |", "The rows are divided differently: “a X”"),
        ("- Never:\n  - sell\n  - share", "- Never:\n  - sell\n- share", "List level 2 → 1: “share”"),
        ("Never:\n\n- sell\n- share", "Never:\n\n- sell\n\nshare", "No longer inside a list: “share”"),
        (
            "1. a\n2. b\n\nUnless paid.", "1. a\n2. b\n\n   Unless paid.",
            "Now inside a list, at level 1: “Unless paid.”"
        ),
    ])
    func aNewPlaceChangesTheWording(old: String, new: String, phrase: String) throws {
        let redline = try Redline(old, new)
        #expect(redline.changes.flatMap(\.remarks).map(\.phrase) == [phrase])
        #expect(redline.changesWording)
    }

    @Test(arguments: [
        ("Pay now.", "*Pay* <u>now</u>.", ["Now italic: “Pay”", "Now underlined: “now”"]),
        ("It is **unfair**.", "It is **un**fair.", ["Emphasis or a link changed inside a word: “unfair”"]),
        ("On 1st May.", "On 1<sup>st</sup> May.", ["Emphasis or a link changed inside a word: “1st”"]),
        (
            "[Accept](/a) or leave.", "Accept or [leave](/a).",
            ["No longer links to /a: “Accept”", "Now links to /a: “leave”"]
        ),
        ("![Map](a.png)", "![Map](b.png)", ["Image “Map”: a.png → b.png"]),
        ("Pay.\n\nGo.", "Pay.\n\n![](b.png)\n\nGo.", ["New image: b.png"]),
        ("**Fees**\n\nPay.", "## Fees\n\nPay.", ["Text → heading: “Fees”"]),
        ("    PassageCitation   X", "    PassageCitation         X", ["The gap before “X” has another width"]),
        (
            "- Never:\n  - sell\n\n  We rent.", "- Never:\n  - sell\n- We rent.",
            ["The items are divided differently: “We rent.”"]
        ),
        ("- sell not\n- share", "- sell\n- not share", ["The items are divided differently: “sell not share”"]),
    ])
    func aNewLookIsListedButIsNoChangeOfWording(old: String, new: String, phrases: [String]) throws {
        let redline = try Redline(old, new)
        #expect(redline.changes.flatMap(\.remarks).map(\.phrase) == phrases)
        #expect(!redline.changesWording)
    }

    @Test func aNewColumnDoesNotMoveThoseAfterIt() throws {
        let wider = "| Data | Why | Kept | Sold |\n|-|-|-|-|\n| PassageCitation | Maps | X | |"
        let changes = try Redline(Self.head + "| PassageCitation | X | |", wider).changes
        #expect(changes.map(\.kind) == [.edited, .edited])
        #expect(changes.flatMap(\.remarks) == [])
    }

    /// A notice with so few different words that many of its passages are alike.
    private struct Sample {
        var lines: [[Run]]
        /// The depth of each item of a list, less one.
        var depths: [Int]
        /// The column of the one mark in each row of a table.
        var columns: [Int]

        init(using random: inout SeededGenerator) {
            lines = (0..<random.number(1...6)).map { _ in
                (0..<random.number(1...4)).map { _ in Run(random.pick(["we ", "pay ", "10 "])) }
            }
            lines[0].append(Run("5"))
            depths = [0] + (0..<random.number(1...5)).map { _ in random.number(0...1) }
            columns = (0..<random.number(1...4)).map { _ in random.number(0...2) }
        }

        var document: Document {
            func text(_ words: String) -> [Block] { [Block(.paragraph([Run(words)]))] }
            var innerCounts: [Int] = []
            for depth in depths {
                if depth == 0 { innerCounts.append(0) } else { innerCounts[innerCounts.count - 1] += 1 }
            }
            let list = innerCounts.map { count in
                let inner = List(bullets: Array(repeating: text("share"), count: count))
                return text("share") + (count == 0 ? [] : [Block(.list(inner))])
            }
            let head = Table.Row(cells: ["A", "B", "C"].map { Table.Cell(blocks: text($0), isHeader: true) })
            let rows = columns.map { marked in
                Table.Row(cells: (0...2).map { Table.Cell(blocks: $0 == marked ? text("X") : []) })
            }
            return Document(
                blocks: lines.map { Block(.paragraph($0)) }
                    + [Block(.list(List(bullets: list))), Block(.table(Table(rows: [head] + rows)))])
        }
    }

    @Test func everyMutationThatTheDigestMissesIsFoundAndWeighedRightly() {
        for seed in 0..<1500 {
            var random = SeededGenerator(seed: seed)
            let old = Sample(using: &random)
            var new = old
            let line = random.number(0...old.lines.count - 1)
            let run = random.number(0...old.lines[line].count - 1)
            let mutation = seed % 5
            switch mutation {
            case 0: new.depths[random.number(1...old.depths.count - 1)] ^= 1
            case 1:
                let row = random.number(0...old.columns.count - 1)
                new.columns[row] = (old.columns[row] + random.number(1...2)) % 3
            case 2: new.lines[0][old.lines[0].count - 1].format.traits = random.pick([.superscript, .subscript])
            case 3: new.lines[line][run].format.traits = random.pick([.bold, .italic, .underline, .highlighted, .code])
            default: new.lines = [Array(old.lines.joined()).map { Run($0.text + " ") }]
            }
            #expect(Wording.digestInput(of: old.document) == Wording.digestInput(of: new.document), "seed \(seed)")
            let redline = Redline(from: old.document, to: new.document)
            #expect(redline.changes.count == (mutation < 4 ? 1 : 0), "seed \(seed)")
            #expect(redline.changesWording == (mutation < 3), "seed \(seed)")
        }
    }
}
