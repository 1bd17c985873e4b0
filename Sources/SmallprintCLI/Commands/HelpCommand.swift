extension Command {
    private static let topic = Operand(name: "COMMAND", value: .commandName, help: "The command to describe")

    static let help = Command(
        name: "help", summary: "Show the commands, or one command's options", operands: [topic],
        examples: ["smallprint help build"]
    ) { arguments, terminal in
        let command = try arguments[topic].map { try Smallprint.command(named: $0) }
        try terminal.print(command.map(Help.page(for:)) ?? Help.overview)
        return .fine
    }
}
