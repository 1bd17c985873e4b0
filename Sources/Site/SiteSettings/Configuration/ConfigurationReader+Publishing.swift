import NoticeText
import TextScanning

/// The settings that say what is published where, and what stands around a notice.
extension ConfigurationReader {
    mutating func readFolders(_ node: DataNode) {
        for entry in mapping(node, "under 'folders', write lines such as 'Policies: legal'") {
            let published = value(entry, "a folder's name in the site, or / for its top") { written -> String? in
                let address = WrittenAddress(written: written, position: entry.position, use: .permalink)
                return try? address.path(from: "", baseURL: nil)
            }
            if let folder = Self.pathInContent(entry.key) {
                configuration.folders[folder] = published
                configuration.folderPositions[folder] = entry.position
            } else {
                report("\(entry.key.quoted()) is not a folder inside the content folder", at: entry.position)
            }
        }
    }

    mutating func readExclusions(_ entry: Entry) {
        for node in entry.value.items {
            let item = Entry(key: entry.key, position: entry.position, value: node)
            guard let pattern = value(item, "a path or a pattern such as \"drafts/**\"", { $0 }) else { continue }
            if pattern.hasPrefix("!") {
                report("a pattern cannot take files back in with '!'; name only those to leave out", at: node.position)
            }
            configuration.exclusions.append(
                SiteConfiguration.Exclusion(pattern: pattern, glob: Glob(pattern), position: node.position))
        }
    }

    mutating func readLook(_ node: DataNode) {
        let images = ["png", "jpg", "jpeg", "gif", "webp", "avif", "ico", "svg"]
        for entry in entries(of: node, in: "look") {
            switch entry.name {
            case "logo": configuration.look.logo = file(entry, "an image", endingIn: images)
            case "dark_logo": configuration.look.darkLogo = file(entry, "an image", endingIn: images)
            case "favicon": configuration.look.favicon = file(entry, "an image", endingIn: images)
            case "stylesheet": configuration.look.stylesheet = file(entry, "a .css file", endingIn: ["css"])
            case "home": configuration.look.home = link(entry)
            case "footer":
                configuration.look.footer = value(entry, "text", \.singleLine).map { expanding($0, at: entry.value) }
                diagnostics += entry.value.cutValue(of: entry.key)
            case "footer_links":
                let remedy = "under 'footer_links', write lines such as 'Contact: https://example.com/contact'"
                configuration.look.footerLinks = mapping(entry.value, remedy).compactMap { item in
                    link(item).map { (expanding(item.key, at: item.value), $0) }
                }
            default: configuration.look.hasNavigation = flag(entry) ?? false
            }
        }
        if let dark = configuration.look.darkLogo, configuration.look.logo == nil {
            report("'dark_logo' stands in for 'logo' in dark mode; set 'logo' too", at: dark.position)
        }
    }

    private mutating func link(_ entry: Entry) -> Destination? {
        let address = entry.value.text.map { expanding($0, at: entry.value) }
        return value(entry, "an address such as https://example.com/, or a notice such as privacy.md") {
            Destination(address ?? $0)
        }
    }

    private mutating func file(_ entry: Entry, _ kind: String, endingIn endings: [String]) -> Look.File? {
        value(entry, "\(kind) in the content folder") { written in
            guard !written.includes("//"), let path = Self.pathInContent(written), endings.contains(path.pathExtension)
            else { return nil }
            return Look.File(path: path, position: entry.value.position)
        }
    }

    private static func pathInContent(_ written: String) -> String? {
        let (path, escapes) = written.precomposed.replacing("\\", with: "/").removingDotSegments()
        return escapes ? nil : path
    }
}
