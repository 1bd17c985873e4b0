import NoticeText
import SiteSettings
import SystemAccess
import TextScanning

/// The text file beside a notice's versions that lists all that was done to them. `docs/archive-format.md` specifies it.
///
/// Each line ends in a checksum, and names that of the line that it was added after. So an edited or deleted line is
/// noticed, and yet the lines of two branches can be merged by keeping both.
package struct ArchiveRecord: Sendable {
    static let fileName = "record.txt"
    private static let format = 1
    private static var checkKey: StaticString { ", \"check\": \"" }

    private(set) var entries: [RecordEntry] = []
    /// The file, with what has been added since it was read.
    package private(set) var bytes: [UInt8] = []
    private var lastCheck: String?

    /// A new record.
    init() {
        bytes.put("# What was released, amended and withdrawn. Commands add to this file. Any edit is a build error.\n")
        add(RecordEntry(.start, at: nil, [.format: String(Self.format)]))
    }

    init(_ file: [UInt8], at path: String) throws(Diagnostic) {
        bytes = file
        var checks: Set<String> = []
        let lines = FrozenVersion.normalized(file).split(separator: .lineFeed, omittingEmptySubsequences: false)
        for (number, line) in zip(1..., lines.map { Array($0).withBytes { Array($0.trimmed) } })
        where !line.isEmpty && line[0] != "#" {
            func failure(_ problem: String, code: Diagnostic.Code = .editedVersion) -> Diagnostic {
                Diagnostic(.error, code, problem, file: path, at: SourcePosition(line: number, column: 1))
            }
            let restore = "restore the file, as with 'git checkout', and use 'smallprint amend' to correct a version"
            guard !line.starts(with: "<<<<<<<".utf8) else {
                throw failure(
                    "two branches added to this record; keep the lines of both, and delete git's marks",
                    code: .mergeConflict)
            }
            let node = try? line.withBytes { text throws(Diagnostic) in try YAMLReader.read(text, code: .editedVersion)
            }
            guard node?["format"]?.text.flatMap({ Int($0) }) ?? 0 <= Self.format else {
                throw failure("a later smallprint wrote this record; upgrade smallprint")
            }
            let check = line.withBytes { text in
                text.index(of: Self.checkKey).map { Self.check(of: Array(text.part(0..<$0))) }
            }
            guard let node, let entry = RecordEntry(node), let check,
                line.reversed().starts(with: (Array(Self.checkKey.bytes) + "\(check)\"}".utf8).reversed())
            else { throw failure("this line was edited, and a record must never change; \(restore)") }
            guard node["after"]?.text.map(checks.contains) != false else {
                throw failure("a line before this one was deleted, and a record must never change; \(restore)")
            }
            // Two branches may each have started the record with the same lines.
            if checks.insert(check).inserted { entries.append(entry) }
            lastCheck = check
        }
    }

    package mutating func add(_ entry: RecordEntry) {
        let members = entry.members + [lastCheck.map { "\"after\": \"\($0)\"" }].compactMap { $0 }
        let line = Array(("{" + members.joined(separator: ", ")).utf8)
        let check = Self.check(of: line)
        if !bytes.isEmpty, bytes.last != .lineFeed { bytes.append(.lineFeed) }
        bytes += line + Self.checkKey.bytes + "\(check)\"}\n".utf8
        entries.append(entry)
        lastCheck = check
    }

    private static func check(of line: [UInt8]) -> String { String(SHA256.hex(of: line).prefix(16)) }
}
