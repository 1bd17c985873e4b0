import NoticeText
import SiteContent
import SiteSettings

/// What a page says of where its version stands: a sentence, and links to the others.
package struct VersionBanner: Sendable {
    private(set) var sentence: String?
    /// Each link's text, and the page that it leads to: its file at first, and its address once the banner is placed.
    private(set) var links: [(text: String, page: String)] = []
    /// Whether search engines should leave the page out.
    package private(set) var isUnlisted = false
    /// The notice's own feed, spelt as the links are.
    package private(set) var feed: String

    /// The banner of a version, at its permanent address or at its notice's.
    package init(of index: Int, in archive: NoticeArchive, isPermanent: Bool, vocabulary: Vocabulary) {
        let version = archive.all[index]
        feed = archive.feed
        var changes = archive.changesRoute(of: index)
        let standing = archive.standing(of: index)
        let ending = version.end.map {
            vocabulary.sentence(standing == .withdrawn ? .withdrawnOn : .ending, end: $0.day)
        }
        var sentences: [String?] = []
        switch standing {
        case .upcoming:
            sentences = [vocabulary.sentence(.notYetInForce, date: version.effective), ending]
        case .superseded:
            sentences = [
                vocabulary.sentence(.replaced, date: version.effective, end: archive.versions[index + 1].effective)
            ]
        case .withdrawn:
            sentences = [vocabulary.sentence(.withdrawn, date: version.effective), ending]
        case .neverInForce:
            sentences = [vocabulary[.neverInForce]]
        case .current:
            sentences = [ending]
            guard let next = archive.upcoming else { break }
            sentences = [vocabulary.sentence(.announced, date: archive.versions[next].effective)]
            links.append((vocabulary[.readUpcoming], archive.route(ofVersion: next).output))
            changes = archive.changesRoute(of: next)
        }
        let said = sentences.compactMap { $0 }
        sentence = said.isEmpty ? nil : said.joined(separator: " ")
        isUnlisted = standing != .current && standing != .upcoming
        if isPermanent, standing != .current, archive.current != nil || isUnlisted, let route = archive.route {
            links.append((vocabulary[.readCurrent], route.output))
        }
        if let changes { links.append((vocabulary[.changes], changes.output)) }
        links += [(vocabulary[.history], archive.historyRoute.output), (vocabulary[.follow], feed)]
    }

    /// The banner of a source that differs from what was released.
    package init(unreleasedIn archive: NoticeArchive, vocabulary: Vocabulary) {
        sentence = vocabulary[.unreleased]
        feed = archive.feed
        links = [
            (vocabulary[.readCurrent], archive.route(ofVersion: archive.shown).output),
            (vocabulary[.history], archive.historyRoute.output),
        ]
    }

    package func placed(on page: String, by addresses: SiteAddresses) -> VersionBanner {
        var placed = self
        placed.links = links.map { ($0.text, addresses.address(of: $0.page, from: page)) }
        placed.feed = addresses.address(of: feed, from: page)
        return placed
    }

    /// The banner as paragraphs.
    func blocks(separator: Run) -> [Block] {
        let runs = links.map { [Run($0.text, link: Link(destination: Destination($0.page)))] }
        let paragraphs = [sentence.map { [Run($0, traits: .bold)] }, Array(runs.joined(separator: [separator]))]
        return paragraphs.compactMap { $0.map { Block(.paragraph($0)) } }
    }

    package func html(vocabulary: Vocabulary) -> [UInt8] {
        var html: [UInt8] = []
        html.put("<nav")
        html.putAttribute("class", sentence == nil ? "version-banner" : "version-banner version-alert")
        html.putAttribute("aria-label", vocabulary[.history])
        if vocabulary.isBorrowed { html.putAttribute("lang", "en") }
        html.put(">\n")
        HTMLWriter.write(Document(blocks: blocks(separator: Run(" · "))), into: &html)
        html.put("</nav>\n")
        return html
    }
}
