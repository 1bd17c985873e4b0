import NoticeEditing
import NoticeText
import SiteContent
import SystemAccess

/// Explains why an edit is left to the user, and names the notices that share a partial or a variable with this one.
struct SharedUses {
    private let target: ReturnedEdits.Target
    /// The other notices, each with the partials that it includes and the tags that it and they have.
    private lazy var others: [(source: String, partials: [String], tags: Set<String>)] = survey()

    init(in target: ReturnedEdits.Target) {
        self.target = target
    }

    mutating func explanation(of reason: Application.Outcome.Reason, inPartial file: String?) -> String {
        switch reason {
        case .bothChanged: return "The source has changed here too since it was sent. Merge the two by hand."
        case .unknownSentText:
            return
                "The document no longer records what was sent, so this may be your own edit or an untracked one. Check it by hand."
        case .frontMatter: return "This line comes from the front matter. Change it there."
        case .besideLeft:
            return "This goes with another edit at this place that is left for you. Make the two together."
        case .code: return "This is in a block of code. Make it by hand."
        case .image: return "This changes an image or its description. Make it by hand."
        case .note: return "This changes the mark of a footnote. Make it by hand."
        case .numbering: return "The source numbers it otherwise. Check the numbers by hand."
        case .unsafe: return "No way to write this in the Markdown read back right. Make it by hand."
        case .partial(let name):
            guard name != nil || file != nil else { return "This goes between two partials. Make it by hand." }
            let users = others.filter { other in
                name.map { other.tags.contains(">" + $0) } ?? other.partials.contains(file ?? "")
            }
            return
                "This is in \(name.map { "the partial \($0.quoted())" } ?? "a partial"), \(Self.sharing(users.map(\.source))). Make it there."
        case .variable(let name):
            let users = others.filter { $0.tags.contains(name) }
            return
                "This changes the variable \(name.quoted())\(place(ofVariable: name)), \(Self.sharing(users.map(\.source))). "
                + "Change it there, or type the new words in place of the tag."
        }
    }

    private static func sharing(_ sources: [String]) -> String {
        guard !sources.isEmpty else { return "which no other notice uses" }
        return
            "which \(sources.prefix(20).joined(separator: ", "))\(sources.count > 20 ? " and others" : "") also use\(sources.count == 1 ? "s" : "")"
    }

    private func place(ofVariable name: String) -> String {
        target.configuration.variablePositions[name].map {
            " at \(target.configuration.file ?? "_site.yml"):\($0.line)"
        } ?? ""
    }

    private func survey() -> [(source: String, partials: [String], tags: Set<String>)] {
        guard let content = try? Folder(target.folder), let day = CalendarDay(year: 9999, month: 1, day: 1) else {
            return []
        }
        let plan = SitePlan(content: content, configuration: target.configuration, includesDrafts: true, day: day)
        let converter = NoticeConverter(configuration: target.configuration, content: content)
        var reader = ContentReader(content)
        return plan.notices.filter { $0.route.source != target.name }.compactMap { planned in
            guard let file = try? reader.read(planned.route), file.withBytes({ $0.index(of: "{{") != nil }),
                let partials = (try? converter.convert(planned, from: file))?.conversion.partials.map(\.partial)
            else { return nil }
            let tags = ([file] + partials.map(\.source)).flatMap { SharingTag.all(in: $0) }
            return (planned.route.source, partials.map(\.file), Set(tags.map { ($0.isPartial ? ">" : "") + $0.name }))
        }
    }
}
