/// The manual page, in the roff format that `man` reads, made from the descriptions of the commands.
enum ManPage {
    static func text(for commands: [Command]) -> String {
        let head = [
            ".TH SMALLPRINT 1 \"\" \"smallprint \(Smallprint.version)\" \"User Commands\"",
            ".nh", ".ad l",
            ".SH NAME", #"smallprint \- "# + Help.purpose,
            ".SH SYNOPSIS", ".B smallprint", "COMMAND [OPTIONS]", ".br", ".B smallprint", escaped("--version"),
            ".SH OPTIONS", "Every command has these.",
        ]
        let tail = [
            ".SH \"EXIT STATUS\"", escaped(Help.exitStatuses),
            ".SH \"SEE ALSO\"", "The whole manual is in", ".I share/doc/smallprint",
            "under the prefix that smallprint was installed in, or beside the program in its archive.",
        ]
        let options = Option.common.map(Help.row).flatMap(item)
        return (head + options + [".SH COMMANDS"] + commands.flatMap(section) + tail).joined(separator: "\n")
    }

    private static func section(for command: Command) -> [String] {
        var lines = [".SS \"\(escaped(Help.usage(of: command)))\"", escaped(command.summary + ".")]
        if !command.details.isEmpty {
            // An indented line starts a new line in roff too, so the lists in the details keep their form.
            let details = command.details.split(separator: "\n", omittingEmptySubsequences: false)
            lines += [".PP"] + details.map { $0.isEmpty ? ".PP" : escaped(String($0)) }
        }
        lines += (command.operands.map(Help.row) + command.options.map(Help.row)).flatMap(item)
        if !command.examples.isEmpty {
            lines += [".PP", "Examples:", ".RS", ".nf"] + command.examples.map(escaped) + [".fi", ".RE"]
        }
        return lines
    }

    private static func item(_ row: Help.Row) -> [String] {
        [".TP", #"\fB"# + escaped(row.name) + #"\fR"#, escaped(row.text)]
    }

    /// One line of text that roff prints as it is, so that a command can be copied from the page.
    static func escaped(_ line: String) -> String {
        let escapes: [Character: String] = ["\\": #"\e"#, "-": #"\-"#, "'": #"\(aq"#, "\"": #"\(dq"#]
        // A full stop at the start of a line would make it a request.
        return (line.hasPrefix(".") ? #"\&"# : "") + line.map { escapes[$0] ?? String($0) }.joined()
    }
}
