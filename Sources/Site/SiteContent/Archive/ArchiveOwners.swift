import NoticeText
import SiteSettings

/// Gives each folder of the archive to the notice that it belongs to. A notice has at most one.
struct ArchiveOwners {
    /// For each folder, the route of its notice, or `nil` if the content has none.
    private(set) var routes: [Route?]
    private var claimed: Set<String> = []

    /// `notices` include those that are kept back. The surest signs are tried first.
    init(of folders: [ArchiveFolder], among notices: [PlannedNotice], baseURL: BaseURL?) {
        routes = Array(repeating: nil, count: folders.count)
        guard !folders.isEmpty else { return }
        // A conflicted copy has the front matter of its original, and must not take its archive.
        let ordered = notices.filter { $0.withholding == nil } + notices.filter { $0.withholding != nil }
        let byName = Dictionary(ordered.map { ($0.route.name, $0.route) }) { first, _ in first }
        let recorded = folders.map { $0.recordedSource.map(Route.name(ofNotice:)) }
        assign { recorded[$0] ?? folders[$0].name == folders[$0].name ? byName[folders[$0].name] : nil }
        assign { recorded[$0].flatMap { byName[$0] } }
        assign { byName[folders[$0].name] }
        guard routes.contains(where: { $0 == nil }) else { return }

        // A notice that was renamed says so by redirecting from an old address.
        var redirecting: [String: Route] = [:]
        for notice in ordered.reversed() where !claimed.contains(notice.route.source) {
            for address in notice.settings.oldAddresses where address.fragment.isEmpty {
                guard let path = try? address.path(for: notice.route, baseURL: baseURL) else { continue }
                redirecting[WrittenAddress.key(for: path)] = notice.route
            }
        }
        assign { number in
            let folder = folders[number]
            let entries = folder.record?.entries ?? []
            let pages =
                [folder.name + ".html"] + folder.versions.map(\.page) + entries.compactMap { $0.values[.page] }
                + entries.compactMap { $0.values[.source].map { $0.removingPathExtension + ".html" } }
            return pages.lazy.compactMap { redirecting[WrittenAddress.key(for: $0)] }.first
        }
        // `terms.md` and `terms/index.md` are one notice.
        assign { number in
            let name = recorded[number] ?? folders[number].name
            return byName[name.lastPathPart == "index" ? name.parentPath : name + "/index"]
        }
    }

    private mutating func assign(_ owner: (Int) -> Route?) {
        for number in routes.indices where routes[number] == nil {
            if let route = owner(number), claimed.insert(route.source).inserted { routes[number] = route }
        }
    }
}
