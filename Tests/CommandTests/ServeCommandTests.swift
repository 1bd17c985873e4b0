import Foundation
import TestSupport
import Testing

@Suite struct ServeCommandTests {
    @Test(arguments: ["http", "65536", "80.5"])
    func thePortIsANumber(port: String) {
        let run = Invocation(["serve", "--port", port])
        #expect(run.status == 2)
        #expect(run.errors.contains("--port needs a number from 0 to 65535, not '\(port)'"))
    }

    @Test func aTakenPortStopsItBeforeItBuilds() throws {
        let folder = try TemporaryFolder(["content/a.md": "A"])
        let taken = try CheckServer.bound()
        defer { close(taken.socket) }
        listen(taken.socket, 1)
        let run = Invocation([
            "serve", "--port=\(taken.port)", "--content", folder["content"], "--output", folder["site"],
        ])
        #expect(run.status == 2)
        #expect(run.errors.contains("port \(taken.port) is in use"))
        #expect(!folder.has("site"))
    }

    @Test func aMissingContentFolderStopsIt() throws {
        let folder = try TemporaryFolder()
        let run = try Subprocess(Subprocess.smallprint, ["serve", "--port=0", "--content", folder["none"]])
        #expect(run.status == 2)
        #expect(run.output.contains("name the right folder with --content"))
    }

    @Test(arguments: [false, true])
    func aSignalEndsItAndLeavesOnlyWhatABuildWould(withDrafts: Bool) throws {
        let folder = try TemporaryFolder([
            "content/a.md": "A", "content/b.md": "---\ndraft: true\n---\nB", "tmp/.keep": "",
        ])
        let process = Process()
        let pipe = Pipe()
        process.executableURL = URL(fileURLWithPath: Subprocess.smallprint)
        process.arguments = ["serve", "--port=0", "-q"] + (withDrafts ? ["--drafts"] : [])
        process.currentDirectoryURL = URL(fileURLWithPath: folder.path)
        process.environment = ProcessInfo.processInfo.environment.merging(["TMPDIR": folder["tmp"]]) { $1 }
        process.standardOutput = pipe
        try process.run()
        let line = String(decoding: pipe.fileHandleForReading.availableData, as: UTF8.self)
        #expect(line.hasPrefix("Serving at http://127.0.0.1:"))
        #expect(try folder.files(in: "tmp").contains { $0.hasSuffix("/b.html") } == withDrafts)
        process.interrupt()
        process.waitUntilExit()
        #expect((process.terminationReason, process.terminationStatus) == (.exit, 0))
        #expect(try FileManager.default.contentsOfDirectory(atPath: folder["tmp"]) == [".keep"])
        let site = folder.has("site") ? try folder.files(in: "site") : []
        #expect(site == (withDrafts ? [] : ["404.html", "a.html", "a.txt", "index.html", "links.json"]))
    }
}
