import NoticeText
import Testing

@Suite struct WordingTests {
    /// Users store digests of this input. If this test has to change, the manifest version has to as well.
    @Test func theInputIsAsDocumented() throws {
        let source =
            "# Fees\n\n2. Pay in ~~30~~ **14**\u{A0}days, see [our\n   terms](terms.html#fees).\n\n- ![Seal](seal.png)"
        #expect(
            try markdown(source).wording
                == "Fees 2. Pay in \u{E}30 \u{F}14 days, see our terms. Seal\nterms.html#fees\n")
    }

    @Test func formatAndWrappingMakeNoDifference() throws {
        let typed = try markdown("## Use\n\nYou may not:\n(a) [re**sell** it](/x)\n(b) rent")
        let drawn = try html(
            "<style>li::marker{content:'(' counter(list-item,lower-alpha) ')'}</style><h3>Use</h3>You\nmay not:"
                + "<ol><li><a href=/x>re&shy;sell</a> <a href=/x>it</a><li><i>rent</i></ol>")
        #expect(typed.wording == drawn.wording)
    }

    @Test(arguments: [
        "2. Pay [us](/a)", "1. pay [us](/a)", "1. Pay [us](/b)", "1. Pay us", "1. ~~Pay~~ [us](/a)", "1. Pay [us](/a).",
    ])
    func anyChangeOfWordingDoes(changed: String) throws {
        #expect(try markdown(changed).wording != markdown("1. Pay [us](/a)").wording)
    }
}
