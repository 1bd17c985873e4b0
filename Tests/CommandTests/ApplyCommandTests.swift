import NoticeDocx
import TestSupport
import Testing

@Suite struct ApplyCommandTests {
    static let terms = """
        # Terms

        You pay within 30 days of the invoice.

        We keep your records for six years.

        Either of us may end this agreement.

        """

    @Test(arguments: ["Intro.\n\nPay now.\n\nThe end.", "Intro.\n\nPay now.\n\n5.\n\nThe end."])
    func aNumberWithoutWordsIsNeverPassedOver(returned: String) throws {
        let counsel = try Counsel("Intro.\n\n5.\n\nPay now.\n\nThe end.")
        try counsel.returns(returned, tracks: false)
        let result = try counsel.apply()
        #expect(result.status == 1)
        #expect(result.output.contains("A number without words is no longer wanted beside “Pay now.”"))
    }

    @Test func signsInAFragmentMayComeBackEscaped() throws {
        let counsel = try Counsel("See [the cookie](https://example.com/id.###).")
        try counsel.returns("See [the cookie](https://example.com/id.#%23%23).", tracks: false)
        #expect(try counsel.diff().status == 0)
    }

    @Test(arguments: [
        ("* Posting spam here\n* Selling data\n", "* Sending spam here\n* Selling data\n"),
        ("Write to us at home.\n", "Write to [the Buyer] at home.\n"),
        ("Write to us at home.\n", "Write to \\[us\\](now) at home.\n"),
        ("1. ## Scope\n\n2. ## Tax\n\n3. ## Fees\n\n   You pay.\n", "1. ## Scope\n\n2. ## Fees\n\n   You pay.\n"),
        ("* __Be kind.__ It matters a lot.\n", "* __Be very kind.__ It matters a lot.\n"),
        ("Read [the rules ](/r) today please.\n", "Read [the rules ](/r) tomorrow please.\n"),
        (
            "A | B\n-|-\nlong name here      | one year\nx | y | z\n",
            "A | B\n-|-\nlong name here      | two years\nx | y | z\n"
        ),
        (
            "1. ## Scope\n\n   We sell seats.\n\n2. ## Fees\n\n   You pay.\n",
            "1. ## Scope\n\n   We sell seats.\n\n   Nothing else is offered.\n\n2. ## Fees\n\n   You pay.\n"
        ),
        ("(a) You pay us.\n\n(b) We serve you.\n", "(a) You pay us.\n\n(b) Taxes come on top.\n\n(c) We serve you.\n"),
        (
            "The fee is due <!-- ask -->\nat once. <a id=\"fee\"></a>\n",
            "The price is due <!-- ask -->\nat once. <a id=\"fee\"></a>\n"
        ),
    ])
    func anEditIsWrittenAsTheAuthorWouldTypeIt(old: String, new: String) throws {
        let counsel = try Counsel(Self.terms + "\n" + old)
        try counsel.returns(Self.terms + "\n" + new)
        #expect(try counsel.apply().status == 0)
        #expect(try counsel.source == Self.terms + "\n" + new)
        #expect(try counsel.diff().status == 0)
    }

