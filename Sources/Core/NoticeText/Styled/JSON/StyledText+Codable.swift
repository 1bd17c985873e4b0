extension StyledText: Codable {
    private enum VersionKey: String, CodingKey {
        case version
    }

    /// Reads the JSON of `smallprint convert --to json` and of a site's `json` output.
    ///
    ///     let text = try JSONDecoder().decode(StyledText.self, from: data)
    ///
    /// - Parameter decoder: The decoder to read from.
    /// - Throws: A `DecodingError` that says what is wrong, for an unknown version, a range outside the string or
    ///   inside a character, or a destination, colour, font or length that is not valid.
    public init(from decoder: any Decoder) throws {
        // Another version may have another shape, so this comes first.
        let version = try decoder.container(keyedBy: VersionKey.self).decode(Int.self, forKey: .version)
        var checker = StoredTextChecker(codingPath: decoder.codingPath)
        guard version == StyledJSON.version else {
            throw checker.fault("has version \(version), and this library reads only version \(StyledJSON.version)")
        }
        self = try checker.check(StoredText(from: decoder))
    }

    /// Writes the same keys and values as `json()`.
    public func encode(to encoder: any Encoder) throws {
        try StoredText(self).encode(to: encoder)
    }
}
