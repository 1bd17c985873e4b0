import NoticeConversion
import NoticeEditing
import NoticeSite
import NoticeText
import SiteSettings
import SystemAccess

extension Command {
    static let apply = Command(
        name: "apply", summary: "Bring a returned Word file's edits into the Markdown",
        details: """
            Edits the notice in place, so that it reads as the returned document does with
            its changes accepted. Your own edits since it was sent stay. An edit in a
            partial or a variable, and any that cannot be written safely, is listed for you
            to make. The status is 0 if none is left, and 1 otherwise.
            """,
        operands: [ApplyCommand.returned, ApplyCommand.notice],
        options: [ApplyCommand.dryRun, BuildCommand.content, BuildCommand.config],
        examples: ["smallprint apply returned.docx terms.md", "smallprint apply returned.docx terms.md --dry-run"],
        run: ApplyCommand.run)
}

private enum ApplyCommand {
    static let returned = Operand(name: "RETURNED", value: .file, isRequired: true, help: "The .docx that came back")
    static let notice = Operand(
        name: "NOTICE", value: .file, isRequired: true, help: "The Markdown that it was made of")
    static let dryRun = Option(name: "dry-run", help: "Print the patch, and write nothing")

    static func run(_ arguments: Arguments, _ terminal: Terminal) throws -> ExitStatus {
        let typed = arguments.value(of: notice)
        guard typed.pathExtension != "docx" || arguments.value(of: returned).pathExtension == "docx" else {
            throw UsageError("name the returned document first, as in 'smallprint apply returned.docx terms.md'")
        }
        let inContent = FileSystem.join(arguments.value(of: BuildCommand.content), typed)
        let path = FileSystem.status(inContent) != nil ? inContent : typed
        let nearest = (path.parentPath.pathAndParents + [""]).map { FileSystem.join($0, "_site.yml") }.first {
            FileSystem.status($0) != nil
        }
        guard let site = try ConfigurationFile(at: arguments[BuildCommand.config] ?? nearest, terminal: terminal) else {
            return .couldNotRun
        }
        func target(_ configurationPath: String?, _ configuration: SiteConfiguration) -> ReturnedEdits.Target {
            let (folder, name) = NoticeFile.place(of: path, configuration: configurationPath)
            return ReturnedEdits.Target(path: path, folder: folder ?? ".", name: name, configuration: configuration)
        }
        let edits: ReturnedEdits
        do {
            edits = try ReturnedEdits(
                from: arguments.value(of: returned), for: target(site.path, site.configuration),
                unconfigured: target(nil, SiteConfiguration()))
        } catch let refusal as Diagnostic {
            terminal.report([refusal])
            return .findings
        }
        let isDryRun = arguments.has(dryRun)
        if isDryRun {
            try terminal.write(Patch.unified(from: edits.file, to: edits.editedFile, path: path))
        } else if edits.editedFile != edits.file {
            let (folder, name) = FileSystem.split(try FileSystem.realPath(path))
            try Folder(folder).replace(name, with: edits.editedFile, keepsPermissions: true)
        }
        // With --dry-run, standard output has the patch alone.
        let report =
            (sections(of: edits, isDryRun: isDryRun, isQuiet: arguments.has(.quiet))
                + (arguments.has(.quiet) ? [] : [summary(of: edits, path: path, isDryRun: isDryRun)]))
        for line in report.map(\.printable) { if isDryRun { terminal.explain(line) } else { try terminal.print(line) } }
        if !isDryRun { terminal.report(edits.diagnostics) }
        return edits.left.isEmpty ? .fine : .findings
    }

    private static func sections(of edits: ReturnedEdits, isDryRun: Bool, isQuiet: Bool) -> [String] {
        let verb = isDryRun ? "Would apply" : "Applied"
        let sections = [
            (verb, isQuiet ? [] : edits.tracked), (verb + ", although they were not tracked", edits.untracked),
            ("Left for you", edits.left),
            ("Comments", edits.comments),
        ]
        var lines: [String] = []
        for (title, items) in sections where !items.isEmpty {
            lines.append(title + ":")
            for item in items { lines += ["  " + item.place] + item.lines.map { "    " + $0 } }
            lines.append("")
        }
        return lines
    }

    private static func summary(of edits: ReturnedEdits, path: String, isDryRun: Bool) -> String {
        let count = edits.tracked.count + edits.untracked.count
        let done =
            count == 0
            ? (edits.left.isEmpty ? "\(path) has all the edits already" : "Nothing was changed in \(path)")
            : "\(isDryRun ? "Would apply" : "Applied") \(count.counting("edit")) to \(path)"
        let left =
            edits.left.isEmpty ? "" : ", and \(edits.left.count) \(edits.left.count == 1 ? "is" : "are") left for you"
        let own =
            edits.ownEditCount == 0
            ? "" : " It keeps \(edits.ownEditCount.counting("edit")) of your own, made since it was sent."
        return done + left + "." + own
    }
}
