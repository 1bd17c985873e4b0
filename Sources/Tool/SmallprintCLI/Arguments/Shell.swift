/// A shell, and its completion script, made from the descriptions of the commands.
enum Shell: String, CaseIterable {
    case bash, zsh, fish

    func completions(for commands: [Command]) -> String {
        switch self {
        case .bash: Self.bash(commands)
        case .zsh: Self.zsh(commands)
        case .fish: Self.fish(commands)
        }
    }

    /// The words that a value can be, if they are known.
    private static func words(for kind: ValueKind) -> String? {
        switch kind {
        case .choice(let choices): choices.joined(separator: " ")
        case .commandName: Smallprint.commands.map(\.name).joined(separator: " ")
        case .file, .folder, .text: nil
        }
    }

    /// Single quotation marks, in a form that all three shells read alike.
    private static func quoted(_ text: String) -> String {
        "'" + text.map { $0 == "'" ? #"'\''"# : String($0) }.joined() + "'"
    }

    private static func bash(_ commands: [Command]) -> String {
        func offer(_ kind: ValueKind?) -> String {
            switch kind {
            case .file: "offer=(-f)"
            case .folder: "offer=(-d)"
            default: "offer=(-W \(quoted(kind.flatMap(words) ?? "")))"
            }
        }
        var cases: [String] = []
        for command in commands {
            for option in command.options where option.value != nil {
                cases.append("\(command.name),--\(option.name),*) \(offer(option.value)) ;;")
            }
            cases.append("\(command.name),*,-*) \(offer(.choice(command.allOptions.map { "--" + $0.name }))) ;;")
            cases.append("\(command.name),*) \(offer(command.operands.first?.value)) ;;")
        }
        return """
            _smallprint() {
                local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} command='' line
                local -a offer
                # Bash splits --name=value into three words.
                [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD-2]}
                [[ $word == = ]] && word=
                ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}
                case $command,$before,$word in
                    ,*,-*) offer=(-W '--help --version') ;;
                    ,*) \(offer(.commandName)) ;;
                    \(cases.joined(separator: "\n        "))
                    *) return ;;
                esac
                COMPREPLY=()
                while IFS= read -r line; do COMPREPLY+=("$line"); done < <(compgen "${offer[@]}" -- "$word")
            }
            complete -o filenames -F _smallprint smallprint
            """
    }

    private static func zsh(_ commands: [Command]) -> String {
        func action(_ kind: ValueKind) -> String {
            switch kind {
            case .file: "_files"
            case .folder: "_files -/"
            default: words(for: kind).map { "(\($0))" } ?? " "
            }
        }
        let cases = commands.map { command in
            let options = command.allOptions.map { option in
                let help = option.help.map { "[]:".contains($0) ? "\\\($0)" : String($0) }.joined()
                return "--\(option.name)" + (option.value.map { "=[\(help)]:value:\(action($0))" } ?? "[\(help)]")
            }
            let operands = command.operands.map {
                "\($0.isRepeated ? "*:" : $0.isRequired ? ":" : "::")\($0.name):\(action($0.value))"
            }
            let specifications = (options + operands).map { " \\\n            " + quoted($0) }
            return "\(command.name)) _arguments\(specifications.joined()) ;;"
        }
        return """
            #compdef smallprint
            _smallprint() {
                local -a names=(
                    \(commands.map { quoted("\($0.name):\($0.summary)") }.joined(separator: "\n        "))
                )
                if ((CURRENT == 2)); then
                    if [[ $PREFIX == -* ]]; then compadd -- --help --version; else _describe command names; fi
                    return
                fi
                shift words
                ((CURRENT--))
                case $words[1] in
                    \(cases.joined(separator: "\n        "))
                esac
            }
            if [[ $funcstack[1] == _smallprint ]]; then _smallprint "$@"; else compdef _smallprint smallprint; fi
            """
    }

    private static func fish(_ commands: [Command]) -> String {
        func offer(_ kind: ValueKind) -> String {
            switch kind {
            case .file: " -F"
            case .folder: " -f -a '(__fish_complete_directories)'"
            default: " -f" + (words(for: kind).map { " -a " + quoted($0) } ?? "")
            }
        }
        var lines = ["-f"]
        lines += [Option.help, .version].map { "-n __fish_use_subcommand -l \($0.name) -d \(quoted($0.help))" }
        for command in commands {
            lines.append("-n __fish_use_subcommand -a \(command.name) -d \(quoted(command.summary))")
            let condition = "-n '__fish_seen_subcommand_from \(command.name)'"
            lines += command.allOptions.map { option in
                "\(condition) -l \(option.name)\(option.value.map { " -r" + offer($0) } ?? "") -d \(quoted(option.help))"
            }
            lines += command.operands.prefix(1).map { condition + offer($0.value) }
        }
        return lines.map { "complete -c smallprint " + $0 }.joined(separator: "\n")
    }
}
