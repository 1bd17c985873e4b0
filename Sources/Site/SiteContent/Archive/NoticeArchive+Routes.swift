import NoticeText
import SiteSettings

/// Where the site has the pages and files of an archive.
extension NoticeArchive {
    /// The permanent address of a version.
    package func route(ofVersion index: Int) -> Route {
        Route(generated: "\(bases[index])/\(all[index].id)", from: all[index].file, style: style)
    }

    /// The page that shows what a version changed. The first has none.
    package func changesRoute(of index: Int) -> Route? {
        guard all.contains(where: { $0.order < all[index].order }) else { return nil }
        return Route(generated: "\(bases[index])/\(all[index].id)-changes", from: all[index].file, style: style)
    }

    /// The folder of the site that has its history and its feed.
    private var home: String { Self.base(of: owner?.path ?? past.pages.last?.removingPathExtension ?? bases[0]) }

    package var historyRoute: Route { Route(generated: home + "/history", from: folder, style: style) }

    package var feed: String { home + "/" + SiteFile.feed }

    /// The folders that had its history and its feed before it moved.
    var formerHomes: [String] {
        Set(bases + past.pages.map { Self.base(of: $0.removingPathExtension) }).subtracting([home]).sortedByBytes()
    }

    /// Where the site has a file that a version froze.
    package func address(ofFile path: String, in index: Int) -> String {
        "\(bases[index])/files/\(all[index].storedName(of: path))"
    }

    /// Each frozen file once: its route, and the hash that it must have.
    package var frozenFiles: [(route: Route, hash: String)] {
        var seen: Set<String> = []
        return all.indices.flatMap { index in
            all[index].files.sorted { $0.key < $1.key }.compactMap { path, hash in
                let route = Route(asset: address(ofFile: path, in: index), from: all[index].storedFile(path))
                return seen.insert(route.name).inserted ? (route, hash) : nil
            }
        }
    }

    /// Every file that it adds to the site, other than those at former addresses.
    package func outputs(as formats: [OutputFormat]) -> [String] {
        all.indices.flatMap {
            route(ofVersion: $0).outputs(as: formats) + [changesRoute(of: $0)?.output].compactMap { $0 }
        }
            + [historyRoute.output, feed] + frozenFiles.map(\.route.output)
    }
}
