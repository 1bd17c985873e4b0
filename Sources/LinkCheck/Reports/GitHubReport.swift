import NoticeText

extension CheckReport {
    /// A workflow command for each entry, which GitHub Actions shows beside the line in a pull request.
    package func githubAnnotations() -> [UInt8] {
        var bytes: [UInt8] = []
        for diagnostic in entries.lazy.map(\.described) {
            bytes.put(text: "::\(diagnostic.severity == .note ? "notice" : diagnostic.severity.rawValue) ")
            if let file = diagnostic.file {
                bytes.put("file=")
                bytes.putCommandText(file, escaping: "%:,")
                bytes.put(",")
            }
            if let position = diagnostic.position { bytes.put(text: "line=\(position.line),col=\(position.column),") }
            bytes.put(text: "title=\(diagnostic.code.rawValue)::")
            // The log shows only the message, so the place goes there too.
            let place = diagnostic.place
            bytes.putCommandText(place.isEmpty ? diagnostic.message : "\(place): \(diagnostic.message)", escaping: "%")
            bytes.append(.lineFeed)
        }
        return bytes
    }
}

extension [UInt8] {
    /// Line breaks become spaces, so that a notice's text cannot start a command of its own.
    fileprivate mutating func putCommandText(_ text: String, escaping special: StaticString) {
        for byte in text.printable.utf8 {
            if byte.isOne(of: special) { putPercentEncoded(byte) } else { append(byte) }
        }
    }
}
