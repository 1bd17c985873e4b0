import NoticeText
import Testing

@testable import NoticeConversion
@testable import NoticeSite

@Suite struct SpreadsheetTests {
    private func table(_ text: String, isTabbed: Bool = false) throws(Diagnostic) -> String {
        String(utf8: try Spreadsheet(Array(text.utf8), isTabbed: isTabbed).html.filter { $0 != 10 })
    }

    @Test(arguments: [
        "Name,Use\nAcme,Mail\n", "Name;Use\r\nAcme;Mail", "Name\tUse\rAcme\tMail\r", "sep=;\nName;Use\nAcme;Mail\n",
        "\n,Name,Use,\n,,,\n, \"Acme\" ,Mail,\n\n", "Name,Use\nAcme,Mail,\n",
    ])
    func everyWayOfSavingGivesOneTable(text: String) throws {
        #expect(try table(text) == "<table><tr><th>Name</th><th>Use</th><tr><td>Acme</td><td>Mail</td></table>")
    }

    @Test(arguments: [
        (
            "Vendors, 2026\nName;Fee\nAcme;1,50\n",
            "<caption><p>Vendors, 2026</p><tr><th>Name</th><th>Fee</th><tr><td>Acme</td><td>1,50</td>"
        ),
        ("A,B\n\"x\r\ny\",\"say \"\"<b>\"\"\"\n", "<td>x<br>y</td><td>say &quot;&lt;b&gt;&quot;</td>"),
        ("Name\n\"Acme, Inc.\"\n", "<tr><th>Name</th><tr><td>Acme, Inc.</td>"),
        (
            ",Free,Paid\nSeats,1,5\" wide\n",
            "<th></th><th>Free</th><th>Paid</th><tr><td>Seats</td><td>1</td><td>5&quot; wide</td>"
        ),
    ])
    func cellsAreText(text: String, part: String) throws {
        #expect(try table(text).contains(part))
    }

    @Test(arguments: [
        ("A,B\nx,y\nAcme, Inc.,z\n", 3, "in quotation marks"), ("A,B,C\nx,y\n", 2, "add commas"),
        ("A,B\n\n\"x,y\n", 3, "never ends"),
        ("A,B;C\nx,y;z\n", 1, "by commas or by semicolons"), ("A,B\n\"x\" y,z\n", 2, "goes on after"),
    ])
    func anAmbiguousFileIsRefusedAtItsLine(text: String, line: Int, message: String) throws {
        let error = try #require(throws: Diagnostic.self) { try table(text) }
        #expect(error.position?.line == line)
        #expect(error.message.contains(message))
    }
}
