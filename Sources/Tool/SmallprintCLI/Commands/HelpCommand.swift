extension Command {
    private static let topic = Operand(name: "COMMAND", value: .commandName, help: "The command to describe")
    private static let man = Option(name: "man", help: "Print the help as a manual page, for man")

    static let help = Command(
        name: "help", summary: "Show the commands, or one command's options", operands: [topic], options: [man],
        examples: ["smallprint help build"]
    ) { arguments, terminal in
        let command = try arguments[topic].map { try Smallprint.command(named: $0) }
        if arguments.has(man) {
            try terminal.print(ManPage.text(for: command.map { [$0] } ?? Smallprint.commands))
        } else {
            try terminal.print(command.map(Help.page(for:)) ?? Help.overview)
        }
        return .fine
    }
}
