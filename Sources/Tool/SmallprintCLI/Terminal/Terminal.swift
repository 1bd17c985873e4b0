import NoticeText
import SystemAccess

/// What a command prints through. Results go to standard output, and everything else to standard error.
///
/// A result that cannot be written is an error. A failure to write to standard error has nowhere to be reported.
struct Terminal: Sendable {
    let console: Console
    let isQuiet: Bool

    init(_ console: Console, isQuiet: Bool = false) {
        self.console = console
        self.isQuiet = isQuiet
    }

    /// Writes a result as it is.
    func write(_ bytes: [UInt8]) throws {
        try console.write(bytes, .output)
    }

    /// Throws if results go to a terminal, which the bytes of a .docx would garble.
    func refuseDocumentOnTerminal(_ format: String = "docx") throws(UsageError) {
        guard console.isTerminal(.output) else { return }
        throw UsageError(
            "a \(format == "pdf" ? "PDF" : "Word document") cannot be shown in a terminal; send it to a file, as with '> terms.\(format)'"
        )
    }

    /// Writes a result and a line feed.
    func print(_ text: String) throws {
        try write(Array(text.utf8) + [.lineFeed])
    }

    /// Writes the line that closes a run, unless `--quiet`.
    func summarize(_ line: String) throws {
        if !isQuiet { try print(line.printable) }
    }

    /// Writes diagnostics to standard error, with repeats folded. `--quiet` leaves out the notes.
    func report(_ diagnostics: [Diagnostic]) {
        try? write(diagnostics.folded(), to: .error)
    }

    /// Writes diagnostics in large pieces, since a write for each of thousands would outlast the build.
    func write(_ diagnostics: [Diagnostic], to stream: StandardStream) throws {
        var lines = DiagnosticLines(usesColor: console.usesColor(on: stream))
        for diagnostic in diagnostics where !isQuiet || diagnostic.severity != .note {
            lines.add(diagnostic)
            if lines.bytes.count >= 1 << 16 {
                try console.write(lines.bytes, stream)
                lines.bytes.removeAll(keepingCapacity: true)
            }
        }
        if !lines.bytes.isEmpty { try console.write(lines.bytes, stream) }
    }

    /// Writes text that is not a result, such as what the program is waiting for, unless `--quiet`.
    func explain(_ text: String) {
        if !isQuiet { try? console.write(Array(text.utf8) + [.lineFeed], .error) }
    }

    /// Writes an error that belongs to no file.
    func fail(_ message: String, hint: String? = nil) {
        var lines = DiagnosticLines(usesColor: console.usesColor(on: .error))
        lines.add(failure: message)
        if let hint { lines.bytes.put(text: hint + "\n") }
        try? console.write(lines.bytes, .error)
    }

    /// A progress line, which shows only on a terminal and only once the work has proved slow.
    func progress(_ label: String) -> ProgressLine {
        ProgressLine(label, console: !isQuiet && console.isInteractive(.error) ? console : nil)
    }
}
