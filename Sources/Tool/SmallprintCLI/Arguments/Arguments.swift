import NoticeText
import TextScanning

/// A command line, checked against its command's description.
struct Arguments: Sendable {
    private var options: [String: String] = [:]
    private var operands: [String: String] = [:]
    private var repeated: [String] = []

    /// Accepts `--name value` and `--name=value` anywhere before `--`. Of a repeated option the last counts.
    init(_ words: [String], for command: Command) throws(UsageError) {
        var rest = words[...]
        var plain: [String] = []
        while let word = rest.popFirst() {
            if word == "--" {
                plain += rest
                break
            }
            if Self.isOption(word) { try readOption(word, rest: &rest, for: command) } else { plain.append(word) }
        }
        if let last = command.operands.last, last.isRepeated {
            for word in plain.dropFirst(command.operands.count - 1) {
                repeated.append(try Self.checked(word, as: last.value, for: last.name))
            }
        } else if plain.count > command.operands.count {
            let extra = plain[command.operands.count]
            let spellings = command.allOptions.map { "--" + $0.name }
            throw UsageError("unexpected argument \(extra.quoted())", typed: "--" + extra, among: spellings)
        }
        for (operand, word) in zip(command.operands, plain) {
            operands[operand.name] = try Self.checked(word, as: operand.value, for: operand.name)
        }
        if let missing = command.operands.dropFirst(plain.count).first(where: \.isRequired) {
            throw UsageError(
                "\(missing.name) is missing: \(missing.help.prefix(1).lowercased())\(missing.help.dropFirst())")
        }
    }

    /// Whether the flag or option was given.
    func has(_ option: Option) -> Bool { options[option.name] != nil }

    /// The given value, or else the default.
    subscript(option: Option) -> String? { options[option.name] ?? option.defaultValue }

    subscript(operand: Operand) -> String? { operands[operand.name] ?? operand.defaultValue }

    /// The value of an option that has a default.
    func value(of option: Option) -> String { self[option] ?? "" }

    /// The value of an operand that is required or has a default.
    func value(of operand: Operand) -> String { self[operand] ?? "" }

    /// The values of an operand that can be repeated.
    func values(of operand: Operand) -> [String] { operand.isRepeated ? repeated : [] }

    private static func isOption(_ word: String) -> Bool { word.hasPrefix("-") && word != "-" }

    private mutating func readOption(
        _ word: String, rest: inout ArraySlice<String>, for command: Command
    ) throws(UsageError) {
        let parts = word.utf8.split(separator: UInt8(ascii: "="), maxSplits: 1, omittingEmptySubsequences: false)
            .map { String(decoding: $0, as: UTF8.self) }
        let spelling = parts[0]
        let attached = parts.dropFirst().first
        guard let option = command.allOptions.first(where: { $0.isSpelled(spelling) }) else {
            throw UsageError(
                "\(command.name) has no option \(spelling.quoted())", typed: "--" + spelling.drop { $0 == "-" },
                among: command.allOptions.map { "--" + $0.name })
        }
        guard let kind = option.value else {
            guard attached == nil else { throw UsageError("\(spelling) takes no value") }
            options[option.name] = ""
            return
        }
        // In `--output --strict` the folder was forgotten; it is not named `--strict`.
        guard let value = attached ?? (rest.first.map(Self.isOption) == false ? rest.popFirst() : nil) else {
            throw UsageError("\(spelling) needs a value, as in '\(spelling) \(kind.placeholder)'")
        }
        options[option.name] = try Self.checked(value, as: kind, for: spelling)
    }

    private static func checked(_ value: String, as kind: ValueKind, for name: String) throws(UsageError) -> String {
        // An unset shell variable must not come to mean the current folder.
        guard !value.isEmpty else { throw UsageError("\(name) cannot be empty") }
        if case .choice(let choices) = kind, !choices.contains(value) {
            let message = "\(name) is one of \(choices.joined(separator: ", ")), not \(value.quoted())"
            throw UsageError(message, typed: value, among: choices)
        }
        return value
    }
}
