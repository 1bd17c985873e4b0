import NoticeText

extension CheckReport {
    /// A test case for each entry, and one that passes for each notice without any.
    ///
    /// An entry that does not fail the check is a skipped case, which is how JUnit shows a message without failing.
    package func junit() -> [UInt8] {
        let faulty = Set(entries.compactMap(\.diagnostic.file))
        let clean = notices.filter { !faulty.contains($0) }
        let failures = entries.count(where: fails)
        let (tests, failed) = (String(entries.count + clean.count), String(failures))
        var xml = XMLOutput(
            document: "testsuites", ["name": "smallprint", "tests": tests, "failures": failed, "errors": "0"])
        xml.endLine()
        xml.open(
            "testsuite",
            [
                "name": "smallprint " + command, "tests": tests, "failures": failed, "errors": "0",
                "skipped": String(entries.count - failures),
            ])
        xml.endLine()
        for entry in entries {
            let diagnostic = entry.described
            // Tools that show JUnit merge cases of the same name, so the name says which link this is.
            let place = diagnostic.position.map { " at \($0.line):\($0.column)" } ?? ""
            let name = "\(diagnostic.code.rawValue)\(place): \(entry.finding?.link.written ?? diagnostic.message)"
            let file = diagnostic.file?.printable ?? "smallprint"
            xml.open("testcase", ["name": name.printable, "classname": file, "file": file])
            xml.element(
                fails(entry) ? "failure" : "skipped", diagnostic.description, ["message": diagnostic.message.printable])
            xml.close()
            xml.endLine()
        }
        for notice in clean.map(\.printable) {
            xml.empty(
                "testcase", ["name": command == "check" ? "links" : command, "classname": notice, "file": notice])
            xml.endLine()
        }
        return xml.finish() + [.lineFeed]
    }
}
