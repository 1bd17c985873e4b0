import Foundation
import NoticeText
import TestSupport
import Testing

/// A team that does things to one notice at random. Many of its commands are refused, and must then change nothing.
private struct Team {
    private let folder: TemporaryFolder
    private var random: SeededGenerator
    private var today = 20_500
    private var name = "terms"
    private var edits = 0
    private var log: [String] = []
    /// The version in force on each day that was over when a site was built, with its digest.
    private var history: [Int: String] = [:]
    private var addresses: Set<String> = []
    private(set) var successes: Set<String> = []

    init(seed: Int) throws {
        folder = try TemporaryFolder(["content/terms.md": "# Terms\n\nPay the fee.", "content/help.md": "Ask."])
        random = SeededGenerator(seed: seed)
        run("release", "terms.md", "--effective", Self.day(today - 5).description)
    }

    mutating func step() throws {
        let source = name + ".md"
        let date = Self.day(today + Int.random(in: -4...8, using: &random)).description
        let id = (try? notice())?.versions.prefix(3).randomElement(using: &random)?.id ?? date
        switch Int.random(in: 0..<12, using: &random) {
        case 0...3:
            edits += 1
            try folder.write("# Terms\n\nPay the fee of \(edits) in time. [Help](help.md)", to: "content/" + source)
            if edits % 4 != 0 { run("release", source, "--effective", date, "--allow-warnings") }
        case 4: run("amend", source, id, "--effective", date)
        case 5: run("amend", source, id, "--summary", "Number \(edits)", "--editorial")
        case 6:
            if Bool.random(using: &random) {
                run("withdraw", source, id)
            } else {
                run("withdraw", source, "--effective", date)
            }
        case 7:
            let new = "terms\(log.count)"
            for (old, new) in [(source, new + ".md"), ("_versions/" + name, "_versions/" + new)] {
                try FileManager.default.moveItem(atPath: folder["content/" + old], toPath: folder["content/" + new])
            }
            name = new
            log.append("rename to \(new)")
        case 8:
            let style = ["files", "directories", "bare"].randomElement(using: &random) ?? ""
            try folder.write("urls: " + style, to: "content/_site.yml")
            log.append("urls: " + style)
        case 9:
            // A fresh checkout knows only what the record does.
            run("amend", source)
            try? FileManager.default.removeItem(atPath: folder["site"])
            addresses = addresses.filter { _ in isRecorded }
            isRecorded = true
        default: today += Int.random(in: 1...6, using: &random)
        }
        if log.last?.hasPrefix("rename") == true || log.last?.hasPrefix("urls") == true {
            if Bool.random(using: &random) { run("amend", name + ".md") } else { isRecorded = false }
        }
        try check()
    }

    /// Whether the record has been told of every move.
    private var isRecorded = true

    private mutating func check() throws {
        let build = run("build", "--output", folder["site"])
        try #require(build.status == 0, "\(log) \(build.errors)")
        let terms = try #require(try notice(), "\(log)")
        for day in 20_490..<today - 1 {
            let version =
                terms.version(inForceOn: Self.day(day)).map { "\($0.id) \($0.effective) \($0.wordingSHA256)" } ?? ""
            try #require(history[day, default: version] == version, "\(Self.day(day)) after \(log)")
            history[day] = version
        }
        let files = try folder.files(in: "site").filter { $0.hasPrefix("terms") }
        try #require(addresses.subtracting(files) == [], "\(log)")
        addresses.formUnion(files)
        try #require(Invocation(["check", folder["site"]]).status == 0, "\(log)")
    }

    /// An app goes on asking by the first name.
    private func notice() throws -> NoticeHistory? {
        try JSONDecoder().decode(SiteVersions.self, from: Data(folder.read("site/versions.json").utf8))["terms.md"]
    }

    @discardableResult
    private mutating func run(_ words: String...) -> Invocation {
        let run = Invocation(
            words + ["--content", folder["content"]], environment: ["SOURCE_DATE_EPOCH": "\(today * 86400)"])
        if words[0] != "build" { log.append("\(Self.day(today)) \(words.joined(separator: " ")) → \(run.status)") }
        if run.status == 0 { successes.insert(words[0]) }
        return run
    }

    private static func day(_ number: Int) -> CalendarDay {
        guard let day = CalendarDay(secondsSince1970: Double(number * 86400)) else {
            preconditionFailure("No such day")
        }
        return day
    }
}

@Suite struct ArchivePropertyTests {
    @Test(arguments: 1...(Int(ProcessInfo.processInfo.environment["SMALLPRINT_SEEDS"] ?? "") ?? 8))
    func thePastAndEveryAddressStayAsTheyWere(seed: Int) throws {
        var team = try Team(seed: seed)
        for _ in 0..<30 { try team.step() }
        #expect(team.successes.isSuperset(of: ["release", "amend", "build"]))
    }
}
