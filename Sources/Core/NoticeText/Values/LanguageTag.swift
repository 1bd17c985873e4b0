import TextScanning

/// A well-formed BCP 47 language tag, such as `de` or `zh-Hant-TW`, in its conventional letter case.
public struct LanguageTag: Sendable, Hashable, CustomStringConvertible {
    private static let rightToLeftScripts: [Substring] = ["Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm"]

    /// The tag, as a `lang` attribute has it.
    public let description: String

    /// Accepts any letter case, and `_` for `-`.
    public init?(_ written: String) {
        let parts = Array(written.trimmed.utf8).split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "_" }
        guard parts.count <= 8, let first = parts.first, (2...3).contains(first.count), first.allSatisfy(\.isLetter),
            parts.allSatisfy({ (1...8).contains($0.count) && $0.allSatisfy(\.isAlphanumeric) })
        else { return nil }
        description = parts.enumerated().map { index, part in
            let text = String(utf8: part.map(\.lowercased))
            if index > 0, part.count == 2 { return text.uppercased() }
            return index == 1 && part.count == 4 ? text.prefix(1).uppercased() + text.dropFirst() : text
        }.joined(separator: "-")
    }

    /// The language without script or region: `pt` for `pt-BR`.
    package var primary: String { description.withBytes { $0.part(0..<$0.skip(from: 0, while: \.isLetter)).string } }

    /// The direction in which the language is usually written.
    package var direction: TextDirection {
        if description.utf8.count > 6,
            description.split(separator: "-").contains(where: { Self.rightToLeftScripts.contains($0) })
        {
            return .rightToLeft
        }
        switch primary {
        case "ar", "arc", "ckb", "dv", "fa", "he", "iw", "ks", "nqo", "ps", "sd", "syr", "ug", "ur", "yi":
            return description.includes("-Latn") || description.includes("-Deva") ? .leftToRight : .rightToLeft
        default:
            return .leftToRight
        }
    }
}
