import NoticeDiff
import NoticeText
import SiteContent
import SiteSettings
import TextScanning

/// A page of the archive that holds no notice: a history, or a version's changes.
package struct ArchivePage {
    package let route: Route
    private let addresses: SiteAddresses
    let title: String
    let language: LanguageTag?
    let direction: TextDirection
    private(set) var content: [UInt8] = []
    private(set) var isUnlisted = false

    /// Lists the versions, newest first.
    package init(historyOf archive: NoticeArchive, at route: Route, vocabulary: Vocabulary, addresses: SiteAddresses) {
        self.init(
            route, heading: .history, of: archive.all[archive.shown], vocabulary: vocabulary, addresses: addresses)
        if let page = archive.route?.output, archive.current != nil { put(links: [(vocabulary[.readCurrent], page)]) }
        let words: [NoticeArchive.Standing: Vocabulary.Word] = [
            .upcoming: .upcoming, .current: .current, .superseded: .superseded,
        ]
        content.put("<ol class=\"history\" reversed>\n")
        for (index, version) in archive.all.enumerated().sorted(by: { $0.element.order > $1.element.order }) {
            let standing = archive.standing(of: index)
            content.put("<li><h2><a")
            content.putAttribute(
                "href", addresses.address(of: archive.route(ofVersion: index).output, from: route.output))
            content.put(text: "><time datetime=\"\(version.effective)\">")
            content.putEscaped(version.effective.written(in: vocabulary.dateLanguage))
            content.put("</time></a></h2>\n")
            let released = version.released.map {
                "\(vocabulary[.released]) \($0.day.written(in: vocabulary.dateLanguage))"
            }
            put(
                facts: [words[standing].map { vocabulary[$0] }, released]
                    + Self.facts(of: index, in: archive, vocabulary))
            for former in version.formerDates {
                put(summary: vocabulary.sentence(.rescheduled, date: former.day, end: former.moved.day))
            }
            if standing == .neverInForce { put(summary: vocabulary[.neverInForce]) }
            if let end = version.end?.day {
                put(summary: vocabulary.sentence(standing == .withdrawn ? .withdrawnOn : .ending, end: end))
            }
            put(summary: version.summary)
            if let changes = archive.changesRoute(of: index) { put(links: [(vocabulary[.changes], changes.output)]) }
            content.put("</li>\n")
        }
        content.put("</ol>\n<p class=\"version-links\"><a type=\"application/atom+xml\"")
        content.putAttribute("href", addresses.address(of: archive.feed, from: route.output))
        content.put(">")
        content.putEscaped(vocabulary[.follow])
        content.put("</a></p>\n")
    }

    /// The summary of a version, and then what it changed since the one at `earlier`.
    package init(
        changesOf index: Int, since earlier: Int, in archive: NoticeArchive, at route: Route, redline: Redline,
        vocabulary: Vocabulary, addresses: SiteAddresses
    ) {
        let version = archive.all[index]
        let previous = archive.all[earlier]
        self.init(route, heading: .changes, of: version, vocabulary: vocabulary, addresses: addresses)
        let standing = archive.standing(of: index)
        isUnlisted = standing != .current && standing != .upcoming
        put(
            facts: ["\(vocabulary[.effective]) \(version.effective.written(in: vocabulary.dateLanguage))"]
                + Self.facts(of: index, in: archive, vocabulary))
        if standing == .neverInForce { put(summary: vocabulary[.neverInForce]) }
        for release in archive.releases(in: index) { put(summary: release.summary) }
        let dates = [index, earlier].map { number in
            (
                "\(vocabulary[.version]): \(archive.all[number].effective.written(in: vocabulary.dateLanguage))",
                archive.route(ofVersion: number).output
            )
        }
        put(links: dates + [(vocabulary[.history], archive.historyRoute.output)])
        let words = CustomerChanges.Words(vocabulary)
        content.put("<hr>\n<div class=\"changes\">\n<p class=\"change-key\" aria-hidden=\"true\">")
        put("del", words.removed)
        content.put(" ")
        put("ins", words.added)
        content.put("</p>\n")
        if previous.title != version.title {
            content.put("<p>")
            put("del", previous.title)
            content.put(" → ")
            put("ins", version.title)
            content.put("</p>\n")
        }
        content += CustomerChanges.html(of: redline, words: words)
        for (path, hash) in version.files.sortedByBytes(of: \.key) where previous.files[path, default: hash] != hash {
            let name = path.lastPathPart.removingPathExtension.asTitle
            put(links: [("\(vocabulary[.updated]): \(name)", archive.address(ofFile: path, in: index))])
        }
        content.put("</div>\n")
    }

    private init(
        _ route: Route, heading: Vocabulary.Word, of version: FrozenVersion, vocabulary: Vocabulary,
        addresses: SiteAddresses
    ) {
        self.addresses = addresses
        self.route = route
        title = "\(version.title) – \(vocabulary[heading])"
        language = vocabulary.language
        direction = version.direction ?? vocabulary.language?.direction ?? .leftToRight
    }

    private static func facts(of index: Int, in archive: NoticeArchive, _ vocabulary: Vocabulary) -> [String?] {
        [
            archive.all[index].version.map { "\(vocabulary[.version]) \($0)" },
            archive.isEditorial(index) ? vocabulary[.editorial] : nil,
        ]
    }

    private mutating func put(_ element: String, _ text: String) {
        content.put(text: "<\(element)>")
        content.putEscaped(text.printable)
        content.put(text: "</\(element)>")
    }

    private mutating func put(facts: [String?]) {
        content.put("<p class=\"facts\">")
        for fact in facts.compactMap({ $0 }) {
            put("bdi", fact)
            content.put(" ")
        }
        content.put("</p>\n")
    }

    private mutating func put(summary: String?) {
        for line in summary?.split(whereSeparator: \.isNewline) ?? [] {
            content.put("<p dir=\"auto\">")
            content.putEscaped(String(line).printable)
            content.put("</p>\n")
        }
    }

    private mutating func put(links: [(text: String, page: String)]) {
        content.put("<p class=\"version-links\">")
        for link in links {
            content.put("<a")
            content.putAttribute("href", addresses.address(of: link.page, from: route.output))
            content.put(">")
            content.putEscaped(link.text)
            content.put("</a> ")
        }
        content.put("</p>\n")
    }
}

extension CustomerChanges.Words {
    package init(_ vocabulary: Vocabulary) {
        self.init()
        added = vocabulary[.added]
        removed = vocabulary[.removed]
        moved = vocabulary[.movedHere]
        renumbered = vocabulary[.renumbered]
        linkChanged = vocabulary[.linkChanged]
        formatChanged = vocabulary[.formatChanged]
    }
}
