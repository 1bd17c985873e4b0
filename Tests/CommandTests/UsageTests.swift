import Foundation
import TestSupport
import Testing

@testable import SmallprintCLI

@Suite struct UsageTests {
    @Test func theHintNamesTheCommandThatWasRun() {
        #expect(Invocation(["diff", "--x", "build", "a"]).errors.contains("'smallprint diff --help'"))
    }

    @Test func printsTheVersion() {
        let run = Invocation(["--version"])
        #expect((run.status, run.output, run.errors) == (0, "smallprint 0.3.0\n", ""))
    }

    @Test func aCommandLineThatCouldNotBeReadIsExplained() {
        let recording = Recording()
        #expect(Smallprint.run(commandLine: [], console: recording.console()) == .couldNotRun)
        #expect(recording.text(of: .error).contains("mount /proc"))
    }

    @Test func withoutACommandItExplainsAndFails() {
        let run = Invocation([])
        #expect((run.status, run.output) == (2, ""))
        for words in [["--help"], ["-h"], ["help"]] { #expect(Invocation(words).output == run.errors) }
    }

    @Test(arguments: Smallprint.commands.map(\.name))
    func eachCommandHasHelpWhoseExamplesParse(name: String) throws {
        let command = try Smallprint.command(named: name)
        let run = Invocation([name, "--no-such-option", "--help"])
        #expect(run.status == 0)
        #expect(run.output == Invocation(["help", name]).output)
        for option in command.allOptions { #expect(run.output.contains("--" + option.name)) }
        #expect(run.output.split(separator: "\n").allSatisfy { $0.count <= 80 })
        for example in command.examples {
            let words = example.split(separator: " ").map(String.init)
            #expect(words.starts(with: ["smallprint", name]))
            _ = try Arguments(Array(words.dropFirst(2)), for: command)
        }
    }

    @Test func theManualListsEveryCommandAndOption() throws {
        let url = SharedData.packageRoot.appendingPathComponent("docs/commands.md")
        let sections = try String(contentsOf: url, encoding: .utf8).components(separatedBy: "\n## ")
        for command in Smallprint.commands {
            let section = try #require(sections.first { $0.hasPrefix(command.name + "\n") })
            for option in command.options { #expect(section.contains("`--" + option.name)) }
        }
    }

    @Test(arguments: [
        (["biuld"], "'biuld' is not a command; did you mean 'build'?"),
        (["help", "chek"], "'chek' is not a command; did you mean 'check'?"),
        (["zebra"], "'zebra' is not a command"),
        (["--verison"], "expected a command before '--verison'; did you mean '--version'?"),
        (["build", "--ouptut=x"], "build has no option '--ouptut'; did you mean '--output'?"),
        (["build", "--out", "x"], "build has no option '--out'; did you mean '--output'?"),
        (["build", "-strict"], "build has no option '-strict'; did you mean '--strict'?"),
        (["build", "--output"], "--output needs a value, as in '--output DIR'"),
        (["build", "--output", "--strict"], "--output needs a value, as in '--output DIR'"),
        (["build", "--output="], "--output cannot be empty"),
        (["build", "--strict=no"], "--strict takes no value"),
        (["check", "a", "b"], "unexpected argument 'b'"),
        (["completions"], "SHELL is missing: bash, zsh or fish"),
        (["completions", "fsh"], "SHELL is one of bash, zsh, fish, not 'fsh'; did you mean 'fish'?"),
    ])
    func explainsAMistake(words: [String], message: String) {
        let run = Invocation(words)
        #expect((run.status, run.output) == (2, ""))
        #expect(run.errors.hasPrefix("smallprint: error: \(message)\nRun 'smallprint "))
    }

    @Test func readsValuesInEitherFormAndOperandsAfterTwoHyphens() throws {
        let site = Command.check.operands[0]
        let content = Command.check.options[0]
        #expect(try Arguments([], for: .check)[content] == "content")
        #expect(try Arguments(["--content=a=b"], for: .check)[content] == "a=b")
        let arguments = try Arguments(["--content", "a", "-q", "--content", "b", "--", "--help"], for: .check)
        #expect((arguments[content], arguments[site], arguments.has(.quiet)) == ("b", "--help", true))
    }

    @Test(arguments: ["bash", "zsh", "fish"])
    func completionsNameEveryCommandAndOption(shell: String) {
        let script = Invocation(["completions", shell]).output
        for command in Smallprint.commands {
            #expect(script.contains(command.name))
            for option in command.options { #expect(script.contains((shell == "fish" ? "-l " : "--") + option.name)) }
        }
    }

    @Test(arguments: [("che", "check"), ("build --str", "--strict"), ("completions z", "zsh"), ("help bu", "build")])
    func bashCompletes(typed: String, expected: String) throws {
        let script = """
            \(Invocation(["completions", "bash"]).output)
            COMP_WORDS=(smallprint \(typed)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _smallprint; echo "${COMPREPLY[*]}"
            """
        #expect(try Subprocess("/bin/bash", ["-c", script]).output == expected + "\n")
    }
}
