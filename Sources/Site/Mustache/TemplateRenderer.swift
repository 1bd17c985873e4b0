import NoticeText

/// Runs a template's steps against a stack of contexts.
struct TemplateRenderer {
    /// Sections and partials together.
    private static let maximumDepth = 100
    /// Partials that include each other twice stay shallow, yet would run for years.
    private static let maximumSteps = 10_000_000
    /// Beside the largest piece of markup, which is the notice and has limits of its own.
    private static let maximumBytes = 32 << 20

    private var contexts: [TemplateValue]
    private let partials: [String: Template]
    private var indentation: [UInt8] = []
    private var depth = 0
    private var stepsTaken = 0
    private var largestMarkup = 0
    /// The lowest index in `contexts` that a name was sought in, since the current section began.
    private var outermostContextRead = 0

    init(contexts: [TemplateValue], partials: [String: Template]) {
        self.contexts = contexts
        self.partials = partials
    }

    mutating func render(_ template: Template, _ range: Range<Int>, into output: inout [UInt8]) throws(Diagnostic) {
        depth += 1
        defer { depth -= 1 }
        stepsTaken += 1
        try checkLimits(of: template, size: output.count)
        var index = range.lowerBound
        while index < range.upperBound {
            let step = template.steps[index]
            index = index + 1
            stepsTaken = stepsTaken + 1
            switch step {
            case .literal(let text, let startsLine):
                if startsLine, !indentation.isEmpty { output += indentation }
                try write(text, of: template, into: &output)
            case .value(let path, let isEscaped):
                write(value(at: path, of: template), isEscaped: isEscaped, into: &output)
            case .section(let path, let isInverted, let end):
                let found = value(at: path, of: template)
                if isInverted, !found.isTruthy {
                    try render(template, index..<end, into: &output)
                } else if !isInverted, found.isTruthy {
                    let items = if case .list(let items) = found { items } else { [found] }
                    for item in items { try render(template, index..<end, for: item, into: &output) }
                }
                index = end
            case .partial(let place, let added, let position):
                let name = template.names[place]
                stepsTaken += Self.steps(toFind: name)
                guard let partial = partials[name] else { break }
                guard depth < Self.maximumDepth else {
                    let message =
                        "partials nest past the limit of \(Self.maximumDepth) levels; does \(name.quoted()) include itself?"
                    throw Diagnostic(.error, .invalidTemplate, message, file: template.file, at: position)
                }
                stepsTaken += added.count
                indentation += template.source[added]
                try render(partial, partial.steps.indices, into: &output)
                indentation.removeLast(added.count)
            }
            try checkLimits(of: template, size: output.count)
        }
    }

    /// Renders a section for one item, or repeats what it gave before if that depended on the item alone.
    private mutating func render(
        _ template: Template, _ range: Range<Int>, for item: TemplateValue, into output: inout [UInt8]
    ) throws(Diagnostic) {
        var repeated: RepeatedRecord?
        if case .repeated(let record) = item, indentation.isEmpty { repeated = record }
        if let known = repeated?.renderings.first(where: { $0.step == range.lowerBound && $0.file == template.file }) {
            stepsTaken += 1
            output += known.bytes
            return try checkLimits(of: template, size: output.count)
        }
        let start = output.count
        let outermostBefore = outermostContextRead
        outermostContextRead = contexts.count
        contexts.append(item)
        try render(template, range, into: &output)
        contexts.removeLast()
        if outermostContextRead >= contexts.count {
            repeated?.renderings.append((template.file, range.lowerBound, Array(output[start...])))
        }
        outermostContextRead = min(outermostContextRead, outermostBefore)
    }

    private func checkLimits(of template: Template, size: Int) throws(Diagnostic) {
        guard stepsTaken > Self.maximumSteps || size > Self.maximumBytes + largestMarkup else { return }
        let limit = stepsTaken > Self.maximumSteps ? "10 million steps" : "32 MiB beside the notice"
        let message = "the template repeats itself past the limit of \(limit); check its sections and partials"
        throw Diagnostic(.error, .invalidTemplate, message, file: template.file)
    }

    /// A name is hashed each time that it is sought, and one that is not ASCII is normalized too.
    private static func steps(toFind name: String) -> Int { 1 + name.utf8.count / 4 }

    private mutating func value(at path: Range<Int>, of template: Template) -> TemplateValue {
        guard !path.isEmpty else { return contexts.last ?? .nothing }
        let first = template.names[path.lowerBound]
        for index in contexts.indices.reversed() {
            stepsTaken += Self.steps(toFind: first)
            outermostContextRead = min(outermostContextRead, index)
            guard var found = contexts[index][first] else { continue }
            for part in path.dropFirst() {
                stepsTaken += Self.steps(toFind: template.names[part])
                found = found[template.names[part]] ?? .nothing
            }
            return found
        }
        return .nothing
    }

    private func write(_ text: Range<Int>, of template: Template, into output: inout [UInt8]) throws(Diagnostic) {
        guard !indentation.isEmpty else {
            return template.source.withBytes { output.put(bytes: $0.part(text)) }
        }
        let literal = template.source[text]
        for index in literal.indices {
            output.append(literal[index])
            guard literal[index] == .lineFeed, index + 1 < literal.endIndex else { continue }
            output += indentation
            try checkLimits(of: template, size: output.count)
        }
    }

    private mutating func write(_ value: TemplateValue, isEscaped: Bool, into output: inout [UInt8]) {
        switch value {
        case .string(let text) where !isEscaped: output.put(text: text)
        case .string(let text), .text(let text):
            // Someone's template may put a value between apostrophes.
            output.putEscaped(text, escapingApostrophes: true)
        case .markup(let bytes):
            largestMarkup = max(largestMarkup, bytes.count)
            output += bytes
        case .flag(let flag): output.put(flag ? "true" : "false")
        case .nothing, .list, .object, .record, .repeated: break
        }
    }
}
