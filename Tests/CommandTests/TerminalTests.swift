import Foundation
import NoticeText
import SystemAccess
import Testing

@testable import SmallprintCLI

@Suite struct TerminalTests {
    let recording = Recording()
    let diagnostics = [
        Diagnostic(.warning, .init(rawValue: "a"), "bell\u{7}", file: "x\n.md", at: SourcePosition(line: 2, column: 3)),
        Diagnostic(.error, .init(rawValue: "b"), "two", file: "y.md"), Diagnostic(.note, .init(rawValue: "c"), "three"),
    ]

    @Test func printsDiagnosticsAsTheyDescribeThemselves() throws {
        let many = Array(repeatElement(diagnostics, count: 2000).joined())
        try Terminal(recording.console()).write(many, to: .error)
        #expect(recording.text(of: .error) == many.map { $0.description + "\n" }.joined())
    }

    @Test func quietKeepsWarningsAndErrors() throws {
        let terminal = Terminal(recording.console(), isQuiet: true)
        terminal.report(diagnostics)
        try terminal.summarize("Done.")
        #expect(recording.text(of: .error) == diagnostics.prefix(2).map { $0.description + "\n" }.joined())
        #expect(recording.text(of: .output) == "")
    }

    @Test(
        arguments: [
            (true, [:], true), (false, [:], false), (true, ["NO_COLOR": "1"], false), (true, ["NO_COLOR": ""], true),
            (true, ["TERM": "dumb"], false),
        ] as [(Bool, [String: String], Bool)])
    func usesColourOnlyOnAWillingTerminal(isTerminal: Bool, environment: [String: String], isColored: Bool) {
        let run = Invocation(["zebra"], isTerminal: isTerminal, environment: environment)
        #expect(run.errors.contains("\u{1B}[1;31merror:") == isColored)
    }

    @Test func progressIsDrawnAndErased() {
        let progress = ProgressLine("Checking", console: recording.console(true), delay: .zero)
        progress.advance(of: 4)
        progress.finish()
        #expect(recording.text(of: .error) == "\r\u{1B}[KChecking [=====               ] 1/4\r\u{1B}[K")
    }

    @Test func quickWorkShowsNoProgress() {
        let progress = ProgressLine("Checking", console: recording.console(true), delay: .seconds(3600))
        progress.advance(of: 4)
        progress.finish()
        #expect(recording.text(of: .error) == "")
    }

    @Test func aResultThatCannotBeWrittenIsAFailure() {
        var console = recording.console()
        console.write = { [write = console.write] bytes, stream in
            if stream == .output { throw FileError(.write, "standard output", .system(ENOSPC)) }
            try write(bytes, stream)
        }
        #expect(Smallprint.run(["--version"], console: console) == .couldNotRun)
        #expect(
            recording.text(of: .error) == "smallprint: error: cannot write standard output: no space left on device\n")
    }

    @Test func aClosedPipeEndsQuietly() throws {
        let pipe = Pipe()
        try pipe.fileHandleForReading.close()
        let run = try Subprocess(Subprocess.smallprint, ["--help"], standardOutput: pipe.fileHandleForWriting)
        #expect((run.status, run.output) == (0, ""))
    }
}
