import TestSupport
import Testing

struct InitCommandTests {
    @Test func theStarterBuildsStrictlyAndPassesItsCheck() throws {
        let folder = try TemporaryFolder()
        #expect(Invocation(["init", folder["new"]]).status == 0)
        let build = Invocation([
            "build", "--strict", "--content", folder["new/content"], "--output", folder["new/site"],
        ])
        #expect(build.status == 0)
        #expect(build.errors == "")
        #expect(Invocation(["check", "--strict", folder["new/site"]]).status == 0)
        #expect(try folder.read("new/site/terms.txt").contains("Write to Example Ltd"))
    }

    @Test func theSamplesBuildWithSomeonesOwnConfiguration() throws {
        let folder = try TemporaryFolder(["content/_site.yml": "variables: {a: b}"])
        #expect(Invocation(["init", folder.path]).status == 0)
        let build = Invocation(["build", "--strict", "--content", folder["content"], "--output", folder["site"]])
        #expect(build.errors == "")
        #expect(try folder.read("site/terms.txt").contains("Write to Example Ltd"))
    }

    @Test func nothingIsOverwrittenAndNoSampleJoinsRealNotices() throws {
        let folder = try TemporaryFolder(["content/_site.yaml": "title: Ours", "content/terms.md": "Ours"])
        #expect(Invocation(["init", folder.path]).status == 0)
        #expect(
            try folder.files(in: "content") == ["_site.yaml", "terms.md"] && folder.read("content/terms.md") == "Ours")
    }

    @Test(arguments: ["terms.rtf", "terms.pdf", "legal/terms.rst"])
    func aFolderWithAnyFileOfItsOwnGetsNoSamples(file: String) throws {
        let folder = try TemporaryFolder(["content/" + file: "Ours"])
        #expect(Invocation(["init", folder.path]).output.contains("No samples were written"))
        #expect(try folder.files(in: "content") == ["_site.yml", file])
    }

    @Test func itNamesWordFilesAndPublishesNone() throws {
        let folder = try TemporaryFolder(["content/terms.md": "Ours"])
        try folder.write(WordPackage(WordXML.p("Our fallback")).bytes, to: "content/msa.docx")
        #expect(Invocation(["init", folder.path]).output.contains("msa.docx, which is published only if"))
        #expect(try Subprocess(script: "smallprint build", in: folder).status == 0)
        #expect(!folder.has("site/msa.html"))

        let written = try folder.read("content/_site.yml")
        try folder.write(written.replacing("# files:\n#  ", with: "files:\n "), to: "content/_site.yml")
        #expect(try Subprocess(script: "smallprint build --strict", in: folder).status == 0)
        #expect(try folder.read("site/msa.txt").contains("Our fallback"))
    }

    @Test func itProposesSettingsForNoticesThatAreThereAlready() throws {
        let folder = try TemporaryFolder([
            "policies/README.md": "Hello", "policies/de/terms.md": "Text", "policies/de/privacy.md": "Text",
            "policies/privacy.md": "Text", "policies/terms.md": "[Privacy](/privacy/) and [prices](/pricing/teams)",
        ])
        #expect(Invocation(["init", "--content", folder["policies"]]).output.contains("propose"))
        let written = try folder.read("policies/_site.yml")
        let wanted = [
            "exclude: ['README.md']", "urls: directories", "links:", "  site_paths: ['/pricing']",
            "languages: [en, de]",
        ]
        var accepted = written
        for line in wanted {
            #expect(written.contains("\n# \(line)\n"))
            accepted.replace("\n# \(line)\n", with: "\n\(line)\n")
        }
        try folder.write(accepted, to: "policies/_site.yml")
        let run = try Subprocess(script: "smallprint build --content policies", in: folder)
        #expect(run.status == 0 && !run.output.contains("broken-link"), "\(run.output)")
        #expect(try folder.files(in: "site").contains("de/terms/index.html"))
    }

    @Test func itSeesThatAFolderIsPublishedUnderAnotherName() throws {
        let folder = try TemporaryFolder([
            "content/Policies/a.md": "[B](/legal/b)", "content/Policies/b.md": "[A](/legal/a#top)",
        ])
        #expect(Invocation(["init", folder.path]).status == 0)
        let written = try folder.read("content/_site.yml")
        #expect(written.contains("\n# folders: {'Policies': 'legal'}\n"))
        #expect(written.contains("\n# urls: bare\n"))
        #expect(!written.contains("site_paths"))
    }
}
