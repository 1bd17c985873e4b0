import Foundation
import NoticeMarkdown
import NoticeText
import TestSupport
import Testing

@Suite struct ReadmeTests {
    func read(_ path: String) throws -> String {
        try String(contentsOf: SharedData.packageRoot.appendingPathComponent(path), encoding: .utf8)
    }

    var pages: [String] {
        get throws {
            try FileManager.default.contentsOfDirectory(atPath: SharedData.packageRoot.path + "/docs")
                .filter { $0.hasSuffix(".md") }.map { "docs/" + $0 }
        }
    }

    @Test func itsCommandsLeadFromNothingToAReleasedAndCheckedSite() throws {
        let commands = try read("README.md").split(separator: "\n").filter {
            $0.hasPrefix("smallprint ") && $0.contains("#")
        }
        try #require(commands.count == 7)
        let folder = try TemporaryFolder()
        let firstSteps = commands.prefix(3).joined(separator: "\n")
        #expect(try Subprocess(script: firstSteps, in: folder).status == 0)
        #expect(!folder.has("content/_versions"))
        try folder.write("# Terms\n\nYou pay {{ company }} monthly.", to: "content/terms.md")
        let run = try Subprocess(
            script: (commands.dropFirst(3) + [firstSteps[...]]).joined(separator: "\n"), in: folder)
        #expect(run.status == 0, "\(run.output)")
        #expect(!run.output.contains("warning"), "\(run.output)")
        #expect(run.output.contains("no faults"))
        #expect(try folder.read("site/terms/2026-01-01.html").contains("Example Ltd"))
    }

    @Test func itOpensWithRealOutput() throws {
        let shown = try #require(read("README.md").firstMatch(of: /(?s)```console\n(.*?)```/)).1
        #expect(try read("Tests/Cases/readme-opening/transcript").contains(shown))
    }

    @Test func itsSwiftIsTheExampleThatTheLibraryTestsRun() throws {
        let example = try #require(read("README.md").firstMatch(of: /```swift\n(.*)\n```/)).1
        #expect(try read("Tests/LibraryTests/ManualTests.swift").contains(example))
    }

    @Test func onePageListsEveryCodeWithItsLevelAndRemedy() throws {
        let sources = try FileManager.default.subpathsOfDirectory(atPath: SharedData.packageRoot.path + "/Sources")
            .filter { $0.hasSuffix(".swift") }
        let declared = try sources.flatMap {
            try read("Sources/" + $0).matches(of: /Self\(rawValue: "([a-z-]+)"\)/).map(\.1)
        }
        let listed = try read("docs/diagnostics.md").matches(
            of: /\n\| `([a-z-]+)` \| (?:error|warning|note|any)[a-z, ]* \| [^|]+ \| [^|]+ \|/
        ).map(\.1)
        #expect(Set(declared).symmetricDifference(listed) == [])
        #expect(listed.count == Set(declared).count)
    }

    @Test func itListsEveryPageOfTheManual() throws {
        let readme = try read("README.md")
        #expect(try pages.filter { !readme.contains("](\($0))") } == [])
    }

    @Test func linksBetweenThePagesLeadSomewhere() throws {
        for page in try pages + ["README.md"] {
            for link in try MarkdownReader().read(read(page)).links where !link.written.contains(":") {
                let parts = link.written.components(separatedBy: "#")
                let target = parts[0].isEmpty ? page : (page == "README.md" ? "" : "docs/") + parts[0]
                let exists = FileManager.default.fileExists(atPath: SharedData.packageRoot.path + "/" + target)
                let hasAnchor =
                    try !exists || parts.count == 1 || MarkdownReader().read(read(target)).anchors.contains(parts[1])
                #expect(exists, "\(page): \(link.written)")
                #expect(hasAnchor, "\(page): \(link.written)")
            }
        }
    }
}
