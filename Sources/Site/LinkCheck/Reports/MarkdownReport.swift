import NoticeText

extension CheckReport {
    /// GitHub drops a step summary of more than 1 MiB.
    private static let mostRows = 500

    /// A summary for a pull request or a job's page, with what fails first.
    package func markdown() -> [UInt8] {
        var text: [UInt8] = []
        text.put(text: "## Link check \(hasPassed ? "passed" : "failed")\n\n\(summary)\n")
        guard !entries.isEmpty else { return text }
        text.put("\n| Level | Place | Section | Link text | Problem |\n| --- | --- | --- | --- | --- |\n")
        let ranked = [Diagnostic.Severity.error, .warning, .note].flatMap { severity in
            entries.lazy.filter { $0.diagnostic.severity == severity }.prefix(Self.mostRows)
        }
        for entry in ranked.prefix(Self.mostRows) {
            let diagnostic = entry.diagnostic
            let link = entry.finding?.link
            let label = String(link?.text.prefix(100) ?? "")
            for cell in [
                diagnostic.severity.rawValue, diagnostic.place, link?.section ?? "", label, diagnostic.message,
            ] {
                text.put("| ")
                text.put(text: cell.literalMarkdown)
                text.append(.space)
            }
            text.put(text: "(`\(diagnostic.code.rawValue)`) |\n")
        }
        if entries.count > Self.mostRows {
            text.put(text: "\nAnd \(entries.count - Self.mostRows) more. The other formats list them all.\n")
        }
        return text
    }
}
