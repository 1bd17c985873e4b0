import NoticeConversion
import NoticeText
import SiteContent
import SiteSettings
import SystemAccess

/// Looks at a folder that has notices already, and proposes the settings that it seems to need.
package struct Survey {
    /// The names that describe a repository, and are not among its notices.
    private static let repositoryNames = [
        "readme", "contributing", "code_of_conduct", "changelog", "node_modules", "package", "package-lock", "gemfile",
        "makefile", "codeowners",
    ]
    private static let mostListed = 30

    /// Each is a paragraph of YAML comments: the reason, and then the setting.
    package private(set) var proposals: [String] = []
    /// The Word documents, which are published only where the configuration names them.
    package var wordFiles: [String] { plan.wordFiles }
    package var hasNotices: Bool { !plan.notices.isEmpty }
    private let plan: SitePlan
    private let content: Folder

    /// Gives `nil` if there is no such folder.
    package init?(of path: String) {
        guard let content = try? Folder(path), let day = CalendarDay(year: 2000, month: 1, day: 1) else { return nil }
        self.content = content
        plan = SitePlan(content: content, configuration: SiteConfiguration(), includesDrafts: true, day: day)
        proposeWordFiles()
        guard hasNotices else { return }
        proposeExclusions()
        proposeAddresses(rooted: rootedLinks())
        proposeLanguages()
    }

    private mutating func propose(_ reason: String, _ setting: String) {
        proposals.append("# \(reason.printable)\n# " + setting.replacing("\n", with: "\n# "))
    }

    private static func list(_ items: some Sequence<String>) -> String {
        "[\(items.prefix(mostListed).map(quoted).joined(separator: ", "))]"
    }

    private static func quoted(_ text: String) -> String { "'\(text.printable.replacing("'", with: "''"))'" }

    private static func isAboutRepository(_ path: String) -> Bool {
        repositoryNames.contains(path.lastPathPart.removingPathExtension.folded)
    }

    private mutating func proposeWordFiles() {
        guard !wordFiles.isEmpty else { return }
        propose(
            "A Word document may be a draft, so it is published only if it is named here.",
            "files:" + wordFiles.map { "\n  \(Self.quoted($0)): {docx: true}" }.joined())
    }

    private mutating func proposeExclusions() {
        let top = ((try? content.list()) ?? []).map(\.name)
        var names = Set((top + plan.notices.map(\.route.source)).filter(Self.isAboutRepository))
        // On its own, a licence is likely a notice. Beside a README it is the repository's.
        if !names.isEmpty {
            names.formUnion(top.filter { ["license", "licence", "copying"].contains($0.removingPathExtension.folded) })
        }
        let outermost = names.filter { !$0.parentPath.pathAndParents.contains(where: names.contains) }
        guard !outermost.isEmpty else { return }
        propose(
            "These seem to describe the repository, and not to be notices.", "exclude: " + Self.list(outermost.sorted())
        )
    }

    /// The path of each link that starts at the top of the host, as its source has it.
    private func rootedLinks() -> [String] {
        let converter = NoticeConverter(configuration: plan.configuration, content: content)
        var reader = ContentReader(content)
        return plan.notices.flatMap { planned -> [String] in
            let links = plan.rewriter(for: planned.route)
            let notice = try? converter.convert(planned, from: reader.read(planned.route), links: links)
            return (notice?.conversion.links ?? []).filter { $0.destination.kind == .relative }
                .map { $0.written.splittingAddress().path }.filter { $0.hasPrefix("/") }
        }
    }

    private mutating func proposeAddresses(rooted: [String]) {
        let links = plan.rewriter(on: "")
        let strangers = rooted.filter { links.currentTarget(of: $0) == nil }
        let base = RootedLinks.likelyBase(of: strangers, rewriter: links)
        let moved = base == nil ? renamedFolder(explaining: strangers, links: links) : nil
        // What the links start with, and what the content has in its place.
        let start = base.map { (String($0.dropLast()), "/") } ?? moved.map { ("/" + $0.published, "/\($0.folder)/") }
        let own = rooted.filter { path in
            let inner = start.flatMap { written, real in path.path(inside: written).map { real + $0 } }
            return links.currentTarget(of: path) != nil || inner.flatMap(links.currentTarget) != nil
        }
        if let base {
            propose("Links between the notices start with \(base).", "base_url: https://example.com\(base.printable)")
        } else if let (folder, published) = moved {
            propose(
                "Links to the notices in \(folder) start with /\(published).",
                "folders: {\(Self.quoted(folder)): \(Self.quoted(published))}")
        }
        proposeStyle(linkedAs: own)
        let tops = Set(Set(strangers).subtracting(own).compactMap { $0.split(separator: "/").first })
            .filter { "/" + $0 != start?.0 }
        guard !tops.isEmpty else { return }
        propose(
            "Links lead to these paths, which no notice has. Keep those that the site around the notices serves.",
            "links:\n  site_paths: " + Self.list(tops.sorted().map { "/" + $0 }))
    }

    /// The folder at the top that the most links would lead into, if it had the name that they start with.
    private func renamedFolder(explaining paths: [String], links: LinkRewriter) -> (folder: String, published: String)?
    {
        let folders = Set(plan.notices.compactMap { $0.route.name.parentPath.split(separator: "/").first }).sorted()
        var votes: [[String]: Int] = [:]
        for path in Set(paths) {
            let parts = path.split(separator: "/", maxSplits: 1)
            guard parts.count == 2,
                let folder = folders.prefix(Self.mostListed).first(where: {
                    links.target(of: "/\($0)/\(parts[1])") != nil
                })
            else { continue }
            votes[[String(folder), String(parts[0])], default: 0] += 1
        }
        let best = votes.filter { $0.value > 1 }.max { ($0.value, $1.key.joined()) < ($1.value, $0.key.joined()) }
        return best.map { ($0.key[0], $0.key[1]) }
    }

    private mutating func proposeStyle(linkedAs paths: [String]) {
        let notices = plan.notices.filter { !Self.isAboutRepository($0.route.source) }
        let folderPages = notices.count { $0.route.name.lastPathPart == "index" && !$0.route.name.parentPath.isEmpty }
        let slashed = paths.count { $0.hasSuffix("/") }
        let bare = paths.count { !$0.hasSuffix("/") && $0.pathExtension.isEmpty }
        if 2 * folderPages > notices.count {
            propose("Most notices are the index of a folder, so their addresses end in a slash.", "urls: directories")
        } else if slashed > bare {
            propose("Links between the notices end in a slash.", "urls: directories")
        } else if bare > 0 {
            propose("Links between the notices have no .html, and no slash at the end.", "urls: bare")
        }
    }

    private mutating func proposeOneLanguage() {
        let converter = NoticeConverter(configuration: plan.configuration, content: content)
        var reader = ContentReader(content)
        let sample = plan.notices.filter { !Self.isAboutRepository($0.route.source) }.prefix(Self.mostListed)
        let found = sample.compactMap { try? converter.convert($0, from: reader.read($0.route)).language }
        guard let language = found.first(where: { own in 2 * found.count { $0 == own } > sample.count }),
            language.primary != "en"
        else { return }
        propose("Most notices are in this language. It is then that of the index, too.", "language: \(language)")
    }

    private mutating func proposeLanguages() {
        let languages = plan.languages.homes.map(\.language.description)
        guard languages.count > 1 else { return proposeOneLanguage() }
        propose(
            "The names of files or folders give these languages. Listing them settles that no other name is one.",
            "languages: [\(languages.joined(separator: ", "))]")
    }
}
