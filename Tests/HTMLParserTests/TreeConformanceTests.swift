import Foundation
import HTMLParser
import TestSupport
import Testing

@Suite(.enabled(if: SharedData.has("specs/html5lib/tree-construction")))
struct TreeConformanceTests {
    @Test func buildsEveryWholeDocumentOfHTML5Lib() throws {
        let folder = SharedData.url("specs/html5lib/tree-construction")
        var passed = 0
        for file in try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
        where file.hasSuffix(".dat") {
            for sections in cases(in: try Data(contentsOf: folder.appendingPathComponent(file))) {
                guard sections["#document-fragment"] == nil, sections["#script-off"] == nil else { continue }
                let source = sections["#data", default: []].joined(separator: "\n")
                var expected = sections["#document", default: []]
                while expected.last == "" { expected.removeLast() }
                let actual = try parse(source).dump
                if actual.utf8.elementsEqual(expected.joined(separator: "\n").utf8) {
                    passed += 1
                } else {
                    Issue.record("\(file): \(source)\n\(actual)\nexpected\n\(expected.joined(separator: "\n"))")
                }
            }
        }
        #expect(passed == 1490)
    }

    /// Each case's lines, by section heading.
    private func cases(in file: Data) -> [[String: [String]]] {
        let headings = [
            "#data", "#errors", "#new-errors", "#document-fragment", "#script-off", "#script-on", "#document",
        ]
        var cases: [[String: [String]]] = []
        var heading = ""
        for bytes in Array(file).split(separator: 0x0A, omittingEmptySubsequences: false) {
            let line = String(decoding: bytes, as: UTF8.self)
            if line == "#data" { cases.append([:]) }
            if headings.contains(line) {
                heading = line
                cases[cases.count - 1][heading] = []
            } else {
                cases[cases.count - 1][heading]?.append(line)
            }
        }
        return cases
    }
}
