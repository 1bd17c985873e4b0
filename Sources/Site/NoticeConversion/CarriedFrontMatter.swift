import NoticeText
import SiteSettings
import TextScanning

// A Word document has no front matter, so `convert` shows the title and the dates at its head, and records what it
// showed. While those lines are as they were written they are read back as front matter, and the digest stays the
// same. Once someone edits one it is wording, so that no edit is lost.

extension Notice {
    /// What a Word document of this notice records about the lines at its head. A draft's mark stays wording.
    package func carriedFrontMatter(configuration: SiteConfiguration) -> [String: String] {
        var values = ["title": statedTitleBlock?.runs?.text]
        if !settings.isDraft {
            values["dates"] = datesBlock(vocabulary: Vocabulary(language, configuration: configuration))?.runs?.text
            values["effective"] = settings.revision.effective?.description
            values["updated"] = settings.revision.updated?.description
            values["version"] = settings.revision.version
        }
        return values.compactMapValues { $0 }
    }
}

extension Conversion {
    /// Takes the lines that stand for front matter out of the wording, and gives their values.
    mutating func takeCarriedFrontMatter() -> [String: String] {
        var taken: [String: String] = [:]
        if removeLine(carriedFrontMatter["dates"], among: 2) { taken = carriedFrontMatter }
        taken["title"] = removeLine(carriedFrontMatter["title"], among: 1) ? carriedFrontMatter["title"] : nil
        return taken
    }

    /// Removes the block that says just this, if it is one of the first `count` and has no emphasis, link or change.
    private mutating func removeLine(_ text: String?, among count: Int) -> Bool {
        guard let words = text?.words,
            let index = document.blocks.prefix(count).firstIndex(where: { block in
                block.runs?.text.words == words
                    && block.runs?.allSatisfy { $0.format.traits.isEmpty && $0.format.link == nil && !$0.isAnchor }
                        == true
            })
        else { return false }
        if case .heading(let heading) = document.blocks.remove(at: index).kind, let name = heading.anchor?.name {
            anchors.removeAll { $0 == name }
            for index in links.indices where links[index].section == name { links[index].section = nil }
            for index in refusedLinks.indices where refusedLinks[index].section == name {
                refusedLinks[index].section = nil
            }
        }
        return true
    }
}
