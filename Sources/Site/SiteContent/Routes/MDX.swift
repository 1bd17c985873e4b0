import TextScanning

/// Tells an `.mdx` file that is only Markdown from one whose wording a program decides.
enum MDX {
    /// The first import, export, component or expression outside a fence.
    static func firstCode(in text: Bytes) -> String? {
        var isFenced = false
        for line in text.split(whereSeparator: { $0.isOne(of: "\n\r") }).map({ Bytes($0) }) {
            if line.trimmed.has("```") || line.trimmed.has("~~~") { isFenced.toggle() }
            guard !isFenced else { continue }
            let isStatement = line.has("import ") || line.has("export ")
            if isStatement, line.contains(where: { $0.isOne(of: "'\"={") }) { return line.string }
            var isInSpan = false
            for index in line.indices where line.at(index - 1) != "\\" {
                if line[index] == "`" { isInSpan.toggle() }
                let next = line.at(index + 1)
                let isComponent = line[index] == "<" && next.isLetter && next != next.lowercased
                let isExpression = line[index] == "{" && line.at(index - 1) != "{" && !next.isOne(of: "#/{")
                if !isInSpan, isComponent || isExpression { return line.part(from: index).string }
            }
        }
        return nil
    }
}
