extension Command {
    private static let shell = Operand(
        name: "SHELL", value: .choice(Shell.allCases.map(\.rawValue)), isRequired: true, help: "bash, zsh or fish")

    static let completions = Command(
        name: "completions", summary: "Print a completion script for a shell",
        details: """
            Load the script from your shell's start-up file:
              bash  eval "$(smallprint completions bash)"
              zsh   eval "$(smallprint completions zsh)"     (after compinit)
              fish  smallprint completions fish | source
            """,
        operands: [shell]
    ) { arguments, terminal in
        guard let shell = Shell(rawValue: arguments.value(of: shell)) else { return .couldNotRun }
        try terminal.print(shell.completions(for: Smallprint.commands))
        return .fine
    }
}
