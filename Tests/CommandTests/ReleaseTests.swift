import Foundation
import NoticeText
import TestSupport
import Testing

private let releases = SharedData.packageRoot.appendingPathComponent("Tests/Releases")
private let versions = (try? FileManager.default.contentsOfDirectory(atPath: releases.path)) ?? []

/// What each release stored must work with today's code. `docs/architecture.md` says how to add a release.
@Suite struct ReleaseTests {
    func copy(_ version: String) throws -> TemporaryFolder {
        try TemporaryFolder(copying: releases.appendingPathComponent(version))
    }

    func json(_ text: String) throws -> Any { try JSONSerialization.jsonObject(with: Data(text.utf8)) }

    /// The places where `today` lacks or changes something that `released` has. It may have more keys and anchors.
    func losses(from released: Any, to today: Any?, at path: String = "") -> [String] {
        if let released = released as? [String: Any], let today = today as? [String: Any] {
            return released.flatMap { losses(from: $1, to: today[$0], at: "\(path)/\($0)") }
        }
        if path.hasSuffix("/anchors"), let released = released as? [String], let today = today as? [String] {
            return released.filter { !today.contains($0) }.map { "\(path): \($0) is gone" }
        }
        if let released = released as? [Any], let today = today as? [Any], released.count == today.count {
            return released.indices.flatMap { losses(from: released[$0], to: today[$0], at: "\(path)/\($0)") }
        }
        return released as? AnyHashable == today as? AnyHashable
            ? [] : ["\(path): was \(released), is \(today ?? "gone")"]
    }

    @Test func theFirstReleaseIsAmongThem() {
        #expect(versions.contains("0.1.0"))
    }

    @Test(arguments: versions) func itsSitePassesTheCheck(version: String) throws {
        let run = try Subprocess(script: "smallprint check --strict", in: copy(version))
        #expect(run.status == 0, "\(run.output)")
    }

    @Test(arguments: versions) func aBuildOverItsSiteChangesNoWording(version: String) throws {
        let folder = try copy(version)
        let script = "cp -R site old; smallprint build && smallprint check --strict && smallprint diff old site"
        let run = try Subprocess(script: script, in: folder)
        #expect(run.status == 0, "\(run.output)")
        // The translations in these folders are a few lines each, and say less than their originals.
        #expect(
            run.output.split(separator: "\n").filter { $0.contains("warning:") && !$0.contains("[translation-") } == [])
        #expect(try Set(folder.files(in: "old")).subtracting(folder.files(in: "site")) == [])

        // The pages hold the digests, anchors and links. The hashes of files change with appearance.
        var released = try #require(json(folder.read("old/links.json")) as? [String: Any])
        released["files"] = nil
        // In 0.2, a version's page gave the digest of the page itself, which is now `pageSHA256` where it differs.
        var today = try folder.read("site/links.json")
        if version == "0.2.0" { today.replace(#/"wordingSHA256": "\w+",\s+"pageSHA256"/#, with: "\"wordingSHA256\"") }
        #expect(try losses(from: released, to: json(today)) == [])
    }

    @Test(arguments: versions.filter { $0 != "0.1.0" }) func itsArchiveOpensWhole(version: String) throws {
        let folder = try copy(version)
        let stored = try folder.read("site/versions.json")
        let terms = try JSONDecoder().decode(SiteVersions.self, from: Data(stored.utf8))["terms.md"]
        #expect(terms?.versions.count == 2)
        #expect(try Subprocess(script: "smallprint build --strict", in: folder).status == 0)
        #expect(try losses(from: json(stored), to: json(folder.read("site/versions.json"))) == [])
    }

    @Test(arguments: versions) func itsStyledTextOpensWhole(version: String) throws {
        let folder = try copy(version)
        let files = try folder.files(in: "site").filter {
            $0.hasSuffix(".json") && !["links.json", "versions.json"].contains($0)
        }
        try #require(!files.isEmpty)
        for file in files {
            let stored = try folder.read("site/" + file)
            let text = try JSONDecoder().decode(StyledText.self, from: Data(stored.utf8))
            let again = try JSONSerialization.jsonObject(with: JSONEncoder().encode(text))
            #expect(try losses(from: json(stored), to: again) == [], "\(file)")
        }
    }

    @Test(arguments: versions) func itsReportsKeepTheirKeysAndValues(version: String) throws {
        let folder = try copy(version)
        let script = """
            cp revised/* content; smallprint build --output new
            smallprint check new --format json > check.json || smallprint diff site new --format json > diff.json
            """
        #expect(try Subprocess(script: script, in: folder).status == 1)
        for report in ["check.json", "diff.json"] {
            // Messages are for people, and may be reworded. A note may become a warning, and a site gain files.
            let released = try folder.read("reports/" + report)
                .replacing(#/"message": "[^"]*", |"severity": "note", |, "warnings": \d+|"files": \d+, /#, with: "")
            #expect(try losses(from: json(released), to: json(folder.read(report))) == [], "\(report)")
        }
    }
}
