import NoticeText

/// How a run ended.
package enum ExitStatus: Int32, Sendable {
    case fine = 0
    /// A content error, a broken link, a stale site, a difference, or a warning under `--strict`.
    case findings = 1
    /// A problem of usage, configuration or input and output.
    case couldNotRun = 2
}

/// One command. Parsing, help and shell completions all come from this description.
///
/// To add one, declare it in a file of `Commands/` and list it in `Smallprint.commands`.
struct Command: Sendable {
    let name: String
    /// One line, without a full stop.
    let summary: String
    /// Paragraphs for the command's help, wrapped by hand.
    var details = ""
    var operands: [Operand] = []
    var options: [Option] = []
    /// Whole command lines. The tests check that they parse.
    var examples: [String] = []
    /// Whatever this throws is printed, and the status is `couldNotRun`.
    let run: @Sendable (Arguments, Terminal) throws -> ExitStatus

    var allOptions: [Option] { options + Option.common }
}

/// What an option or operand accepts.
enum ValueKind: Sendable {
    case file, folder
    /// Anything, shown in help by a name such as `URL`.
    case text(String)
    case choice([String])
    case commandName

    var placeholder: String {
        switch self {
        case .file: "FILE"
        case .folder: "DIR"
        case .text(let name): name
        case .choice(let choices): choices.joined(separator: "|")
        case .commandName: "COMMAND"
        }
    }
}

/// A flag such as `--strict`, or with a `value` an option such as `--output DIR`.
struct Option: Sendable {
    /// Without the hyphens.
    let name: String
    var letter: Character?
    var value: ValueKind?
    var defaultValue: String?
    let help: String

    static let quiet = Option(name: "quiet", letter: "q", help: "Print no summary, progress or notes")
    static let help = Option(name: "help", letter: "h", help: "Show this help")
    static let version = Option(name: "version", help: "Show the version")
    /// The options of every command.
    static let common = [quiet, help]

    var spellings: [String] { (letter.map { ["-\($0)"] } ?? []) + ["--" + name] }

    func isSpelled(_ word: String) -> Bool { spellings.contains(word) }
}

/// An argument that is known by its place. Required ones come first.
struct Operand: Sendable {
    /// In capitals, such as `SITE`.
    let name: String
    let value: ValueKind
    var isRequired = false
    /// Whether it takes all the remaining arguments. Only the last operand can.
    var isRepeated = false
    var defaultValue: String?
    let help: String
}

/// A command line that cannot be run.
struct UsageError: Error, Equatable {
    let message: String

    init(_ message: String) {
        self.message = message
    }

    /// Adds the candidate that `typed` is nearest to, or the only one that it is the start of.
    init(_ message: String, typed: String, among candidates: [String]) {
        let longer = candidates.filter { $0.hasPrefix(typed) }
        let nearest = longer.count == 1 ? longer.first : typed.nearest(among: candidates)
        self.message = message + (nearest.map { "; did you mean '\($0)'?" } ?? "")
    }
}
