import NoticeText
import SystemAccess

/// The command-line tool: chooses a command, runs it, and turns what it throws into a message and a status.
package enum Smallprint {
    static let version = "0.3.0"

    /// In the order that the help lists them.
    static let commands: [Command] = [
        .start, .build, .serve, .check, .links, .diff, .apply, .release, .announce, .amend, .withdraw, .translations,
        .convert,
        .completions, .help,
    ]

    package static func main(commandLine: [String]) -> Never {
        CurrentProcess.keepFreedMemory()
        CurrentProcess.surviveFailedWrites()
        CurrentProcess.end(status: run(commandLine: commandLine, console: .system).rawValue)
    }

    /// Runs a command line that starts with the program's name. Without `/proc`, Swift on Linux finds not even that.
    static func run(commandLine: [String], console: Console) -> ExitStatus {
        guard !commandLine.isEmpty else {
            Terminal(console).fail("cannot read the command line; mount /proc")
            return .couldNotRun
        }
        return run(Array(commandLine.dropFirst()), console: console)
    }

    /// Runs one command line, given without the program's name.
    package static func run(_ words: [String], console: Console) -> ExitStatus {
        let terminal = Terminal(console)
        do {
            return try dispatch(words, console: console)
        } catch let error as Diagnostic {
            terminal.report([error])
        } catch let error as UsageError {
            let name = words.first { !$0.hasPrefix("-") }
            let command = commands.first { $0.name == name }.map { $0.name + " " } ?? ""
            terminal.fail(error.message, hint: "Run 'smallprint \(command)--help' for usage.")
        } catch {
            terminal.fail("\(error)")
        }
        return .couldNotRun
    }

    static func command(named name: String) throws(UsageError) -> Command {
        if let command = commands.first(where: { $0.name == name }) { return command }
        throw UsageError("\(name.quoted()) is not a command", typed: name, among: commands.map(\.name))
    }

    private static func dispatch(_ words: [String], console: Console) throws -> ExitStatus {
        let terminal = Terminal(console)
        // The options that every command has may also stand before it.
        let leading = Array(words.prefix { word in Option.common.contains { $0.isSpelled(word) } })
        guard let name = words.dropFirst(leading.count).first else {
            let wantsHelp = leading.contains(where: Option.help.isSpelled)
            if wantsHelp { try terminal.print(Help.overview) } else { terminal.explain(Help.overview) }
            return wantsHelp ? .fine : .couldNotRun
        }
        if Option.version.isSpelled(name) {
            try terminal.print("smallprint \(version)")
            return .fine
        }
        if name.hasPrefix("-") {
            throw UsageError("expected a command before \(name.quoted())", typed: name, among: ["--help", "--version"])
        }
        let command = try command(named: name)
        let rest = leading + words.dropFirst(leading.count + 1)
        if rest.prefix(while: { $0 != "--" }).contains(where: Option.help.isSpelled) {
            try terminal.print(Help.page(for: command))
            return .fine
        }
        let arguments = try Arguments(rest, for: command)
        return try command.run(arguments, Terminal(console, isQuiet: arguments.has(.quiet)))
    }
}