    @Test func untrackedEditsAreListedApart() throws {
        let counsel = try Counsel(Self.terms)
        try counsel.returns(Self.terms.replacing("30", with: "14"), tracks: false)
        #expect(
            try counsel.apply().output == """
                Applied, although they were not tracked:
                  content/terms.md:3
                    Edited: You pay within [-30-] {+14+} days of the invoice.

                Applied 1 edit to content/terms.md.

                """)
    }

    @Test func aDryRunPrintsAPatchThatFits() throws {
        let counsel = try Counsel(Self.terms)
        try counsel.returns(Self.terms.replacing("30", with: "14"))
        #expect(try counsel.apply("--dry-run > patch").status == 0)
        #expect(try counsel.source == Self.terms)
        #expect(
            try counsel.folder.read("patch").contains(
                "\n-You pay within 30 days of the invoice.\n+You pay within 14 days"))
    }

    @Test func theSourcesOwnEditsStay() throws {
        let counsel = try Counsel(Self.terms)
        let own = Self.terms.replacing("six", with: "ten").replacing("may end", with: "can end")
        try counsel.folder.write(own, to: "content/terms.md")
        try counsel.returns(Self.terms.replacing("30", with: "14").replacing("this agreement", with: "the contract"))
        let run = try counsel.apply()
        #expect(run.status == 1)
        #expect(run.output.contains("The source has changed here too"))
        #expect(try counsel.source == own.replacing("30", with: "14"))
    }

    @Test func withoutItsRecordOnlyTrackedEditsAreTrusted() throws {
        let counsel = try Counsel(Self.terms)
        try counsel.folder.write(Self.terms.replacing("six", with: "ten"), to: "content/terms.md")
        try counsel.returns(Self.terms.replacing("30", with: "14"), keepsRecord: false)
        #expect(try counsel.apply().output.contains("no longer records what was sent"))
        #expect(try counsel.source == Self.terms.replacing("six", with: "ten").replacing("30", with: "14"))
    }

    @Test func sharedWordingIsLeftWithTheNoticesThatShareIt() throws {
        let shared = "\nThe seller is {{ company }} of London.\n\n{{> contact }}\n"
        let counsel = try Counsel(
            Self.terms + shared,
            beside: [
                "_site.yml": "variables:\n  company: Example Ltd\n",
                "_partials/contact.md": "Write to us by post, please.\n",
                "privacy.md": "# Privacy\n" + shared,
            ])
        try counsel.returns(Self.terms + "\nThe seller is Example plc of London.\n\nWrite to us by fax, please.\n")
        let run = try counsel.apply()
        #expect(run.status == 1)
        #expect(run.output.contains("the variable 'company' at content/_site.yml:2, which privacy.md also uses"))
        #expect(run.output.contains("content/_partials/contact.md:1\n"))
        #expect(try counsel.source == Self.terms + shared)
    }

    @Test func whatReplacesAPartialIsNotAddedBesideIt() throws {
        let old = Self.terms + "\n{{> contact }}\n"
        let counsel = try Counsel(old, beside: ["_partials/contact.md": "Write to us by post, please.\n"])
        try counsel.returns(Self.terms + "\n## Arbitration\n\nDisputes go before one arbitrator.\n")
        #expect(try counsel.apply().status == 1)
        #expect(try counsel.source == old)
    }

    @Test(arguments: [
        "See <u>[our fees](/fees)</u> first.\n", "| Office |\n| --- |\n| Dublin and Lisbon |\n",
        "- ## Scope\n- Fees are due\n",
    ])
    func whatWordCannotHoldIsNoEdit(passage: String) throws {
        let counsel = try Counsel(Self.terms + "\n" + passage)
        let run = try Subprocess(script: "smallprint apply sent.docx terms.md", in: counsel.folder)
        #expect(run.output == "content/terms.md has all the edits already.\n")
    }

    @Test(arguments: [
        "• Your name\n\n• Your address\n", "| | |\n| - | - |\n| **Data** | **Kept** |\n| Logs | A year |\n",
        "| Office |\n| --- |\n| Dublin<br><br>Lisbon |\n",
        "- Home plan\n\n  ### Limits\n\n  One line.\n\n- Office plan\n",
    ])
    func anUntouchedDocumentShowsNoDifference(passage: String) throws {
        let counsel = try Counsel(Self.terms + "\n" + passage)
        let run = try Subprocess(script: "smallprint diff content/terms.md sent.docx --fail-on any", in: counsel.folder)
        #expect(run.status == 0)
    }

    @Test func anAddressThatIsOnlySpeltOtherwiseIsNoEdit() throws {
        let old =
            Self.terms
            + "\nUse [the form](https://example.com/form%20%281%29#:~:text=40%2D1), [this](https://example.com/a/#) or [that](//example.com/b).\n"
        let counsel = try Counsel(old)
        try counsel.returns(
            old.replacing("%281%29", with: "(1)").replacing("%2D", with: "-").replacing("a/#", with: "a/").replacing(
                "//example.com/b", with: "../../b"))
        #expect(try counsel.apply().status == 0)
        #expect(try counsel.source == old)
    }

    @Test func wordsTypedAgainstABareAddressNeverJoinIt() throws {
        let old = Self.terms + "\nRead the rules at https://example.com/rules before you start.\n"
        let counsel = try Counsel(old)
        try counsel.returns(old.replacing("https://example.com/rules", with: "<https://example.com/rules>(if any)"))
        #expect(try counsel.apply().status == 1)
        #expect(try counsel.source == old)
    }

    @Test func aHeadingAfterAnEmptyItemCanMove() throws {
        let counsel = try Counsel(Self.terms + "\n5.\n\n## Our rights\n\nWe own the service.\n\nYou own your data.\n")
        try counsel.returns(Self.terms + "\n5.\n\nWe own the service.\n\nYou own your data.\n\n## Our rights\n")
        #expect(try counsel.apply().status == 0)
        #expect(try counsel.source.hasSuffix("You own your data.\n\n## Our rights\n"))
    }

    @Test func aMoveAmongRepeatedSectionsIsOneEdit() throws {
        let rules = (1...8).map { "Rule \($0) holds for each ride.\n\n" }.joined()
        let counsel = try Counsel(Self.terms + "\n" + rules + rules + "Check the brakes first.\n")
        try counsel.returns(Self.terms + "\nCheck the brakes first.\n\n" + rules + rules, tracks: false)
        #expect(try counsel.apply().output.hasSuffix("Applied 1 edit to content/terms.md.\n"))
    }

    @Test func aNumberThatATagPrintsIsNoEdit() throws {
        let old =
            "# Terms\n\n1. We serve you well.\n2. <a id=\"fee\"></a>You pay the fee.\n\nSection {{ clause #fee }} survives the end.\n"
        let counsel = try Counsel(old)
        try counsel.returns(
            "# Terms\n\n1. We serve you well.\n2. Taxes come on top.\n3. You pay the fee.\n\nSection 3 survives the end.\n"
        )
        #expect(try counsel.apply().status == 0)
        #expect(try counsel.source == old.replacing("2. ", with: "2. Taxes come on top.\n3. "))
    }

    @Test func aTitleIsChangedInTheFrontMatter() throws {
        let body = Self.terms.replacing("# Terms\n", with: "")
        let counsel = try Counsel("---\ntitle: Terms of Sale\nlang: en\n---\n" + body)
        try counsel.returns("# Terms of Sale: Europe\n" + body)
        #expect(try counsel.apply().status == 0)
        #expect(try counsel.source == "---\ntitle: \"Terms of Sale: Europe\"\nlang: en\n---\n" + body)
    }

    @Test func commentsArePrintedAndNeverWritten() throws {
        let counsel = try Counsel(Self.terms)
        var package = WordPackage(
            WordXML.p("Terms", WordXML.set("outlineLvl", 0)) + WordXML.p("You pay within 30 days of the invoice.")
                + WordXML.p(
                    WordXML.r("We keep your records for six years.") + WordXML.r("<w:commentReference w:id='0'/>"))
                + WordXML.p("Either of us may end this agreement."))
        package.add("comments", "<w:comment w:id='0' w:author='Counsel'>\(WordXML.p("Too long?"))</w:comment>")
        try counsel.folder.write(package.bytes, to: "returned.docx")
        #expect(try counsel.apply().output.contains("Comments:\n  content/terms.md:5\n    Counsel: Too long?\n"))
        #expect(try counsel.diff().output.contains("Too long?"))
        #expect(try counsel.source == Self.terms)
    }

    @Test(arguments: [
        ("See [the rules](/legal/rules?a=1) first.", "See [the rules](../../legal/rules%3Fa=1) first."),
        ("あなたは[Firefox 内で報告する](https://example.com/a#b)など。", "あなたは[Firefox ](https://example.com/a#b)内で報告するなど。"),
    ])
    func whatLibreOfficeDoesToLinksIsNoEdit(sent: String, saved: String) throws {
        let counsel = try Counsel(Self.terms + "\n" + sent)
        try counsel.returns(Self.terms + "\n" + saved, tracks: false)
        #expect(try counsel.apply().output == "content/terms.md has all the edits already.\n")
        #expect(try counsel.diff().status == 0)
    }

    @Test func theWrongFilesAreRefused() throws {
        let counsel = try Counsel(
            Self.terms, beside: ["privacy.md": "# Privacy\n\nWe collect little.\n", "cookies.html": "<p>None</p>"])
        try counsel.returns(Self.terms)
        try counsel.folder.write("PK", to: "cut.docx")
        for (words, message) in [
            ("returned.docx privacy.md", "it was made of 'terms.md'"),
            ("returned.docx cookies.html", "only Markdown can be edited"),
            ("cut.docx terms.md", "cut.docx: error:"),
        ] {
            let run = try Subprocess(script: "smallprint apply " + words, in: counsel.folder)
            #expect(run.status == 1)
            #expect(run.output.contains(message), "\(run.output)")
        }
    }
}
