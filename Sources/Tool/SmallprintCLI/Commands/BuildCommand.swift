import LinkCheck
import NoticeSite
import NoticeText
import SiteContent
import SiteSettings
import SystemAccess

extension Command {
    static let build = Command(
        name: "build", summary: "Build a site from a folder of notices",
        details: """
            Writes a page and a text file for each .md, .html and .txt notice, with an index
            and links.json. After an error, the site that was there is left as it was.
            """,
        options: BuildCommand.options,
        examples: [
            "smallprint build", "smallprint build --content notices --output public/legal --strict",
            "smallprint build --format github",
        ],
        run: BuildCommand.run)
}

enum BuildCommand {
    static let content = Option(name: "content", value: .folder, defaultValue: "content", help: "The notices")
    static let output = Option(name: "output", value: .folder, defaultValue: "site", help: "Where the site goes")
    static let templates = Option(
        name: "templates", value: .folder, defaultValue: "Templates", help: "Templates that replace the built-in ones")
    static let config = Option(name: "config", value: .file, help: "The configuration, in place of _site.yml")
    static let baseURL = Option(name: "base-url", value: .text("URL"), help: "The address the site is published at")
    static let strict = Option(name: "strict", help: "Fail on warnings")
    static let check = Option(name: "check", help: "Write nothing, and fail if the site is stale")
    static let drafts = Option(name: "drafts", help: "Include drafts, and show unreleased changes")
    static let asOf = Option(
        name: "as-of", value: .text("DATE"), help: "Show the versions in force on this day, not today")
    /// What every command that builds a site takes. `buildOptions(from:)` reads them.
    static let siteOptions = [content, output, templates, config, baseURL, drafts, asOf, strict]
    static let format = Option(
        name: "format", value: .choice(["text", "json", "github", "junit"]), defaultValue: "text",
        help: "How to report the findings")
    static let options = siteOptions + [check, format]

    static func run(_ arguments: Arguments, _ terminal: Terminal) throws -> ExitStatus {
        var options = try buildOptions(from: arguments, terminal)
        let kind = arguments.value(of: format)
        options.wantsDetails = kind != "text"
        let report = build(options, terminal)
        if let details = report.details {
            try terminal.write(
                kind == "json" ? details.json() : kind == "junit" ? details.junit() : details.githubAnnotations())
        }
        if report.outcome != .couldNotRun, kind == "text" || kind == "github" {
            try terminal.summarize(summary(of: report, options))
        }
        return report.status
    }

    /// Builds with a progress line, and reports the diagnostics unless they are for a program.
    static func build(_ options: BuildOptions, _ terminal: Terminal) -> BuildReport {
        let progress = terminal.progress(options.isCheck ? "Checking" : "Building")
        let report = SiteBuild.run(
            options, onWait: { terminal.explain("Waiting for another build of \(options.output.printable)") },
            onNotice: { progress.advance(of: $0) })
        progress.finish()
        if report.details == nil { terminal.report(report.diagnostics) }
        return report
    }

    static func buildOptions(from arguments: Arguments, _ terminal: Terminal) throws(UsageError) -> BuildOptions {
        var options = try contentOptions(from: arguments, terminal)
        options.output = arguments.value(of: output)
        // Only a folder that was asked for has to exist.
        options.templates = arguments.has(templates) ? arguments[templates] : nil
        options.isStrict = arguments.has(strict)
        options.isCheck = arguments.has(check)
        options.includesDrafts = arguments.has(drafts)
        options.baseURL = try address(from: arguments)
        options.day = try day(from: arguments)
        return options
    }

    /// What every command needs that reads the content: where it is, and what time it is.
    static func contentOptions(from arguments: Arguments, _ terminal: Terminal) throws(UsageError) -> BuildOptions {
        var options = BuildOptions()
        options.content = arguments.value(of: content)
        options.configuration = arguments[config]
        guard let seconds = terminal.console.environment("SOURCE_DATE_EPOCH")?.trimmed, !seconds.isEmpty else {
            return options
        }
        options.now = Int(seconds).flatMap(Moment.init(secondsSince1970:))
        if options.now != nil { return options }
        throw UsageError("SOURCE_DATE_EPOCH needs a number of seconds since 1970, not \(seconds.quoted())")
    }

    static func address(from arguments: Arguments) throws(UsageError) -> BaseURL? {
        guard let written = arguments[baseURL] else { return nil }
        if let address = BaseURL(written) { return address }
        throw UsageError("--base-url needs an address such as https://example.com/legal/, not \(written.quoted())")
    }

    static func day(from arguments: Arguments) throws(UsageError) -> CalendarDay? {
        guard let typed = arguments[asOf] else { return nil }
        if let day = try? TypedDate.day(in: typed, language: nil) { return day }
        throw UsageError("--as-of needs one clear day such as 2026-03-04, not \(typed.quoted())")
    }

    static func summary(of report: BuildReport, _ options: BuildOptions) -> String {
        let drafts = report.drafts == 0 ? "" : " (\(report.drafts) kept back)"
        let site = options.output
        let notices =
            report.notices.counting("notice") + drafts
            + (report.versions == 0 ? "" : " and " + report.versions.counting("released version"))
        let next = report.nextChange.map { " The site next changes on \($0)." } ?? ""
        let warnings = report.warnings == 0 ? "" : ", " + report.warnings.counting("warning")
        switch report.outcome {
        case .current where options.isCheck:
            return "\(site) is up to date: \(notices)\(warnings).\(next)"
        case .current:
            let deleted = report.deleted == 0 ? "" : ", \(report.deleted) deleted"
            return "Built \(notices) into \(site): \(report.written.counting("file")) written, "
                + "\(report.unchanged) unchanged\(deleted)\(warnings).\(next)"
        case .stale:
            return "\(site) is stale: \((report.written + report.deleted).counting("file")) would change\(warnings)."
        case .failed, .couldNotRun:
            let strictly = report.warnings.counting("warning") + " under --strict"
            return "Nothing was written: \(report.errors == 0 ? strictly : report.errors.counting("error") + warnings)."
        }
    }
}
