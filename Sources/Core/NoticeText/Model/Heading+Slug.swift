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
            var slug: [UInt8] = []
            slug.reserveCapacity(text.count)
            var isKept = false
            for (index, byte) in text.enumerated() {
                if !byte.isContinuation { isKept = Self.isKeptInSlug(text.scalar(at: index).value) }
                if isKept { slug.append(byte == .space ? UInt8(ascii: "-") : byte.lowercased) }
            }
            return String(utf8: slug)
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
