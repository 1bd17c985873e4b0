import NoticeText

extension CheckReport {
    /// GitHub shows this many annotations of each level for a step, and drops the rest without a word.
    private static let mostAnnotations = 10

    /// Workflow commands, which GitHub Actions shows beside the lines of a pull request, with errors first.
    ///
    /// Findings past GitHub's limit follow as plain lines for the log, and a last annotation counts them.
    package func githubAnnotations() -> [UInt8] {
        let levels = [Diagnostic.Severity.error, .warning, .note].map { severity in
            (severity: severity, findings: entries.filter { $0.diagnostic.severity == severity }.map(\.described))
        }
        let overflows = levels.contains { $0.findings.count > Self.mostAnnotations }
        var annotations: [UInt8] = []
        var log: [UInt8] = []
        var counts: [String] = []
        for (severity, findings) in levels {
            // The annotation that counts the rest takes the place of a note.
            let limit = Self.mostAnnotations - (overflows && severity == .note ? 1 : 0)
            for diagnostic in findings.prefix(limit) { annotations.putAnnotation(diagnostic) }
            for diagnostic in findings.dropFirst(limit) { log.putLogLine(diagnostic) }
            if findings.count > limit { counts.append((findings.count - limit).counting("more \(severity.rawValue)")) }
        }
        if overflows {
            log.put(text: "::notice title=More findings::This step's log lists \(counts.joined(separator: ", ")).\n")
        }
        return annotations + log
    }
}

extension Diagnostic {
    /// The log shows only an annotation's message, so the place goes there too.
    fileprivate var placeAndMessage: String { place.isEmpty ? message : "\(place): \(message)" }
}

extension [UInt8] {
    fileprivate mutating func putAnnotation(_ diagnostic: Diagnostic) {
        put(text: "::\(diagnostic.severity == .note ? "notice" : diagnostic.severity.rawValue) ")
        if let file = diagnostic.file {
            put("file=")
            putCommandText(file, escaping: "%:,")
            put(",")
        }
        if let position = diagnostic.position { put(text: "line=\(position.line),col=\(position.column),") }
        put(text: "title=\(diagnostic.code.rawValue)::")
        putCommandText(diagnostic.placeAndMessage, escaping: "%")
        append(.lineFeed)
    }

    /// GitHub obeys `::` at the start of a line and `##[` anywhere in it, so the line has neither.
    fileprivate mutating func putLogLine(_ diagnostic: Diagnostic) {
        put(text: "\(diagnostic.severity.rawValue): ")
        for byte in diagnostic.placeAndMessage.printable.utf8 {
            if byte == UInt8(ascii: "["), suffix(2).elementsEqual("##".utf8) { append(.space) }
            append(byte)
        }
        put(text: " [\(diagnostic.code.rawValue)]\n")
    }

    /// Line breaks become spaces, so that a notice's text cannot start a command of its own.
    private mutating func putCommandText(_ text: String, escaping special: StaticString) {
        for byte in text.printable.utf8 {
            if byte.isOne(of: special) { putPercentEncoded(byte) } else { append(byte) }
        }
    }
}
