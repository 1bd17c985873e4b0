import NoticeText
import SiteSettings

/// One line of a notice's record: something that a command did.
package struct RecordEntry: Sendable {
    package enum Event: String, Sendable {
        /// The first line, which gives the format.
        case start
        case release, amend
        /// With an `id`, an upcoming version was taken back. Without one, the notice ends on the day `effective`.
        case withdraw
        /// The notice got another source or address.
        case move
    }

    /// They are written in this order.
    package enum Key: String, Sendable, CaseIterable {
        case format, id, effective, material, summary, source, page, urls
        /// The `effective` date in the source's front matter, which `--effective` may have overruled.
        case stated
        /// The id of the original's version that a translation translates.
        case translates
        /// The hash that seals the version's file.
        case sha256
    }

    package let event: Event
    /// It is `nil` for a version that was released before its folder had a record.
    package let time: Moment?
    package var values: [Key: String]
    /// The number that each `{{ clause }}` tag for another notice was given, by that notice's source and the anchor.
    package var citations: [String: String] = [:]

    package init(_ event: Event, at time: Moment?, _ values: [Key: String?]) {
        self.event = event
        self.time = time
        self.values = values.compactMapValues { $0 }
    }

    init?(_ node: DataNode) {
        guard let event = node["event"]?.text.flatMap(Event.init) else { return nil }
        let values = Key.allCases.map { ($0, node[$0.rawValue]?.text) }
        self.init(event, at: node["at"]?.text.flatMap(Moment.init), Dictionary(uniqueKeysWithValues: values))
        for entry in node["cites"]?.entries ?? [] { citations[entry.key] = entry.value.text }
    }

    var effective: CalendarDay? { values[.effective].flatMap(CalendarDay.init) }

    /// The members of its JSON object.
    var members: [String] {
        func member(_ key: String, _ value: String) -> String { "\(key.quotedForYAML): \(value.quotedForYAML)" }
        let cited = citations.sortedByBytes(of: \.key).map(member)
        return [time.map { member("at", $0.description) }, member("event", event.rawValue)].compactMap { $0 }
            + Key.allCases.compactMap { key in values[key].map { member(key.rawValue, $0) } }
            + (cited.isEmpty ? [] : ["\"cites\": {\(cited.joined(separator: ", "))}"])
    }
}
