import Dispatch
import NoticeHTML
import NoticeMarkdown
import NoticeText
import Testing

@Suite struct CacheTests {
    /// The sources that had to be converted.
    private func misses(of sources: [String], in cache: StyledTextCache) throws -> [String] {
        var missed: [String] = []
        for source in sources {
            _ = try cache.text(for: .init(source, .html, Theme(), ReadingOptions())) {
                missed.append(source)
                return StyledText(.text(source))
            }
        }
        return missed
    }

    @Test func whatWasUsedLongestAgoGoesFirst() throws {
        let cache = StyledTextCache(countLimit: 2)
        #expect(try misses(of: ["a", "b", "a", "c", "a", "b"], in: cache) == ["a", "b", "c", "b"])
        #expect(cache.count == 2)
        cache.removeAll()
        #expect(try misses(of: ["a"], in: cache) == ["a"])
    }

    @Test func bytesAreBounded() throws {
        let cache = StyledTextCache(byteLimit: 50_000)
        let sources = ["a", "b", "c"].map { String(repeating: $0, count: 10_000) }
        _ = try misses(of: sources + [String(repeating: "d", count: 50_000)], in: cache)
        #expect(cache.count == 2)
        #expect(try misses(of: [sources[1], sources[2]], in: cache).isEmpty)
    }

    @Test func anyChangeGivesANewResult() throws {
        let cache = StyledTextCache()
        #expect(try cache.text(html: "*a*").string == "*a*")
        #expect(try cache.text(markdown: "*a*").string == "a")
        #expect(try cache.text(markdown: "*a*", theme: Theme().fontSize(9)).runs.first?.style.size == 9)
        #expect(try ["é", "e\u{301}"].map { try cache.text(html: $0).runs.first?.range } == [0..<1, 0..<2])
        let options = [ReadingOptions(), ReadingOptions(appSchemes: ["shop"])]
        #expect(
            try options.map { try cache.text(markdown: "[a](shop:b)", options: $0).links[0].state } == [
                .inactive, .normal,
            ])
    }

    /// This would never return if a conversion held the lock.
    @Test func theCacheIsOpenDuringAConversion() throws {
        let cache = StyledTextCache()
        _ = try cache.text(for: .init("a", .html, Theme(), ReadingOptions())) { () throws(Diagnostic) in
            try cache.text(html: "b")
        }
        #expect(cache.count == 2)
    }

    @Test func threadsShareOneCache() {
        let cache = StyledTextCache(countLimit: 8)
        DispatchQueue.concurrentPerform(iterations: 2000) { index in
            #expect((try? cache.text(markdown: "**n\(index % 13)**"))?.brief == ["n\(index % 13){b}"])
        }
        #expect(cache.count == 8)
    }
}
