import TextScanning

extension Heading {
    /// GitHub's name for the heading: lowercase, with hyphens for spaces and no other punctuation but `-` and `_`.
    ///
    /// Published links lead to these names, so the rule must never change.
    package var slug: String {
        var words = label.map { $0.text + " " } ?? ""
        for run in runs {
            if case .image = run.content { continue }
            words += run.text
        }
        // `lowercased()` is slow, so ASCII letters are lowered byte by byte below.
        return (words.withBytes(\.isASCII) ? words : words.lowercased()).trimmed.withBytes { text in
            String(unsafeUninitializedCapacity: text.count) { slug in
                var length = 0
                var isKept = false
                for index in text.indices {
                    let byte = text[index]
                    if !byte.isContinuation {
                        isKept = byte.isAlphanumeric || Self.isKeptInSlug(text.scalar(at: index).value)
                    }
                    guard isKept else { continue }
                    slug[length] = byte == .space ? UInt8(ascii: "-") : byte.lowercased
                    length += 1
                }
                return length
            }
        }
    }

    static func isKeptInSlug(_ value: UInt32) -> Bool {
        if value < 0x80 { return UInt8(value).isAlphanumeric || UInt8(value).isOne(of: " -_") }
        guard let properties = Unicode.Scalar(value)?.properties else { return false }
        switch properties.generalCategory {
        case .decimalNumber, .nonspacingMark, .spacingMark, .enclosingMark, .connectorPunctuation: return true
        default: return properties.isAlphabetic
        }
    }
}
