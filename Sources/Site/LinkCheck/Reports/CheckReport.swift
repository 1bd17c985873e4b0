import NoticeText
import PublishedSite
import SystemAccess

/// All that a check or a build found, at the configured levels, ready to be written in any format.
package struct CheckReport: Sendable {
    package struct Entry: Sendable {
        package var diagnostic: Diagnostic
        /// Nil for what concerns a file or the whole site.
        package var finding: Finding?

        /// The diagnostic, with the section added to its message.
        package var described: Diagnostic {
            guard let section = finding?.link.section else { return diagnostic }
            var described = diagnostic
            described.problem = "in #\(section), \(diagnostic.problem)"
            return described
        }
    }

    package private(set) var entries: [Entry] = []
    package private(set) var errorCount = 0
    package private(set) var warningCount = 0
    /// The paths of the notices, as they are shown.
    let notices: [String]
    let fileCount: Int
    let checkedCount: Int
    let externalCount: Int
    /// Nil unless other sites were asked.
    let external: [ExternalResult]?
    let isStrict: Bool
    /// The command that found it.
    private(set) var command = "check"

    /// The report of a build, which has set the levels already. `findings` are those of `diagnostics` that concern a link.
    package init(
        ofBuild diagnostics: [Diagnostic], findings: [Finding], notices: [String], fileCount: Int,
        links: (own: Int, external: Int),
        isStrict: Bool
    ) {
        command = "build"
        self.notices = notices
        self.fileCount = fileCount
        (checkedCount, externalCount) = links
        external = nil
        self.isStrict = isStrict
        let places = Dictionary(grouping: findings, by: \.link.position)
        for diagnostic in diagnostics {
            let finding = places[diagnostic.position]?.first {
                $0.code == diagnostic.code && $0.link.written == diagnostic.subject
                    && diagnostic.file?.hasSuffix($0.link.file ?? $0.source) == true
            }
            add(diagnostic, finding)
        }
    }

    /// - Parameters:
    ///   - manifest: The site.
    ///   - manifestPath: The file to name for what belongs to no other.
    ///   - contentFolder: The folder to show before the paths of notices.
    ///   - files: What is wrong with the site's files.
    ///   - offline: The check of the links into the site.
    ///   - external: The check of the other links, if there was one.
    ///   - isStrict: Whether warnings fail.
    package init(
        _ manifest: Manifest, manifestPath: String, contentFolder: String, files: [Diagnostic], offline: OfflineCheck,
        external: ExternalCheck?, isStrict: Bool
    ) {
        notices = manifest.pages.filter { $0.versionOf == nil }.map { FileSystem.join(contentFolder, $0.source) }
        fileCount = manifest.files.count
        checkedCount = offline.checkedCount
        externalCount = offline.externalCount
        self.external = external?.results
        self.isStrict = isStrict

        let rules = manifest.rules
        for diagnostic in files { add(diagnostic) }
        for var diagnostic in offline.missingRequired {
            diagnostic.file = manifestPath
            add(diagnostic)
        }
        if var diagnostic = external?.noNetwork, let severity = rules.severity(of: .noNetwork, in: "") {
            diagnostic.severity = severity
            add(diagnostic)
        }
        var findings = offline.findings + (external?.findings ?? [])
        // Findings about other sites and refused links were added last, so the order must be restored.
        if findings.count > offline.findings.count || findings.contains(where: { $0.code == .linkRefused }) {
            findings.sort(by: Self.isInOrder)
        }
        entries.reserveCapacity(entries.count + findings.count)
        for finding in findings {
            let file = finding.link.file ?? finding.source
            guard let severity = rules.severity(of: finding.code, about: finding.link.written, in: file) else {
                continue
            }
            add(finding.diagnostic(severity, contentFolder: contentFolder), finding)
        }
        for page in manifest.pages where page.versionOf == nil {
            for var diagnostic in Diagnostic.about(page.clauses, page.references) {
                let file = diagnostic.file ?? page.source
                guard let severity = rules.severity(of: diagnostic.code, about: diagnostic.subject, in: file) else {
                    continue
                }
                if diagnostic.file != nil, page.release == nil { diagnostic.problem += " (included in \(page.source))" }
                diagnostic.severity = page.release == nil ? severity : .note
                diagnostic.file = FileSystem.join(contentFolder, file)
                add(diagnostic)
            }
        }
    }

    package var hasPassed: Bool { errorCount == 0 && !(isStrict && warningCount > 0) }

    /// The sentences that close a report.
    package var summary: String {
        let faults = errorCount == 0 ? "no faults" : errorCount.counting("fault")
        let warnings =
            warningCount == 0 ? "" : ", " + warningCount.counting("warning") + (isStrict ? " under --strict" : "")
        let links = checkedCount + (external == nil ? 0 : externalCount)
        let start =
            "Checked \(links.counting("link")) in \(notices.count.counting("notice")) "
            + "and \(fileCount.counting("file")): \(faults)\(warnings)."
        guard let external else {
            return externalCount == 0 ? start : start + " \(externalCount.counting("external link")) not checked."
        }
        let verdicts = ExternalResult.Verdict.allCases.compactMap { verdict in
            let count = external.count { $0.verdict == verdict }
            return count == 0 ? nil : "\(count) \(verdict.rawValue)"
        }
        let cached = external.count { $0.isCached }
        return start + " External addresses: \(verdicts.isEmpty ? "none" : verdicts.joined(separator: ", "))"
            + (cached == 0 ? "." : "; \(cached) from the cache.")
    }

    func fails(_ entry: Entry) -> Bool {
        entry.diagnostic.severity == .error || (isStrict && entry.diagnostic.severity == .warning)
    }

    private mutating func add(_ diagnostic: Diagnostic, _ finding: Finding? = nil) {
        if diagnostic.severity == .error { errorCount += 1 }
        if diagnostic.severity == .warning { warningCount += 1 }
        entries.append(Entry(diagnostic: diagnostic, finding: finding))
    }

    private static func isInOrder(_ left: Finding, _ right: Finding) -> Bool {
        guard left.source == right.source else { return left.source.precedesByBytes(right.source) }
        let start = SourcePosition(line: 0, column: 0)
        return left.link.position ?? start < right.link.position ?? start
    }
}

extension LinkRules {
    /// How much a finding matters in a check, or nil if it is silenced or accepted.
    func severity(of code: Diagnostic.Code, about subject: String? = nil, in file: String) -> Diagnostic.Severity? {
        switch allows(code, about: subject, in: file) ? .ignore : level(of: code, in: file) {
        case .ignore: nil
        case .warning: .warning
        case .error: .error
        case nil: code.usualSeverity
        }
    }
}

extension Diagnostic {
    /// Such as `content/terms.md:12:5`.
    var place: String { (file ?? "") + (position.map { ":\($0.line):\($0.column)" } ?? "") }
}
