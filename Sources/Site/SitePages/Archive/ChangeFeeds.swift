import NoticeText
import SiteContent
import SiteSettings
import SystemAccess
import TextScanning

/// The Atom feeds of a site and of its notices: an entry for each release, moved date and withdrawal.
///
/// An entry is dated by when that was done. Validators refuse a date in the future, and some readers drop entries that
/// share one.
package struct ChangeFeeds {
    private struct Entry {
        let archive: Int
        let version: Int
        /// What the entry's id is made from.
        let name: String
        /// In seconds since 1970.
        var time: Int
        let news: String
        var summary: String?
    }

    private let plan: SitePlan
    /// Newest first.
    private var entries: [Entry] = []
    private var entriesByArchive: [Int: [Entry]] = [:]
    private var vocabularies: [LanguageTag?: Vocabulary] = [:]

    package init(_ plan: SitePlan, at now: Moment) {
        self.plan = plan
        var unrecorded: [CalendarDay: Int] = [:]
        for (number, archive) in plan.archives.enumerated() {
            for (index, version) in archive.all.enumerated() {
                // Without a record, the latest date that has come stands for the release.
                let dates = archive.all[...index].flatMap { [$0.effective, $0.updated ?? $0.effective] }
                let day = dates.filter { $0 <= now.day }.max() ?? now.day
                if version.released == nil { unrecorded[day, default: -1] += 1 }
                let guess = Moment(startOf: day).secondsSince1970 + unrecorded[day, default: 0]
                addEntries(of: index, in: number, releasedAt: version.released?.secondsSince1970 ?? guess)
            }
        }
        entries = entries.enumerated().sorted { ($0.element.time, $0.offset) > ($1.element.time, $1.offset) }.map(
            \.element)
        var latest = now.secondsSince1970
        for index in entries.indices {
            entries[index].time = min(entries[index].time, latest)
            latest = entries[index].time - 1
        }
        entriesByArchive = Dictionary(grouping: entries, by: \.archive)
    }

    /// The feed of the whole site.
    package var site: [UInt8] {
        let title = Vocabulary(plan.configuration.language, configuration: plan.configuration)[.title]
        let id = plan.configuration.baseURL?.canonical(SiteFile.feed) ?? Self.urn(for: title)
        return xml(entries, at: SiteFile.feed, id: id, title: title)
    }

    /// The feed of one of the plan's archives, to be published at `path`.
    package func feed(ofArchive number: Int, at path: String) -> [UInt8] {
        let archive = plan.archives[number]
        let first = archive.all.min {
            ($0.released?.description ?? "", $0.id) < ($1.released?.description ?? "", $1.id)
        }
        return xml(
            entriesByArchive[number] ?? [], at: path, id: Self.urn(for: "feed \(first?.seal ?? "")"),
            title: archive.all[archive.shown].title)
    }

    private mutating func addEntries(of index: Int, in number: Int, releasedAt time: Int) {
        let version = plan.archives[number].all[index]
        let vocabulary =
            vocabularies[version.language] ?? Vocabulary(version.language, configuration: plan.configuration)
        vocabularies[version.language] = vocabulary
        let dated = "\(vocabulary[.effective]) \(version.effective.written(in: vocabulary.dateLanguage))"
        func add(_ event: String, at time: Int, _ news: String, summary: String? = nil) {
            entries.append(
                Entry(
                    archive: number, version: index, name: version.seal + event, time: time, news: news,
                    summary: summary))
        }
        if let moment = version.takenBack {
            return add("taken back", at: moment.secondsSince1970, vocabulary[.neverInForce], summary: version.summary)
        }
        add("", at: time, dated, summary: version.summary)
        for (count, former) in version.formerDates.enumerated() {
            let sentence = vocabulary.sentence(.rescheduled, date: former.day, end: former.moved.day)
            add("moved \(count)", at: former.moved.secondsSince1970, dated, summary: sentence)
        }
        if let (day, recorded) = version.end, let recorded {
            let sentence = vocabulary.sentence(day > recorded.day ? .ending : .withdrawnOn, end: day)
            add("ends \(day)", at: recorded.secondsSince1970, sentence)
        }
    }

    private func xml(_ entries: [Entry], at path: String, id: String, title: String) -> [UInt8] {
        var xml = XMLOutput(document: "feed", ["xmlns": "http://www.w3.org/2005/Atom"])
        func link(_ relation: String, _ file: String) {
            let address = plan.addresses.canonical(file) ?? plan.addresses.address(of: file, from: path)
            xml.empty("link", ["rel": relation, "href": address])
        }
        func time(_ entry: Entry?) -> String { Moment(secondsSince1970: max(0, entry?.time ?? 0))?.description ?? "" }
        xml.endLine()
        xml.element("id", id)
        xml.element("title", title.printable)
        xml.element("updated", time(entries.first))
        xml.open("author")
        xml.element("name", (plan.configuration.title ?? title).printable)
        xml.close()
        link("self", path)
        xml.endLine()
        for entry in entries {
            let archive = plan.archives[entry.archive]
            let version = archive.all[entry.version]
            xml.open("entry", ["xml:lang": version.language?.description])
            xml.element("id", Self.urn(for: entry.name))
            xml.element("title", "\(version.title) – \(entry.news)".printable)
            xml.element("updated", time(entry))
            link("alternate", archive.route(ofVersion: entry.version).output)
            if let changes = archive.changesRoute(of: entry.version) { link("related", changes.output) }
            if let summary = entry.summary { xml.element("summary", summary.printable) }
            xml.close()
            xml.endLine()
        }
        return xml.finish() + [.lineFeed]
    }

    /// A UUID of version 8 that is made from a hash, and so survives a move of the site.
    private static func urn(for name: String) -> String {
        let hex = Array(SHA256.hex(of: Array(name.utf8)))
        func part(_ range: Range<Int>) -> String { String(hex[range]) }
        return "urn:uuid:\(part(0..<8))-\(part(8..<12))-8\(part(13..<16))-8\(part(17..<20))-\(part(20..<32))"
    }
}
