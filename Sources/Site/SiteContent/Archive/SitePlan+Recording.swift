import NoticeText
import SiteSettings

extension SitePlan {
    /// The record of a notice with `entries` added, and before them whatever it has not been told yet: the versions of
    /// a folder that had no record, and a new source or address. It is `nil` if there is nothing to add.
    package func record(of notice: Route?, in archive: NoticeArchive?, adding entries: [RecordEntry], at now: Moment)
        -> ArchiveWriter.File?
    {
        var record = archive?.record ?? ArchiveRecord()
        let known = record.entries.count
        for version in archive?.all ?? [] where archive?.hasRecord == false {
            record.add(RecordEntry(.release, at: nil, [.id: version.id, .sha256: version.seal]))
        }
        if let notice, archive?.past.isRecorded != true || archive?.hasRecord == false {
            let place = RecordEntry.place(of: notice, style: configuration.urls)
            if !entries.contains(where: { $0.event == .release }) { record.add(RecordEntry(.move, at: now, place)) }
        }
        for entry in entries { record.add(entry) }
        guard record.entries.count > known, let folder = archive?.folder ?? notice.map(archiveFolder) else {
            return nil
        }
        return (folder + "/" + ArchiveRecord.fileName, record.bytes)
    }

    /// The folder of the content that has the versions of a notice, or will have them.
    package func archiveFolder(for notice: Route) -> String {
        archive(of: notice)?.folder ?? FrozenVersion.folder + "/" + notice.name
    }
}

extension RecordEntry {
    /// The values that say where a notice is.
    package static func place(of notice: Route, style: URLStyle) -> [Key: String?] {
        [.source: notice.source.precomposed, .page: notice.output, .urls: style.rawValue]
    }
}
