import NoticeText

/// Diagnostics in the form of `Diagnostic.description`, in one buffer and perhaps in colour.
struct DiagnosticLines {
    let usesColor: Bool
    var bytes: [UInt8] = []

    mutating func add(_ diagnostic: Diagnostic) {
        if diagnostic.file != nil || diagnostic.position != nil {
            style("1")
            if let file = diagnostic.file {
                bytes.put(text: file.printable)
                bytes.put(":")
            }
            if let position = diagnostic.position {
                bytes.put(text: String(position.line))
                bytes.put(":")
                bytes.put(text: String(position.column))
                bytes.put(":")
            }
            style("0")
            bytes.append(.space)
        }
        add(diagnostic.severity, diagnostic.message)
        bytes.append(.space)
        style("2")
        bytes.put("[")
        bytes.put(text: diagnostic.code.rawValue)
        bytes.put("]")
        style("0")
        bytes.append(.lineFeed)
    }

    mutating func add(failure message: String) {
        bytes.put("smallprint: ")
        add(.error, message)
        bytes.append(.lineFeed)
    }

    private mutating func add(_ severity: Diagnostic.Severity, _ message: String) {
        switch severity {
        case .error: style("1;31")
        case .warning: style("1;33")
        case .note: style("1;36")
        }
        bytes.put(text: severity.rawValue)
        bytes.put(":")
        style("0")
        bytes.append(.space)
        bytes.put(text: message.printable)
    }

    private mutating func style(_ parameters: StaticString) {
        guard usesColor else { return }
        bytes.put("\u{1B}[")
        bytes.put(parameters)
        bytes.put("m")
    }
}
