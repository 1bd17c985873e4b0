import Foundation
import Testing

@testable import NoticeDiff

@Suite struct ClauseTests {
    private let fees = "Fees are due on the first day of each month."
    private let data = "We keep your data for as long as you have an account."
    private let law = "Irish law governs this agreement and any dispute."
    private let end = "Either party may end it by written notice."

    private func list(_ items: String...) -> String { items.enumerated().map { "\($0 + 1). \($1)\n" }.joined() }

    @Test func anInsertedClauseRenumbersThoseAfterIt() throws {
        #expect(
            try Redline(list(fees, law), list(fees, data, law)).changes.map(\.brief) == [
                "added 2: {+2. \(data)+}", "renumbered 2>3: [-2.-] {+3.+} \(law)",
            ])
    }

    @Test func aClauseCanMoveAndBeEdited() throws {
        let edited = "Fees are due on the last day of each month."
        let old = "## Money\n\n\(fees)\n\n\(data)\n\n## Other\n\n\(law)\n\n\(end)"
        let changes = try Redline(old, "## Money\n\n\(data)\n\n## Other\n\n\(law)\n\n\(end)\n\n\(edited)").changes
        #expect(changes.map(\.brief) == ["moved: Fees are due on the [-first-] {+last+} day of each month."])
        #expect(changes.map(\.phrase) == ["moved from “Money” and edited"])
        #expect(changes.first?.new?.section == "Other")
    }

    @Test func unrelatedClausesAreRemovedAndAdded() throws {
        #expect(try Redline("\(fees)\n\n\(law)", "\(data)\n\n\(law)").changes.map(\.kind) == [.removed, .added])
    }

    @Test func aParagraphThatWasSplitAndEditedIsOneChange() throws {
        let changes = try Redline("\(fees) \(law)", "\(fees)\n\nFrench\(law.dropFirst(5))").changes
        #expect(changes.map(\.brief) == ["edited: \(fees) [-Irish-] {+French+}\(law.dropFirst(5))"])
    }

    @Test(arguments: [
        ("## 4. Fees\n\n1. One\n2. Pay in # days now.", "4. Fees", "4.2"),
        ("## Fees\n\n4.2 Pay in # days now.", "Fees", "4.2"),
        ("## Fees\n\n4.2 Terms are these:\n\n(b) pay in # days now.", "Fees", "4.2(b)"),
        ("## Article 3 Fees\n\nPay in # days now.", "Article 3 Fees", "3"),
        ("## 1. One\n\n## Fees\n\nPay in # days now.", "Fees", ""),
        ("3. Top\n   <ol type=a><li>One<li>Pay in # days now.</ol>", "", "3(b)"),
        ("1. Rules\n\n   1.1 Use.\n\n   (a) No.\n\n   1.2 Fees.\n\n   (a) Pay in # days now.", "", "1.2(a)"),
        ("4.2 Terms:\n\n(a) One:\n\n(i) x;\n\n(ii) pay in # days now.", "", "4.2(a)(ii)"),
        ("4.2 Terms:\n\n(a) One:\n\n(i) x;\n\n(b) pay in # days now.", "", "4.2(b)"),
        ("4.2 Terms:\n\n(h) One;\n\n(i) pay in # days now.", "", "4.2(i)"),
        ("1. Rules\n\n1.1 Use it.\n\n2. Pay in # days now.", "", "2"),
    ])
    func citesTheSectionAndClause(source: String, section: String, number: String) throws {
        let revisions = ["30", "14"].map { source.replacingOccurrences(of: "in #", with: "in " + $0) }
        let changes = try Redline(revisions[0], revisions[1]).changes
        #expect(changes.map { [$0.place.section, $0.place.number] } == [[section, number]])
    }

    @Test func aRemovedClauseIsListedUnderItsSectionsNewHeading() throws {
        let old = "## E. Privacy\n\n### 3. Access\n\n\(fees)\n\n\(law)"
        let changes = try Redline(old, "## E. Privacy\n\n### 3. Our access\n\n\(law)").changes
        #expect(changes.map(\.kind) == [.edited, .removed])
        #expect(changes.map(\.heading) == ["E › 3. Our access", "E › 3. Our access"])
    }

    @Test func aRewrittenDefinitionStaysWithItsTerm() throws {
        let changes = try Redline("“Tax” means this: \(fees)", "“Tax” means that: \(data)\n\n\(law)").changes
        #expect(changes.map(\.kind) == [.edited, .added])
    }

    @Test func aRowIsKnownByItsFirstCell() throws {
        let head = "| Processor | Purpose | PassageCitation |\n|-|-|-|\n"
        let old = head + "| Nimbus Cloud | Hosted storage | United States |"
        let new = head + "| Nimbus Cloud | Hosted storage and search | United States, Chile |\n"
        let changes = try Redline(old, new + "| Acme | Hosted storage | United States |").changes
        #expect(changes.map(\.kind) == [.edited, .added])
        #expect(changes.last?.brief == "added: {+Acme | Hosted storage | United States+}")
    }

    @Test func figuresThatSwapColumnsHaveChanged() throws {
        let head = "| Plan | Month | Year |\n|-|-|-|\n"
        let changes = try Redline(head + "| Field | 4 | 40 |", head + "| Field | 40 | 4 |\n| Peak | 9 | 90 |").changes
        #expect(changes.map(\.brief) == ["edited: Field | [-4-] {+40+} | [-40-] {+4+}", "added: {+Peak | 9 | 90+}"])
    }
}
