import NoticeText

extension CheckReport {
    /// A test case for each entry, and one that passes for each notice without any.
    ///
    /// An entry that does not fail the check is a skipped case, which is how JUnit shows a message without failing.
    package func junit() -> [UInt8] {
        let faulty = Set(entries.compactMap(\.diagnostic.file))
        let clean = notices.filter { !faulty.contains($0) }
        let failures = entries.count(where: fails)
        let counts = "tests=\"\(entries.count + clean.count)\" failures=\"\(failures)\" errors=\"0\""
        var xml: [UInt8] = []
        xml.put(text: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"smallprint\" \(counts)>\n")
        xml.put(
            text: "  <testsuite name=\"smallprint \(command)\" \(counts) skipped=\"\(entries.count - failures)\">\n")
        for entry in entries {
            let diagnostic = entry.described
            // Tools that show JUnit merge cases of the same name, so the name says which link this is.
            let place = diagnostic.position.map { " at \($0.line):\($0.column)" } ?? ""
            let name = "\(diagnostic.code.rawValue)\(place): \(entry.finding?.link.written ?? diagnostic.message)"
            xml.putCase(name, file: diagnostic.file ?? "smallprint")
            let element = fails(entry) ? "failure" : "skipped"
            xml.put(text: ">\n      <\(element) message=\"")
            xml.putXML(diagnostic.message)
            xml.put("\">")
            xml.putXML(diagnostic.description)
            xml.put(text: "</\(element)>\n    </testcase>\n")
        }
        for notice in clean {
            xml.putCase(command == "check" ? "links" : command, file: notice)
            xml.put("/>\n")
        }
        xml.put("  </testsuite>\n</testsuites>\n")
        return xml
    }
}

extension [UInt8] {
    fileprivate mutating func putCase(_ name: String, file: String) {
        put("    <testcase")
        for (attribute, value) in [("name", name), ("classname", file), ("file", file)] {
            put(text: " \(attribute)=\"")
            putXML(value)
            put("\"")
        }
    }
}
