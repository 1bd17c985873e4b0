import NoticeText

/// The released versions of one notice, as they stand on the day that a site is built for.
package struct NoticeArchive: Sendable {
    package enum Standing: Sendable {
        case upcoming, current, superseded
        /// It is the last version of a notice that the site no longer has.
        case withdrawn
    }

    /// Its folder in the content.
    package let folder: String
    /// Oldest first. There is at least one.
    package let versions: [FrozenVersion]
    /// The notice's route, or `nil` if it was withdrawn.
    package let route: Route?
    /// The index of the version in force, and of the next to take effect.
    package let current: Int?
    package let upcoming: Int?
    /// The folder of the site that each version's pages are in. It stays the same when the notice is renamed.
    private let bases: [String]
    private let style: URLStyle

    /// `names` are those of all the site's notices.
    init(
        folder: String, versions unordered: [FrozenVersion], route: Route?, day: CalendarDay, names: Set<String>,
        style: URLStyle
    ) {
        self.style = style
        let versions = unordered.sorted { NoticeVersion.order(of: $0.id) < NoticeVersion.order(of: $1.id) }
        let next = versions.first { $0.effective > day }?.effective
        let ownPath = route?.path ?? folder.path(inside: FrozenVersion.folder) ?? folder
        self.folder = folder
        self.versions = versions
        self.route = route
        current = route == nil ? nil : versions.lastIndex { $0.effective <= day }
        upcoming = route == nil ? nil : versions.lastIndex { $0.effective == next }
        bases = versions.map { version in
            // An archive that was copied for a new notice must not take the addresses of the first.
            let name = Route.name(ofNotice: version.source)
            return Self.base(
                of: names.contains(name) && name != route?.name ? ownPath : version.page.removingPathExtension)
        }
    }

    /// The version that the notice's own address shows.
    package var shown: Int { current ?? upcoming ?? versions.count - 1 }

    /// The notice's source, or its last one.
    package var source: String { route?.source.precomposed ?? versions[versions.count - 1].source }

    package func standing(of index: Int) -> Standing {
        if index == current { return .current }
        if route == nil { return index == versions.count - 1 ? .withdrawn : .superseded }
        // Of several releases for one day, only the last ever applies.
        let isReplaced = index + 1 < versions.count && versions[index + 1].effective == versions[index].effective
        return index < current ?? 0 || isReplaced ? .superseded : .upcoming
    }

    /// The permanent address of a version.
    package func route(ofVersion index: Int) -> Route {
        Route(generated: "\(bases[index])/\(versions[index].id)", from: versions[index].file, style: style)
    }

    /// The page that shows what a version changed. The first has none.
    package func changesRoute(of index: Int) -> Route? {
        index == 0
            ? nil
            : Route(
                generated: "\(bases[index])/\(versions[index].id)-changes", from: versions[index].file, style: style)
    }

    /// The history's page, and then its addresses from before the notice was renamed.
    package var historyRoutes: [Route] {
        var seen: Set<String> = []
        return ((route.map { [Self.base(of: $0.path)] } ?? []) + bases.reversed()).filter { seen.insert($0).inserted }
            .map { Route(generated: $0 + "/history", from: folder, style: style) }
    }

    /// Where the site has a file that a version froze.
    package func address(ofFile path: String, in index: Int) -> String {
        "\(bases[index])/files/\(versions[index].storedName(of: path))"
    }

    /// Each frozen file once: its route, and the hash that it must have.
    package var frozenFiles: [(route: Route, hash: String)] {
        var seen: Set<String> = []
        return versions.indices.flatMap { index in
            versions[index].files.sorted { $0.key < $1.key }.compactMap { path, hash in
                let route = Route(asset: address(ofFile: path, in: index), from: versions[index].storedFile(path))
                return seen.insert(route.name).inserted ? (route, hash) : nil
            }
        }
    }

    /// Every file that it adds to the site.
    package func outputs(as formats: [OutputFormat]) -> [String] {
        versions.indices.flatMap {
            route(ofVersion: $0).outputs(as: formats) + [changesRoute(of: $0)?.output].compactMap { $0 }
        }
            + historyRoutes.map(\.output) + frozenFiles.map(\.route.output)
    }

    /// `terms/index.md` keeps its versions beside itself.
    private static func base(of name: String) -> String {
        name.lastPathPart == "index" && !name.parentPath.isEmpty ? name.parentPath : name
    }
}
