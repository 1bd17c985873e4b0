/// A site's `versions.json`: each notice that has an archive, with its versions.
///
///     let terms = try JSONDecoder().decode(SiteVersions.self, from: data)["terms.md"]
///     if let review = terms?.review(accepted: storedID, on: today), review.mustAccept { show(review.summaries) }
public struct SiteVersions: Sendable, Hashable, Decodable {
    package static let formatVersion = 1
    package static let fileName = "versions.json"

    /// The notices, in the order of their sources.
    public let notices: [NoticeHistory]

    private enum CodingKeys: String, CodingKey {
        case version, notices
    }

    /// Decodes the file. It throws if a later smallprint wrote it in a format that this one does not know.
    public init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        guard try container.decode(Int.self, forKey: .version) == Self.formatVersion else {
            throw DecodingError.dataCorruptedError(
                forKey: .version, in: container, debugDescription: "Only version 1 of versions.json can be read")
        }
        notices = try container.decode([NoticeHistory].self, forKey: .notices)
    }

    /// The notice with a source such as `terms.md`, or that had that source before it was renamed.
    public subscript(source: String) -> NoticeHistory? {
        notices.first { $0.source == source } ?? notices.first { $0.formerSources.contains(source) }
    }
}

/// One released version of a notice.
public struct NoticeVersion: Sendable, Hashable, Decodable {
    /// The date that it was released for, with `-2` and so on for later releases of that date. It never changes, so
    /// store this as what a user accepted.
    public let id: String
    /// The first day on which it applies.
    public let effective: CalendarDay
    /// When it was released, such as `2026-03-04T09:30:00Z`. It is `nil` for a version that has no record.
    public let released: String?
    /// The first day on which it no longer applied, if the notice was withdrawn while this was its version.
    public let withdrawnOn: CalendarDay?
    /// The notice's own version, such as `2.0`.
    public let version: String?
    /// What changed, in plain text.
    public let summary: String?
    /// Whether it needs a new acceptance. An editorial version does not.
    public let isMaterial: Bool
    /// The digest of its wording as it was released.
    public let wordingSHA256: String
    /// Its permanent address.
    public let url: String
    /// The address of the page that shows what changed. The first version has none.
    public let changesURL: String?

    private enum CodingKeys: String, CodingKey {
        case id, effective, released, withdrawnOn, version, summary, wordingSHA256, url
        case isMaterial = "material"
        case changesURL = "changes"
    }

    /// Orders versions as they take effect.
    var order: (CalendarDay, String, Int) {
        let (date, number) = Self.order(of: id)
        return (effective, date, number)
    }

    /// Orders ids by date, and then by release, so that `-10` comes after `-2`.
    package static func order(of id: String) -> (String, Int) {
        (String(id.prefix(10)), Int(id.dropFirst(11)) ?? 1)
    }
}

/// The versions of one notice.
public struct NoticeHistory: Sendable, Hashable, Decodable {
    /// What a user must do and be told.
    public struct Review: Sendable, Hashable {
        /// Whether they must accept the version in force.
        public let mustAccept: Bool
        /// The version in force. Its `id` is the one to store once they have accepted.
        public let inForce: NoticeVersion?
        /// The versions that have taken effect since the one they accepted, oldest first.
        public let changes: [NoticeVersion]

        /// The summaries of those versions, where they have one.
        public var summaries: [String] { changes.compactMap(\.summary) }
    }

    /// The notice's path in the content folder.
    public let source: String
    /// The address that shows the version in force.
    public let url: String
    /// Its versions, newest first.
    public let versions: [NoticeVersion]
    /// Whether the site no longer publishes the notice, and keeps only its archive.
    public let isWithdrawn: Bool
    /// The first day on which the notice no longer applies. It may be still to come.
    public var withdrawnOn: CalendarDay? { versions.first?.withdrawnOn }
    /// The paths that it had before it was renamed.
    public let formerSources: [String]

    private enum CodingKeys: String, CodingKey {
        case source, url, versions, withdrawn, formerSources
    }

    /// Decodes one entry of `notices`.
    public init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        source = try container.decode(String.self, forKey: .source)
        url = try container.decode(String.self, forKey: .url)
        versions = try container.decode([NoticeVersion].self, forKey: .versions)
            .sorted { $0.order > $1.order }
        isWithdrawn = try container.decodeIfPresent(Bool.self, forKey: .withdrawn) ?? false
        formerSources = try container.decodeIfPresent([String].self, forKey: .formerSources) ?? []
    }

    /// The version that applies on a day. It goes by the dates, so a file that was fetched earlier still gives the
    /// right one. A notice has none from the day of its withdrawal, or at all if that day was never recorded.
    public func version(inForceOn day: CalendarDay) -> NoticeVersion? {
        guard !isWithdrawn || withdrawnOn != nil, let latest = versions.first(where: { $0.effective <= day }) else {
            return nil
        }
        return latest.withdrawnOn.map { $0 <= day } == true ? nil : latest
    }

    /// Whether a user must accept again on a day, and what has changed since they last did.
    ///
    /// A material version in between counts, even when the newest is editorial.
    ///
    /// - Parameters:
    ///   - id: The id of the version that they accepted, or `nil` if they never have. An id that the archive lacks,
    ///     such as that of an upcoming version that was withdrawn, is no acceptance of any other.
    ///   - day: The day in question, usually today.
    /// - Returns: The answer, with the versions to tell them about.
    public func review(accepted id: String?, on day: CalendarDay) -> Review {
        guard let inForce = version(inForceOn: day) else { return Review(mustAccept: false, inForce: nil, changes: []) }
        guard let id else { return Review(mustAccept: true, inForce: inForce, changes: []) }
        let accepted = versions.firstIndex { $0.id == id }
        let later =
            accepted.map { Array(versions[..<$0]) }
            ?? versions.filter { NoticeVersion.order(of: $0.id) > NoticeVersion.order(of: id) }
        let changes = later.filter { $0.effective <= day }
        let mustAccept = changes.contains(where: \.isMaterial) || accepted == nil
        return Review(mustAccept: mustAccept, inForce: inForce, changes: changes.reversed())
    }
}
