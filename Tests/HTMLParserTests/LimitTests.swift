import HTMLParser
import Testing

struct LimitTests {
    private func times(_ count: Int, _ piece: (Int) -> String) -> String { (0..<count).map(piece).joined() }
    private func times(_ count: Int, _ piece: String) -> String { String(repeating: piece, count: count) }

    private func refusal(_ source: String) -> ParserLimitError? {
        #expect(throws: ParserLimitError.self) { _ = try parse(source) }
    }

    @Test func refusesNestingPastTheDepthLimit() throws {
        // `html` and `body` are open too.
        #expect(try parse(times(1022, "<div>") + "a").texts == ["a"])
        let error = refusal(times(1023, "<div>"))
        #expect(error?.limit == .depth)
        #expect(error?.maximum == 1024)
        #expect(error?.offset == 1022 * 5)
    }

    @Test func refusesATreeDeeperThanItsOpenElements() {
        #expect(refusal(times(600, "<form><div></form>"))?.limit == .depth)
    }

    @Test func refusesThousandsOfUnclosedFormattingTags() {
        #expect(refusal(times(5000) { "<p><b id=\($0)>x" })?.limit == .depth)
    }

    @Test func refusesTooManyAttributes() throws {
        #expect(try parse("<p\(times(512) { " a\($0)" })>").attributes.count == 512)
        #expect(try parse("<p\(times(5000, " a"))>").attributes.count == 1)
        let error = refusal("x<p\(times(513) { " a\($0)" })>")
        #expect(error?.limit == .attributes)
        #expect(error?.offset == 1)
        #expect(refusal(times(513) { "<body a\($0)>" })?.limit == .attributes)
    }

    @Test func refusesReopeningFormattingWithoutEnd() {
        #expect(refusal("<p>" + times(1000) { "<b id=\($0)>" } + times(3000, "<p>x"))?.limit == .nodes)
    }

    @Test(arguments: [
        "</x>", "</li>", "</h1>", "</b>", "</table>", "</div>", "<li></li>", "<p></p>", "<table></table>",
    ])
    func readsStrayTagsUnderDeepNesting(tag: String) throws {
        #expect(try parse(times(1000, "<span>") + times(20_000, tag) + "a").texts == ["a"])
    }

    @Test func mergesRepeatedRootAttributesOnce() throws {
        let tree = try parse(times(10_000) { "<html h\($0 % 500)=\($0)><body b\($0 % 500)=\($0)>" })
        let body = try #require(tree.elements(.body).first)
        #expect(tree.attributes(of: body).count == 500)
        #expect(tree.value(named: "b7", of: body).map(tree.string) == "7")
        #expect(tree.attributes.count < 25_000)
    }

    @Test func copiesTextMovedOutOfATableOnce() throws {
        let tree = try parse("<table>" + times(10_000, "a<td>b</td>"))
        #expect(tree.texts.first == times(10_000, "a"))
        #expect(tree.bytes.count < 40_000)
    }

    @Test func keepsTheWordsThroughRepeatedAdoption() throws {
        let tree = try parse(times(20) { "<b id=\($0)>" } + times(100, "<div>x") + times(400, "</b>") + "y")
        #expect(tree.texts.joined() == times(100, "x") + "y")
    }
}
