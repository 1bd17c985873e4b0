import LinkCheck
import LinkManifest
import NoticeText
import SystemAccess

extension Command {
    static let check = Command(
        name: "check", summary: "Check the links and files of a built site",
        details: """
            Reads links.json, follows each link to a page, an anchor or a file of the site,
            and compares each file with its recorded hash. It opens no connection.
            """,
        operands: [CheckCommand.site], options: [CheckCommand.content],
        examples: ["smallprint check", "smallprint check public/legal --content notices"], run: CheckCommand.run)
}

private enum CheckCommand {
    static let site = Operand(
        name: "SITE", value: .file, defaultValue: "site", help: "A built site, or its links.json")
    static let content = Option(
        name: "content", value: .folder, defaultValue: "content",
        help: "The folder to show before the paths of notices; it is not read")

    static func run(_ arguments: Arguments, _ terminal: Terminal) throws -> ExitStatus {
        let site = try BuiltSite(at: arguments.value(of: site), terminal: terminal)
        let fileCount = site.manifest.files.count
        let progress = terminal.progress("Checking")
        let disk: DiskCheck
        do {
            defer { progress.finish() }
            disk = try DiskCheck(site.manifest, in: site.folder) { progress.advance(of: fileCount) }
        }
        let links = OfflineCheck(site.manifest, absent: disk.absent)

        let contentFolder = arguments.value(of: content)
        let faults = disk.diagnostics + links.findings.map { $0.diagnostic(.error, contentFolder: contentFolder) }
        try terminal.write(faults, to: .output)
        try terminal.summarize(
            "Checked \(links.checkedCount.counting("link")) in \(site.manifest.pages.count.counting("notice")) "
                + "and \(fileCount.counting("file")): \(faults.isEmpty ? "no faults" : faults.count.counting("fault")). "
                + "\(links.externalCount.counting("external link")) not checked.")
        return faults.isEmpty ? .fine : .findings
    }
}
