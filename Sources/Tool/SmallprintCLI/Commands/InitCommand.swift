import NoticeSite
import NoticeText
import SiteContent
import SiteSettings
import SystemAccess

extension Command {
    static let start = Command(
        name: "init", summary: "Start a site with sample notices",
        details: """
            Writes a configuration, two outline notices and a shared clause to DIR/content.
            It overwrites nothing. In a folder that has files it writes only a
            configuration, with comments that propose the settings they seem to need.
            """,
        operands: [InitCommand.folder], options: [InitCommand.notices],
        examples: ["smallprint init", "smallprint init legal", "smallprint init --content policies"],
        run: InitCommand.run)
}

enum InitCommand {
    static let folder = Operand(name: "DIR", value: .folder, defaultValue: ".", help: "The project's folder")
    static let notices = Option(name: "content", value: .folder, help: "The folder of notices, if not DIR/content")

    static func run(_ arguments: Arguments, _ terminal: Terminal) throws -> ExitStatus {
        let project = arguments.value(of: folder)
        let content = arguments[notices] ?? (project == "." ? "content" : FileSystem.join(project, "content"))
        let survey = Survey(of: content)
        let proposals = survey?.proposals ?? []
        let (written, kept) = try Starter.write(into: content, proposals: proposals)
        for path in written { try terminal.summarize("Created \(FileSystem.join(content, path))") }
        for path in kept { try terminal.summarize("Kept \(FileSystem.join(content, path))") }
        if !proposals.isEmpty, written.contains(SiteConfiguration.fileName) {
            try terminal.summarize(
                "Its last comments propose settings for these notices. Remove the # from those you want.")
        }
        for path in survey?.wordFiles ?? [] {
            try terminal.summarize(
                "Found \(FileSystem.join(content, path)), which is published only if _site.yml gives it 'docx: true'.")
        }
        if survey?.hasNotices == false, written.count <= 1 {
            try terminal.summarize("No samples were written, since \(content) has files of its own.")
        }
        if arguments[notices] != nil {
            let output = (try? FileSystem.realPath(content) == FileSystem.realPath(".")) == true ? "../site" : "site"
            try terminal.summarize(
                "Next, run 'smallprint build --content \(content) --output \(output)', and open \(output)/index.html.")
        } else {
            let place = project == "." ? "" : " in \(project)"
            try terminal.summarize("Next, run 'smallprint build'\(place), and open site/index.html.")
        }
        return .fine
    }
}
