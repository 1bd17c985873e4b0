private struct Kind: Hashable {
    let severity: Diagnostic.Severity
    let code: Diagnostic.Code
    let fileOrMessage: String?
}

extension [Diagnostic] {
    /// The list for a person to read, in which a long run of one kind gives way to a line that counts the rest.
    ///
    /// A kind is one code in one file, or what is said in the same words of many whole files.
    package func folded() -> [Diagnostic] {
        guard count > Diagnostic.Severity.note.repeats.most else { return self }
        let kinds = Dictionary(grouping: 0..<count) { index in
            let found = self[index]
            let isGeneral = found.position == nil && found.severity != .error
            return Kind(
                severity: found.severity, code: found.code, fileOrMessage: isGeneral ? found.message : found.file)
        }
        var kept: [Diagnostic?] = self
        for (kind, members) in kinds where members.count > kind.severity.repeats.most {
            let rest = members.dropFirst(kind.severity.repeats.shown)
            for index in rest.dropFirst() { kept[index] = nil }
            kept[rest[rest.startIndex]]?.countFolded(rest.map { self[$0] })
        }
        return kept.compactMap { $0 }
    }
}

extension Diagnostic.Severity {
    /// More of a kind than `most` are folded after the first few. Each error needs mending, so more are worth a line.
    fileprivate var repeats: (most: Int, shown: Int) { self == .error ? (25, 20) : (8, 5) }
}

extension Diagnostic {
    fileprivate mutating func countFolded(_ rest: [Diagnostic]) {
        (remedy, subject) = (nil, nil)
        guard rest.allSatisfy({ $0.file == file }) else {
            problem = "the same holds for this file and \((rest.count - 1).counting("other"))"
            return
        }
        let lines = Set(rest.compactMap(\.position?.line)).sorted()
        let listed = lines.prefix(12).map(String.init).joined(separator: ", ") + (lines.count > 12 ? ", …" : "")
        let unit = file?.hasSuffix(".docx") == true ? "in paragraph" : "on line"
        let words = rest.reduce(0) { $0 + $1.wordCount }
        problem =
            "\(rest.count) more of this kind" + (words > 0 ? " with \(words.counting("word"))" : "")
            + (lines.isEmpty ? "" : ", \(unit)\(lines.count > 1 ? "s" : "") \(listed)")
    }
}
