import HTMLParser
import NoticeText

/// Hands out each anchor name once. Names that the source gives win over those made from headings.
struct AnchorNames {
    private enum State {
        /// The source has it further on.
        case promised
        case taken
    }

    private var states: [String: State] = [:]
    private var repeats: [String: Int] = [:]
    private(set) var names: [String] = []

    init(tree: SourceTree, reserved: Set<String>) {
        states.reserveCapacity(min(32 + tree.attributeCount / 2, 512))
        // An element that the parser reopened shares the attributes of the first.
        var isSeen = [Bool](repeating: false, count: tree.attributeCount)
        for node in tree.nodes.indices.lazy.map(NodeID.init) where !tree[node].attributes.isEmpty {
            let first = Int(tree[node].attributes.lowerBound)
            guard !isSeen[first] else { continue }
            isSeen[first] = true
            if let id = tree.value(.id, of: node) { states[id.string] = .promised }
            if tree[node].tag == .a, let name = tree.value(.name, of: node) { states[name.string] = .promised }
        }
        for name in reserved { states[name] = .taken }
    }

    /// Returns false if the name has been used already.
    mutating func claim(_ anchor: Anchor) -> Bool {
        guard states.updateValue(.taken, forKey: anchor.name) != .taken else { return false }
        names.append(anchor.name)
        return true
    }

    /// The slug if it is free, or else the first free one of `slug-1`, `slug-2` and so on.
    mutating func claim(slug: String) -> Anchor? {
        var name = slug
        while states[name] != nil {
            repeats[slug, default: 0] += 1
            name = "\(slug)-\(repeats[slug, default: 0])"
        }
        return Anchor(name).flatMap { claim($0) ? $0 : nil }
    }

    /// GitHub's name for a heading: lowercase, with hyphens for spaces and no other punctuation but `-` and `_`.
    static func slug(for heading: Heading) -> String {
        var text = heading.label.map { $0.text + " " } ?? ""
        for run in heading.runs {
            if case .text(let piece) = run.content { text += piece } else if run.content == .lineBreak { text += " " }
        }
        var slug: [UInt8] = []
        slug.reserveCapacity(text.utf8.count)
        let isASCII = text.withBytes { $0.scan(from: 0) { bytes, _ in bytes .>= 0x80 } == $0.count }
        (isASCII ? text : text.lowercased()).withBytes { whole in
            let bytes = whole.trimmed
            var index = 0
            while index < bytes.count {
                let (byte, (value, length)) = (bytes[index], bytes.scalar(at: index))
                if byte == .space {
                    slug.append(UInt8(ascii: "-"))
                } else if byte.isAlphanumeric || byte == "-" || byte == "_" {
                    slug.append(byte.lowercased)
                } else if length > 1, let scalar = Unicode.Scalar(value),
                    scalar.properties.isAlphabetic || isDigitOrMark(scalar)
                {
                    slug += scalar.utf8
                }
                index += length
            }
        }
        return slug.isEmpty ? "section" : String(utf8: slug)
    }

    private static func isDigitOrMark(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.properties.generalCategory {
        case .decimalNumber, .nonspacingMark, .spacingMark, .enclosingMark, .connectorPunctuation: true
        default: false
        }
    }
}
