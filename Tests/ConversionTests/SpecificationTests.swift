import Foundation
import HTMLParser
import NoticeText
import TestSupport
import Testing

/// Compares our pages with the specifications' expected HTML in text, structure, emphasis and links.
@Suite struct SpecificationTests {
    struct Case: Decodable {
        let example: Int
        let markdown: String
        let html: String
    }

    /// The examples that differ on purpose, by the reason that docs/markdown.md gives.
    static let commonMarkDifferences: [String: Set<Int>] = [
        "a one-cell table is prose": [148, 149, 160, 190, 191],
        "a tag that is never closed is text": [150, 173, 612],
        "a typed `1)` is a label": [296, 297, 302],
        "an empty or refused destination is inactive": [200, 484, 485, 566, 595, 597, 598, 600],
        "destinations are cleaned as browsers do": [202, 501, 596, 602],
        "bare addresses are links": [601, 605, 607, 610, 611],
        "asterisks inside a word or a number are wording": [355, 428],
        "a comment may hold two hyphens": [625, 626],
    ]
    static let gitHubDifferences: [String: Set<Int>] = [
        "surplus cells are kept": [204], "ftp is not an allowed scheme": [628],
    ]

    @Test(.enabled(if: SharedData.has("specs/commonmark-0.30.json")))
    func commonMark() throws {
        try compare("specs/commonmark-0.30.json", count: 652, differences: Self.commonMarkDifferences)
    }

    @Test(.enabled(if: SharedData.has("specs/gfm-extensions.json")))
    func gitHubExtensions() throws {
        try compare("specs/gfm-extensions.json", count: 21, differences: Self.gitHubDifferences)
    }

    private func compare(_ path: String, count: Int, differences: [String: Set<Int>]) throws {
        let cases = try JSONDecoder().decode([Case].self, from: Data(contentsOf: SharedData.url(path)))
        #expect(cases.count == count)
        for example in cases {
            let ours = try Outline(markdown(example.markdown).page)
            let theirs = try Outline(example.html)
            let isDeliberate = differences.values.contains { $0.contains(example.example) }
            #expect(
                (ours.pieces != theirs.pieces) == isDeliberate,
                "example \(example.example): \(example.markdown.debugDescription) ours \(ours.pieces) theirs \(theirs.pieces)"
            )
        }
    }
}

/// What a page says, worked out from its tree without the reader: each stretch of text with the elements around it.
private struct Outline {
    private(set) var pieces: [String] = []
    private let tree: HTMLTree
    private var lastContext = ""
    private var gap = ""

    init(_ page: String) throws {
        tree = try Array("<!doctype html><body>\(page)".utf8).withBytes { try HTMLTreeBuilder.parse($0) }
        visit(HTMLTree.root, blocks: [], marks: [])
    }

    private mutating func visit(_ node: NodeID, blocks: [String], marks: Set<String>) {
        var blocks = blocks
        var marks = marks
        func value(_ key: AttributeName) -> String? { tree.value(key, of: node).map(tree.string) }
        let tag = tree[node].tag
        switch tag {
        case .script, .style, .textarea: return
        case .em, .i: marks.insert("em")
        case .strong, .b: marks.insert("strong")
        case .del, .ins, .sup, .sub: marks.insert(tag.name)
        case .code where !blocks.contains("pre"), .kbd: marks.insert("code")
        case .a: if let href = value(.href) { marks.insert("a \(href.percentDecoded) \(value(.title)?.words ?? [])") }
        case .br: gap = gap == "¶" ? gap : "⏎"
        case .hr: add("<hr>", blocks, [])
        case .img: add("<img \(value(.src)?.percentDecoded ?? "") \(value(.alt)?.words ?? [])>", blocks, marks)
        case .ol: blocks.append("ol \(value(.start) ?? "1")")
        case .td, .th:
            blocks.append(tag.name + (value(.align) ?? value(.style)?.replacing("text-align:", with: "") ?? ""))
        case .ul, .li, .blockquote, .pre, .h1, .h2, .h3, .h4, .h5, .h6, .table, .tr: blocks.append(tag.name)
        default: break
        }
        if [.li, .ol, .ul, .tr, .td, .th].contains(tag) { pieces.append("<\(tag.name)>") }
        if tag.isBlock { gap = "¶" }
        if tree[node].kind == .text {
            for character in tree.string(tree[node].text).unicodeScalars {
                if !character.properties.isWhitespace {
                    add(String(character), blocks, marks)
                } else if gap != "¶" && gap != "⏎" {
                    gap = blocks.contains("pre") ? gap + String(character) : " "
                }
            }
        }
        var child = tree[node].firstChild
        while child != HTMLTree.none {
            visit(child, blocks: blocks, marks: marks)
            child = tree[child].nextSibling
        }
        if tag.isBlock { gap = "¶" }
    }

    private mutating func add(_ text: String, _ blocks: [String], _ marks: Set<String>) {
        let context = (blocks + marks.sorted()).joined(separator: ">")
        if context != lastContext || gap == "¶" { pieces.append(context + ":") }
        pieces[pieces.count - 1] += gap + text
        lastContext = context
        gap = ""
    }
}
