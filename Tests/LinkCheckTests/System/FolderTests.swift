import Foundation
import SystemAccess
import TestSupport
import Testing

@Suite struct FolderTests {
    let temporary: TemporaryFolder
    let site: Folder

    init() throws {
        temporary = try TemporaryFolder(["site/a/terms.html": "terms", "other/keep.txt": "keep"])
        site = try Folder(temporary["site"])
    }

    private func cause(_ operation: () throws -> some Any) -> FileError.Cause? {
        do { _ = try operation() } catch { return (error as? FileError)?.cause }
        return nil
    }

    private func causesOfEveryOperation(on path: String) -> [FileError.Cause?] {
        [
            cause { try site.read(path, limit: 100) }, cause { try site.create(path, with: [1]) },
            cause { try site.replace(path, with: [1]) }, cause { try site.delete(path) },
            cause { try site.deleteTree(path) }, cause { try site.rename(path, to: "taken") },
            cause { try site.rename("a/terms.html", to: path) }, cause { try site.folder(path, creating: true) },
        ]
    }

    @Test func writesMovesAndDeletes() throws {
        try site.create("b/c/new.txt", with: Array("one".utf8))
        #expect(cause { try site.create("b/c/new.txt", with: []) } == .system(EEXIST))
        try site.replace("b/c/new.txt", with: Array("two".utf8))
        try site.rename("b/c/new.txt", to: "d/moved.txt")
        #expect(try site.read("d/moved.txt", limit: 3) == Array("two".utf8))
        #expect(site.deleteIfEmpty("b/c"))
        #expect(!site.deleteIfEmpty("d"))
        try site.delete("a/terms.html")
        try site.delete("never/there.html")
        #expect(try temporary.files(in: "site") == ["d/moved.txt"])
    }

    @Test(arguments: ["../other/keep.txt", "a/../../other/keep.txt", "..", ".", "", "a//b", "a/", "..\0x"])
    func refusesPathsThatDoNotStayInside(path: String) throws {
        #expect(causesOfEveryOperation(on: path).allSatisfy { $0 == .outsideFolder })
        #expect(try temporary.files() == ["other/keep.txt", "site/a/terms.html"])
    }

    @Test func refusesAnAbsolutePath() {
        #expect(causesOfEveryOperation(on: temporary["other/keep.txt"]).allSatisfy { $0 == .outsideFolder })
    }

    @Test(arguments: ["...", "..a", "a..b/c", ".well-known/x"])
    func acceptsNamesWithDots(path: String) {
        #expect(Folder.staysInside(path))
    }

    @Test func neverGoesThroughALinkedFolder() throws {
        try temporary.link("site/out", to: "../other")
        #expect(causesOfEveryOperation(on: "out/keep.txt").allSatisfy { $0 == .symbolicLink })
        try site.deleteTree("out")
        #expect(try temporary.files() == ["other/keep.txt", "site/a/terms.html"])
    }

    @Test func replacesALinkAndNotItsTarget() throws {
        try temporary.link("site/page.html", to: "../other/keep.txt")
        #expect(cause { try site.read("page.html", limit: 100) } == .symbolicLink)
        try site.replace("page.html", with: Array("new".utf8))
        #expect(site.status("page.html")?.kind == .file)
        #expect(try temporary.read("other/keep.txt") == "keep")
    }

    @Test func aFailedReplaceLeavesNoTemporaryFile() throws {
        #expect(cause { try site.replace("a", with: [1]) } == .notAFile)
        #expect(try temporary.files(in: "site") == ["a/terms.html"])
    }

    @Test func aNamedPipeIsRefusedWithoutWaiting() throws {
        try #require(mkfifo(temporary["site/pipe"], 0o600) == 0)
        #expect(cause { try site.read("pipe", limit: 100) } == .notAFile)
        #expect(cause { try FileSystem.read(temporary["site/pipe"], limit: 100) } == .notAFile)
        #expect(cause { try site.list("pipe") } == .notAFolder)
    }

    @Test func listsInByteOrderWithKinds() throws {
        try temporary.write("", to: "site/Z.md")
        try temporary.link("site/b", to: "a")
        let entries = try site.list()
        #expect(entries.map(\.name) == ["Z.md", "a", "b"])
        #expect(entries.map(\.kind) == [.file, .folder, .symbolicLink])
        #expect(try site.list() == entries)
    }

    @Test func errorsNameThePathAndTheCause() {
        let path = temporary["site/a/terms.html"]
        #expect(throws: FileError(.read, path, .tooLarge(limit: 4))) { try site.read("a/terms.html", limit: 4) }
        #expect("\(FileError(.read, "a.md", .system(EACCES)))" == "cannot read a.md: permission denied")
        #expect(cause { try FileSystem.makeFolder(path + "/x") } == .notAFolder)
    }

    @Test func aSecondLockWaitsForTheFirst() throws {
        var events: [String] = []
        try site.lock { events.append("first waited") }
        try Folder(temporary["site"]).lock {
            events.append("second waited")
            site.unlock()
        }
        #expect(events == ["second waited"])
    }

    @Test func threadsCanShareAFolder() throws {
        let site = site
        let written = Parallel.map(count: 300, workers: 6) { index in
            (try? site.replace("many/\(index / 10)/\(index)", with: Array("\(index)".utf8))) != nil
        }
        #expect(!written.contains(false))
        #expect(try temporary.files(in: "site/many").count == 300)
        #expect(try temporary.read("site/many/29/299") == "299")
    }

    @Test(arguments: [("a/b.md", "a", "b.md"), ("b.md", ".", "b.md"), ("/a", "/", "a"), ("a/b//", "a", "b")])
    func splitsPaths(path: String, folder: String, name: String) {
        #expect(FileSystem.split(path) == (folder, name))
    }
}
