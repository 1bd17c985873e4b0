/// The help text, made from the descriptions of the commands.
enum Help {
    typealias Row = (name: String, text: String)

    static let purpose = "turns a folder of legal notices into a site, and keeps their wording"
    static let exitStatuses = "0 fine, 1 findings, 2 could not run."

    static var overview: String {
        joined([
            "smallprint \(purpose).",
            "Usage: smallprint COMMAND [OPTIONS]",
            table("Commands", Smallprint.commands.map { ($0.name, $0.summary) }),
            table("Options", [Option.help, .version].map(row)),
            "Exit status: \(exitStatuses)\nRun 'smallprint COMMAND --help' for a command's options.",
        ])
    }

    static func page(for command: Command) -> String {
        joined([
            command.summary + ".",
            "Usage: " + usage(of: command),
            command.details,
            table("Arguments", command.operands.map(row)),
            table("Options", command.allOptions.map(row)),
            command.examples.isEmpty ? "" : (["Examples:"] + command.examples).joined(separator: "\n  "),
        ])
    }

    static func usage(of command: Command) -> String {
        let operands = command.operands.map { $0.isRequired ? $0.name : "[\($0.name)\($0.isRepeated ? "..." : "")]" }
        return (["smallprint", command.name] + operands + ["[OPTIONS]"]).joined(separator: " ")
    }

    static func row(for operand: Operand) -> Row {
        (operand.name, described(operand.help, default: operand.defaultValue))
    }

    static func row(for option: Option) -> Row {
        let name = option.spellings.joined(separator: ", ") + (option.value.map { " " + $0.placeholder } ?? "")
        return (name, described(option.help, default: option.defaultValue))
    }

    private static func described(_ help: String, default value: String?) -> String {
        help + (value.map { " (default: \($0))" } ?? "")
    }

    private static func joined(_ sections: [String]) -> String {
        sections.filter { !$0.isEmpty }.joined(separator: "\n\n")
    }

    /// Two columns within 80 characters. A long name, such as a list of choices, gets a line of its own.
    private static func table(_ title: String, _ rows: [Row]) -> String {
        guard !rows.isEmpty else { return "" }
        let indent = (rows.map(\.name.count).filter { $0 <= 22 }.max() ?? 0) + 3
        var lines = [title + ":"]
        for (name, text) in rows {
            var line = "  " + name
            for word in text.split(separator: " ") {
                if line == "  " + name ? line.count >= indent : line.count + 1 + word.count > 80 {
                    lines.append(line)
                    line = ""
                }
                line += String(repeating: " ", count: max(0, indent - line.count)) + " " + word
            }
            lines.append(line)
        }
        return lines.joined(separator: "\n")
    }
}
