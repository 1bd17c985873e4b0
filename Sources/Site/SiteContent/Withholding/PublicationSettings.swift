import NoticeText
import SiteSettings
import TextScanning

/// What front matter says about whether, and when, a file is to be published.
///
/// `draft: false` overrules a name or a label such as `status: draft`. It does not overrule the settings by which
/// Jekyll, Hugo and Eleventy hold a page back, since Hugo's users write it on every page, also beside an embargo.
struct PublicationSettings {
    /// For each key, the value that keeps a notice back. Keys without one only resemble the others.
    private static let switches: [String: Bool?] = [
        "draft": true, "is_draft": true, "unpublished": true, "published": false, "publish": false, "publisher": nil,
    ]
    private static let secretKeys: Set = [
        "private", "is_private", "confidential", "is_confidential", "internal", "internal_only", "privileged", "secret",
    ]
    private static let labelKeys: Set = [
        "status", "state", "stage", "visibility", "classification", "confidentiality", "sensitivity", "access",
        "version", "post_status", "doc_status", "document_status",
    ]
    private static let draftWords: Set = [
        "draft", "wip", "unpublished", "unreleased", "embargo", "embargoed", "entwurf", "brouillon", "borrador",
    ]
    private static let secretWords: Set = [
        "private", "confidential", "internal", "privileged", "secret", "restricted", "intern", "vertraulich",
        "confidentiel", "confidencial",
    ]

    private(set) var withholding: Withholding?
    /// The next day on which the file appears or expires.
    private(set) var nextChange: CalendarDay?
    private let entries: [DataNode.Entry]
    private let own: [DataNode.Entry]

    /// - Parameters:
    ///   - own: The file's own front matter.
    ///   - given: What the configuration and the folders around it add.
    ///   - path: Its path in the content folder, if its names count.
    ///   - day: The day of the build, if dates count.
    init(own: [DataNode.Entry], given: [DataNode.Entry] = [], path: String? = nil, day: CalendarDay? = nil) {
        entries = own + given.notNamed(in: own)
        self.own = own
        var found = entries.compactMap(instruction)
        if let day { found += schedule(on: day) }
        if !entries.contains(where: { $0.name == "draft" && $0.value.flag == false }) {
            found += entries.compactMap(label) + [path.flatMap(Withholding.init(ofFileNamed:))].compactMap { $0 }
        }
        withholding = found.first { !$0.isDraft } ?? found.first
    }

    private func because(of entry: DataNode.Entry, _ detail: String = "", isDraft: Bool, remedy: String? = nil)
        -> Withholding
    {
        let isOwn = own.contains { $0.key == entry.key }
        let line = entry.value.text.map { "\(entry.key): \($0)" } ?? entry.key
        return Withholding(
            reason: "\(isOwn ? "its front matter says" : "a rule for its path gives it") \(line.quoted())\(detail)",
            isDraft: isDraft, remedy: remedy, position: isOwn ? entry.position : nil)
    }

    /// A setting whose only purpose is to hold a page back, or what looks like a slip for one.
    private func instruction(_ entry: DataNode.Entry) -> Withholding? {
        let name = entry.name
        let remove = "remove that setting"
        if name == "build" || name == "_build" {
            guard let render = entry.value["render"], render.flag == false || ["never", "link"].contains(render.text)
            else { return nil }
            return because(of: entry, " with 'render: \(render.text ?? "")'", isDraft: false, remedy: remove)
        }
        guard let flag = entry.value.flag else { return nil }
        if flag ? name == "headless" || name == "eleventyignore" : name == "permalink" {
            return because(of: entry, isDraft: false, remedy: remove)
        }
        guard name != "public", let meant = name.nearest(among: Self.switches.keys), meant.first == name.first,
            Self.switches[meant] == .some(flag)
        else { return nil }
        return because(of: entry, isDraft: true, remedy: name == "draft" ? nil : remove)
    }

    /// A setting that calls the file a draft or private.
    private func label(_ entry: DataNode.Entry) -> Withholding? {
        let name = entry.name
        let value = entry.value
        if Self.secretKeys.contains(name) && value.text != nil && value.flag != false
            || name == "public" && value.flag == false
        {
            return because(of: entry, isDraft: false)
        }
        var words: [String] = []
        if Self.labelKeys.contains(name) {
            words = (value.text ?? "").lowercased().split { !$0.isLetter }.map(String.init)
        } else if name == "tags" {
            words = value.items.compactMap(\.text?.folded)
        }
        guard !words.contains(where: ["not", "non", "no", "nicht"].contains),
            let word = words.first(where: Self.secretWords.contains) ?? words.first(where: Self.draftWords.contains)
        else { return nil }
        return because(of: entry, value.text == nil ? " with '\(word)'" : "", isDraft: Self.draftWords.contains(word))
    }

    /// Hugo publishes a page from its `publishDate`, or else its `date`, and until its `expiryDate`.
    private mutating func schedule(on today: CalendarDay) -> [Withholding] {
        func first(_ names: String...) -> DataNode.Entry? {
            let dated = entries.lazy.filter { $0.value.text?.utf8.contains(where: \.isDigit) == true }
            return names.lazy.compactMap { name in dated.first { $0.name == name } }.first
        }
        let start = first("publishdate", "publish_date", "pubdate", "published", "date")
        let end = first("expirydate", "expiry_date", "unpublishdate")
        var found: [Withholding] = []
        for (entry, isStart) in [(start, true), (end, false)] {
            guard let entry else { continue }
            var readings: [CalendarDay] = []
            do {
                readings = [try TypedDate.day(in: entry.value.text ?? "", language: nil)]
            } catch {
                if case .ambiguous(let one, let other) = error { readings = [one, other] }
            }
            guard let day = isStart ? readings.max() : readings.min() else {
                // These two keys often hold a date that is only meant to be shown.
                if entry.name == "date" || entry.name == "published" { continue }
                found.append(
                    because(of: entry, ", which cannot be read", isDraft: true, remedy: "write it as 2026-03-04"))
                continue
            }
            if day > today { nextChange = min(day, nextChange ?? day) }
            guard isStart == (day > today) else { continue }
            found.append(
                because(
                    of: entry, isStart ? ", which is still to come" : ", which has passed", isDraft: isStart,
                    remedy: isStart ? "build on that day, or remove that setting" : "remove that setting"))
        }
        return found
    }
}

extension PublicationSettings {
    /// Judges a file of a site.
    init(of route: Route, own: [DataNode.Entry], rules: FolderRules, day: CalendarDay, configuration: SiteConfiguration)
    {
        let configured = configuration.settings(for: route.source).frontMatter
        let given = configured + rules.entries(for: route.source).notNamed(in: configured)
        self.init(own: own, given: given, path: route.source, day: day)
    }
}

extension NoticeSource {
    /// Why a partial is not to be published, if it is not.
    package func withholding(asPartial path: String) -> Withholding? {
        PublicationSettings(own: frontMatter.values?.entries ?? [], given: settings.frontMatter, path: path).withholding
    }
}
