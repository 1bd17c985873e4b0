import NoticeText
import PublishedSite

extension CheckReport {
    package func json() -> [UInt8] {
        var json = JSONWriter(capacity: 512 + entries.count * 512)
        json.object { json in
            json.member("version", 1)
            json.member("passed", hasPassed)
            json.key("summary")
            json.object(.oneLine) { json in
                json.member("notices", notices.count)
                json.member("files", fileCount)
                json.member("internalLinks", checkedCount)
                json.member("externalLinks", externalCount)
                json.member("errors", errorCount)
                json.member("warnings", warningCount)
            }
            json.key("findings")
            json.array { json in
                for entry in entries { json.object(.oneLine, entry.writeMembers) }
            }
            guard let external else { return }
            json.key("external")
            json.array { json in
                for result in external { json.object(.oneLine, result.writeMembers) }
            }
        }
        return json.finish()
    }
}

extension CheckReport.Entry {
    fileprivate func writeMembers(to json: inout JSONWriter) {
        json.member("severity", diagnostic.severity.rawValue)
        json.member("code", diagnostic.code.rawValue)
        json.member("subject", diagnostic.subject)
        json.member("message", diagnostic.message)
        json.member("remedy", diagnostic.remedy)
        guard let finding else {
            json.member("file", ifPresent: diagnostic.file)
            guard let position = diagnostic.position else { return }
            json.member("line", position.line)
            return json.member("column", position.column)
        }
        let link = finding.link
        json.member("source", finding.source)
        json.member("url", link.url.isEmpty ? nil : link.url)
        json.member("written", link.written)
        json.members(text: link.text, section: link.section, position: link.position, file: diagnostic.file)
        json.member("suggestion", ifPresent: finding.suggestion)
    }
}

extension ExternalResult {
    fileprivate func writeMembers(to json: inout JSONWriter) {
        json.member("url", url)
        json.member("verdict", verdict.rawValue)
        json.member("reason", reason)
        if let status { json.member("status", status) }
        json.member("finalURL", ifPresent: finalURL)
        if isCached { json.member("cached", true) }
    }
}
