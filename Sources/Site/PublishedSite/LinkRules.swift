import NoticeText
import TextScanning

/// What the configuration says about links. The manifest carries it, so that checking needs only the site.
package struct LinkRules: Sendable, Equatable {
    /// What the configuration makes of a kind of finding.
    package enum Level: String, Sendable, CaseIterable {
        case ignore, warning, error
    }

    package typealias Levels = [Diagnostic.Code: Level]

    /// How other sites are asked.
    package struct External: Sendable, Equatable {
        package static let timeoutRange = 1...600
        package static let retriesRange = 0...10
        package static let perHostRange = 1...32
        package static let cacheHoursRange = 0...8760

        /// The seconds that one request may take.
        package var timeout = 20
        package var retries = 3
        /// The most requests to one host at a time.
        package var perHost = 4
        /// Whether to look for the anchor that a fragment names.
        package var fragments = false
        /// How long a cached success counts.
        package var cacheHours = 24

        package init() {}
    }

    /// Patterns for addresses that are not checked at all. `*` stands for any characters.
    package var ignore: [String] = []
    /// Unless empty, the only hosts that a link may name. A host stands for its subdomains too.
    package var allowHosts: [String] = []
    package var denyHosts: [String] = []
    /// Paths from the top of the host that the surrounding site serves.
    package var sitePaths: [String] = []
    /// Pages, files and anchors that must exist.
    package var required: [String] = []
    package var external = External()
    /// The levels for the whole site.
    package var levels: Levels = [:]
    /// The levels in which a file differs from those, by its path in the content folder.
    package private(set) var fileLevels: [String: Levels] = [:]
    /// The findings that are accepted, by the path of their file in the content folder. The empty path is every file's.
    package var allowances: [String: [Allowance]] = [:]

    package init() {}

    package func allows(_ code: Diagnostic.Code, about subject: String?, in file: String) -> Bool {
        (allowances[file, default: []] + allowances["", default: []]).contains { $0.accepts(code, about: subject) }
    }

    /// Records the levels that hold in one notice or included file. Set `levels` first.
    package mutating func setLevels(_ own: Levels, for file: String) {
        let different = own.filter { levels[$0.key] != $0.value }
        fileLevels[file] = different.isEmpty ? nil : different
    }

    package func level(of code: Diagnostic.Code, in file: String) -> Level? {
        fileLevels[file]?[code] ?? levels[code]
    }

    /// The host that an entry of `allow_hosts` or `deny_hosts` means, or nil if it names none or more than a host.
    package static func host(in entry: String) -> String? {
        entry.lowercased().withBytes { whole in
            var host = whole.trimmed
            if case let scheme = AddressParts(host).scheme, !scheme.isEmpty {
                host = host.part(from: host.skip(from: scheme.count + 1) { $0 == "/" })
            }
            host = host.part(from: host.has("*.") ? 2 : host.has(".") ? 1 : 0)
            while let last = host.last, last.isOne(of: "/.") { host = host.part(0..<host.count - 1) }
            let isName = host.allSatisfy { $0.isWordByte || $0.isOne(of: "-._") }
            let isIPv6 = host.at(0) == "[" && host.at(host.count - 1) == "]"
            return !host.isEmpty && (isName || isIPv6) ? host.string : nil
        }
    }
}
