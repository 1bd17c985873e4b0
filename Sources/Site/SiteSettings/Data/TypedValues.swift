import NoticeText

// What people type as names and settings, tidied.

extension String {
    /// The name of a file or a folder as words: `terms-of-use` gives "Terms of use".
    package var asTitle: String {
        let spaced = Array(precomposed.utf8).withBytes { bytes in
            // The hyphens of a date stay.
            bytes.indices.map { index in
                let joinsDigits = bytes.at(index - 1).isDigit && bytes.at(index + 1).isDigit
                return bytes[index].isOne(of: "-_") && !joinsDigits ? .space : bytes[index]
            }
        }
        let words = String(utf8: spaced).singleLine
        return words.isEmpty ? self : words.prefix(1).uppercased() + words.dropFirst()
    }

    /// The words, with one space between them and no control characters.
    package var singleLine: String { printable.withBytes(\.singleSpaced) }

    /// A YAML string on one line. YAML takes some characters for line ends, and refuses others.
    package var quotedForYAML: String {
        var text = "\""
        for scalar in unicodeScalars {
            switch scalar.value {
            case 0x22, 0x5C: text += "\\" + String(scalar)
            case ..<0x20, 0x7F...0x9F, 0x2028, 0x2029, 0xFEFF, 0xFFFE, 0xFFFF:
                text += "\\u" + ("000" + String(scalar.value, radix: 16)).suffix(4)
            default: text.unicodeScalars.append(scalar)
            }
        }
        return text + "\""
    }

    /// A path as it must be typed in a command.
    package var asShellWord: String {
        let isPlain = utf8.allSatisfy { $0.isWordByte || $0.isOne(of: "/._-") }
        return isPlain ? self : "\"" + printable.map { "\"$`\\".contains($0) ? "\\\($0)" : "\($0)" }.joined() + "\""
    }

    package var isVariableName: Bool { !isEmpty && utf8.allSatisfy { $0.isWordByte || $0.isOne(of: "_-.") } }
}

extension Bool {
    init?(typed text: String) {
        switch text.trimmed.lowercased() {
        case "true", "yes", "on": self = true
        case "false", "no", "off": self = false
        default: return nil
        }
    }
}
