import Foundation
import TestSupport
import Testing

#if os(Linux)
    /// The scripts of the GitHub Action, with the variables and files that a runner gives them.
    @Suite struct ActionTests {
        private let action = SharedData.packageRoot.path + "/.github/actions/smallprint"
        private let terms = "---\nupdated: 2026-01-05\n---\n# Terms\n\nYou may cancel within 14 days.\n"

        private func run(_ script: String, in folder: TemporaryFolder) throws -> Subprocess {
            let runner = """
                mkdir -p temp; : > summary; : > outputs
                export RUNNER_TEMP="$PWD/temp" GITHUB_STEP_SUMMARY="$PWD/summary" GITHUB_OUTPUT="$PWD/outputs"
                export GITHUB_PATH="$PWD/path" CONTENT=content OUTPUT=site COMPARE_WITH=base PATH="\(action):$PATH"

                """
            return try Subprocess(script: runner + script, in: folder)
        }

        /// Commits `base`, writes `changes` over it in a shallow clone, and then builds and compares there.
        private func review(
            base: [String: String], changes: [String: String], inputs: String = ""
        ) throws -> (run: Subprocess, summary: String, outputs: String) {
            let folder = try TemporaryFolder()
            for (name, text) in base { try folder.write(text, to: "origin/" + name) }
            for (name, text) in changes { try folder.write(text, to: "changes/" + name) }
            let script = """
                export GIT_CONFIG_GLOBAL=/dev/null
                commit() { git -C origin add -A; git -C origin -c user.name=a -c user.email=a@example.com commit -qm a; }
                git init -q origin; commit; git -C origin branch base
                cp -R changes/. origin; commit
                git clone -q --depth 1 "file://$PWD/origin" checkout; cd checkout
                site.sh build; \(inputs) site.sh compare
                """
            return try (run(script, in: folder), folder.read("summary"), folder.read("outputs"))
        }

        @Test(arguments: [("", 0), ("FAIL_ON=wording", 1), ("FAIL_ON=wordng", 2)])
        func theRedlineIsInTheSummaryWhateverTheStatus(inputs: String, status: Int) throws {
            let edited = terms.replacing("14", with: "30")
            let result = try review(
                base: ["content/terms.md": terms], changes: ["content/terms.md": edited], inputs: inputs)
            #expect(result.run.status == Int32(status), "\(result.run.output)")
            #expect(result.summary.contains("<del>14</del> <ins>30</ins>"))
            #expect(!result.summary.contains("With drafts"))
            #expect(result.outputs.hasSuffix("/redline\n"))
        }

        @Test func anEditThatIsNotPublishedHasARedlineOfItsOwn() throws {
            let draft = "---\ndraft: true\n---\n# Fees\n\nIt costs 5 euros.\n"
            let result = try review(
                base: ["content/terms.md": terms, "content/fees.md": draft],
                changes: ["content/fees.md": draft.replacing("5", with: "6")], inputs: "FAIL_ON=wording")
            #expect(result.run.status == 0, "\(result.run.output)")
            let parts = result.summary.split(separator: "# With drafts and upcoming wording")
            #expect(parts.map { $0.contains("<ins>6</ins>") } == [false, true])
        }

        @Test func anUpcomingVersionIsComparedWithTheOneInForce() throws {
            let script = """
                export SOURCE_DATE_EPOCH=\(ArchiveProject.clock("2026-05-01"))
                smallprint release terms.md --effective 2026-01-01
                export GIT_CONFIG_GLOBAL=/dev/null
                git init -q; git add content; git -c user.name=a -c user.email=a@example.com commit -qm a
                sed -i s/14/30/ content/terms.md; smallprint release terms.md --effective 2026-06-01
                export AS_OF=2026-05-01 COMPARE_WITH=HEAD; site.sh build; site.sh compare
                """
            let folder = try TemporaryFolder(["content/terms.md": terms])
            try #require(run(script, in: folder).status == 0)
            let parts = try folder.read("summary").split(separator: "# With drafts and upcoming wording")
            #expect(parts.map { $0.contains("<ins>30</ins>") } == [false, true])
        }

        /// The base is dated anew after the event was sent, and the branch changes words under that date.
        @Test func aPullRequestIsComparedWithTheFirstParentOfItsMerge() throws {
            let script = """
                export GIT_CONFIG_GLOBAL=/dev/null
                git init -q -b main; git config user.name a; git config user.email a@example.com
                git add content; git commit -qm start; export PULL_BASE=$(git rev-parse HEAD); git branch change
                sed -i s/01-05/02-05/ content/terms.md; git commit -qam date
                git checkout -q change; sed -i s/14/30/ content/terms.md; git commit -qam words
                export PULL_HEAD=$(git rev-parse HEAD); git checkout -q main; git merge -q --no-edit change
                site.sh build; COMPARE_WITH=$PULL_BASE FAIL_ON=undated site.sh compare
                """
            let result = try run(script, in: TemporaryFolder(["content/terms.md": terms]))
            #expect(result.output.contains("A change fails 'fail-on: undated'"), "\(result.output)")
        }

        @Test func theRecipeForGitLabShowsAnUpcomingRelease() throws {
            let manual = try String(contentsOfFile: SharedData.packageRoot.path + "/docs/ci.md", encoding: .utf8)
            let job = try #require(manual.firstMatch(of: /GIT_DEPTH: "0"\n  script:\n((?:    - .*\n)+)/)).1
            let script = """
                export GIT_CONFIG_GLOBAL=/dev/null SOURCE_DATE_EPOCH=\(ArchiveProject.clock("2026-05-01"))
                export TMPDIR="$RUNNER_TEMP" CI_MERGE_REQUEST_DIFF_BASE_SHA=HEAD
                smallprint release terms.md --effective 2026-01-01
                git init -q; git add content; git -c user.name=a -c user.email=a@example.com commit -qm a
                sed -i s/14/30/ content/terms.md; smallprint release terms.md --effective 2026-06-01

                """
            let folder = try TemporaryFolder(["content/terms.md": terms])
            let result = try run(script + job.replacing("    - ", with: ""), in: folder)
            #expect(result.status == 0, "\(result.output)")
            #expect(try folder.read("redline.html").contains(">30</ins>"))
        }

        @Test func aLongRedlineIsCutOffAndSaysSo() throws {
            // Long words make a long report of few changes, which are quick to compare.
            let clauses = (1...60).map { "Fee \($0) is paid to \(String(repeating: "x", count: 4000)).\n\n" }.joined()
            let result = try review(
                base: ["content/terms.md": terms + clauses],
                changes: ["content/terms.md": terms + clauses.replacing("x.", with: "y.")])
            #expect(result.summary.utf8.count < 1 << 19)
            #expect(result.summary.contains("The redline is cut off here."))
        }

        @Test(arguments: [
            ("README.md", "", 0, "has no notices"), ("content/terms.md", "", 0, "does not build"),
            ("content/terms.md", "FAIL_ON=wording", 2, "does not build"),
        ])
        func aBaseWithoutASiteIsExplained(file: String, inputs: String, status: Int, reason: String) throws {
            let result = try review(
                base: [file: "---\nupdated: soon\n---\n# Terms\n"], changes: ["content/terms.md": terms], inputs: inputs
            )
            #expect(result.run.status == Int32(status), "\(result.run.output)")
            #expect(result.summary.contains(reason))
        }

        @Test(arguments: [("STRICT=false", 0), ("STRICT=True", 1), ("STRICT=yes", 2), ("COMMITTED=true", 1)])
        func switchesReachTheBuild(inputs: String, status: Int) throws {
            let folder = try TemporaryFolder(["content/terms.md": terms + "\n<iframe src=a></iframe>\n"])
            #expect(try run(inputs + " site.sh build", in: folder).status == Int32(status))
        }

        @Test func theBuildsFindingsAreAnnotated() throws {
            let folder = try TemporaryFolder(["content/our terms.md": "# Terms\n\nSee <i hidden>our</i> fees.\n"])
            let output = try run("site.sh build", in: folder).output
            #expect(output.contains(/::warning file=content\/our terms.md,line=3,col=\d+,title=hidden-text::/))
        }

        @Test(arguments: [("$(sha256sum a.tar.gz)", 0), (String(repeating: "0", count: 64), 2), ("", 2)])
        func anArchiveIsInstalledOnlyWithItsChecksum(checksum: String, status: Int) throws {
            let folder = try TemporaryFolder(["release/smallprint": "#!/bin/sh\necho smallprint\n"])
            let script = """
                chmod +x release/smallprint; tar -czf a.tar.gz release
                export ARCHIVE="file://$PWD/a.tar.gz" SHA256="\(checksum)"
                install.sh name; install.sh install
                """
            #expect(try run(script, in: folder).status == Int32(status))
            #expect(folder.has("temp/smallprint-bin/smallprint") == (status == 0))
        }
    }
#endif
