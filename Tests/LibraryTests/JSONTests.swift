import Foundation
import NoticeHTML
import NoticeText
import TestSupport
import Testing

@Suite struct JSONTests {
    private static let runs = """
        {"version": 1, "string": "See our Terms.", "runs": [
          {"start": 0, "length": 8, "font": "Georgia", "size": 17},
          {"start": 8, "length": 5, "font": "Georgia", "size": 17, "bold": true, "color": "#800080", \
        "link": "https://example.com/terms"},
          {"start": 13, "length": 1, "font": "Georgia", "size": 17}]
        """

    private func decode(_ json: String) throws -> StyledText {
        try JSONDecoder().decode(StyledText.self, from: Data(json.utf8))
    }

    @Test func theDocumentedExampleIsWhatIsWritten() throws {
        let theme = Theme().fontFamily(try #require(FontFamily("Georgia, serif"))).linkColor(.purple)
        let json = try StyledText(html: "See our <a href='https://example.com/terms'>Terms</a>.", theme: theme).json()
        #expect(json.hasPrefix(Self.runs))
        let page = try String(
            contentsOf: SharedData.packageRoot.appendingPathComponent("docs/styled-json.md"), encoding: .utf8)
        #expect(page.contains(json))
    }

    @Test func runsAloneAreEnough() throws {
        let text = try decode(Self.runs + ", \"addedLater\": 1}")
        let link = try #require(text.link(at: 9))
        #expect(link.range == 8..<13)
        #expect(text.paragraphs.map(\.range) == [0..<14])
        #expect(text.showing(link, as: .active).brief[1] == "Terms{b #80008099 https://example.com/terms}")
        #expect(text.showing(link, as: .active).showing(link, as: .normal) == text)
    }

    @Test(arguments: [
        ("\"version\": 1, \"string\"", "\"version\": 2, \"text\"", "has version 2"),
        ("13, \"length\": 1", "13, \"length\": 2", "runs[2] of the styled text is out of range"),
        ("13, \"length\": 1", "13, \"length\": 9223372036854775807", "out of range"),
        ("\"start\": 0", "\"start\": -1", "out of range"),
        ("\"length\": 8", "\"length\": 7", "runs[1] of the styled text starts at 8"),
        ("Terms.", "Terms..", "its runs end at 14"),
        ("Terms.", "Term😀", "splits a surrogate pair at offset 13"),
        ("https://example.com/terms", "javascript:go()", "invalid link"),
        ("#800080", "url(x)", "invalid colour"),
        ("Georgia", "a;}", "invalid font"),
        ("17", "-1", "invalid size"),
        ("\"runs\"", "\"links\": [], \"runs\"", "does not agree with 'links'"),
        ("\"runs\"", "\"anchors\": [{\"name\": \"a\", \"offset\": 15}], \"runs\"", "anchors[0]"),
    ])
    func aFaultIsNamed(old: String, new: String, message: String) throws {
        let error = #expect(throws: DecodingError.self) { try decode(Self.runs.replacing(old, with: new) + "}") }
        guard case .dataCorrupted(let context) = error else { throw try #require(error) }
        #expect(context.debugDescription.contains(message))
    }
}
