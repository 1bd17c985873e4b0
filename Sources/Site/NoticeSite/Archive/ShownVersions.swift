import SiteContent
import SystemAccess

/// The versions that the notices' own pages show. Each step of a build needs those again, so all its threads share them.
final class ShownVersions: Sendable {
    /// Any more are read again, so that memory does not follow the size of the site.
    private static let mostKept = 200

    private let files: Set<String>
    private let kept = Locked<[String: VersionReader.Reading]>([:])

    init(in plan: SitePlan) {
        files = Set(plan.archives.prefix(Self.mostKept).map { $0.all[$0.shown].file })
    }

    subscript(file: String) -> VersionReader.Reading? { kept.withValue { $0[file] } }

    func keep(_ reading: VersionReader.Reading, of file: String) {
        if files.contains(file) { kept.withValue { $0[file] = reading } }
    }
}
