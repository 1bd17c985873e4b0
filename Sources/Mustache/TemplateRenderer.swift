import NoticeText

/// Runs a template's steps against a stack of contexts.
struct TemplateRenderer {
    /// Sections and partials together.
    private static let maximumDepth = 100
    /// Partials that include each other twice stay shallow, yet would run for years.
    private static let maximumSteps = 10_000_000
    private static let maximumBytes = 256 << 20

    private var contexts: [TemplateValue]
    private let partials: [String: Template]
    private var indentation: [UInt8] = []
    private var depth = 0
    private var stepsTaken = 0

    init(contexts: [TemplateValue], partials: [String: Template]) {
        self.contexts = contexts
        self.partials = partials
    }

    mutating func render(_ template: Template, _ range: Range<Int>, into output: inout [UInt8]) throws(Diagnostic) {
        depth += 1
        defer { depth -= 1 }
        stepsTaken += range.count + 1
        guard stepsTaken <= Self.maximumSteps, output.count <= Self.maximumBytes else {
            let message = "the template repeats itself past the limit of 10 million steps or 256 MB; check its loops"
            throw Diagnostic(.error, .invalidTemplate, message, file: template.file)
        }
        var index = range.lowerBound
        while index < range.upperBound {
            let step = template.steps[index]
            index += 1
            switch step {
            case .literal(let text, let startsLine):
                if startsLine { output += indentation }
                write(template.source[text], into: &output)
            case .value(let path, let isEscaped):
                Self.write(value(at: path), isEscaped: isEscaped, into: &output)
            case .section(let path, let isInverted, let end):
                let found = value(at: path)
                if isInverted, !found.isTruthy {
                    try render(template, index..<end, into: &output)
                } else if !isInverted, found.isTruthy {
                    let items = if case .list(let items) = found { items } else { [found] }
                    for item in items {
                        contexts.append(item)
                        try render(template, index..<end, into: &output)
                        contexts.removeLast()
                    }
                }
                index = end
            case .partial(let name, let added, let position):
                guard let partial = partials[name] else { continue }
                guard depth < Self.maximumDepth else {
                    let message =
                        "partials nest more than \(Self.maximumDepth) deep; does \(name.quoted()) include itself?"
                    throw Diagnostic(.error, .invalidTemplate, message, file: template.file, at: position)
                }
                indentation += template.source[added]
                try render(partial, partial.steps.indices, into: &output)
                indentation.removeLast(added.count)
            }
        }
    }

    private func value(at path: [String]) -> TemplateValue {
        guard let first = path.first else { return contexts.last ?? .nothing }
        for context in contexts.reversed() {
            if let found = context[first] { return path.dropFirst().reduce(found) { $0[$1] ?? .nothing } }
        }
        return .nothing
    }

    private func write(_ literal: ArraySlice<UInt8>, into output: inout [UInt8]) {
        guard !indentation.isEmpty else { return output.append(contentsOf: literal) }
        for index in literal.indices {
            output.append(literal[index])
            if literal[index] == .lineFeed, index + 1 < literal.endIndex { output += indentation }
        }
    }

    private static func write(_ value: TemplateValue, isEscaped: Bool, into output: inout [UInt8]) {
        switch value {
        case .string(let text) where !isEscaped: output.put(text: text)
        case .string(let text), .text(let text): escape(text, into: &output)
        case .markup(let bytes): output += bytes
        case .flag(let flag): output.put(flag ? "true" : "false")
        case .nothing, .list, .object: break
        }
    }

    /// Someone's template may put a value between apostrophes, so those are escaped too.
    private static func escape(_ text: String, into output: inout [UInt8]) {
        let apostrophe = UInt8(ascii: "'")
        guard text.withBytes({ $0.index(of: apostrophe) }) != nil else { return output.putEscaped(text) }
        for (index, part) in text.utf8.split(separator: apostrophe, omittingEmptySubsequences: false).enumerated() {
            if index > 0 { output.put("&#39;") }
            output.putEscaped(String(decoding: part, as: UTF8.self))
        }
    }
}
