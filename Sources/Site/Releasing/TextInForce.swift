import NoticeConversion
import NoticeSite
import NoticeText
import SiteContent
import SiteSettings

/// The version of a notice that applied on a day.
package struct TextInForce {
    /// It is `nil` after an error.
    package private(set) var found: (notice: Notice, configuration: SiteConfiguration)?
    package private(set) var report = BuildReport()

    /// Its links start from the notice's page, and those to files lead to the frozen ones.
    package init(of name: String, on day: CalendarDay, site: BuildOptions) {
        var found: (Notice, SiteConfiguration)?
        report = ArchiveSession.run(site, writes: false) { session throws(Diagnostic) in
            let archive = try session.archive(named: name)
            guard let index = archive.inForce(on: day) else {
                let reason =
                    archive.versions.last { $0.effective <= day }?.end.map { "the notice was withdrawn on \($0.day)" }
                    ?? archive.versions.first.map { "the first version is for \($0.effective)" }
                    ?? "every version was withdrawn"
                throw session.refusal(
                    "no version was in force on \(day), because \(reason); choose another day", about: archive.folder)
            }
            let version = archive.all[index]
            var reader = VersionReader(session.inputs)
            let route =
                archive.owner
                ?? Route(generated: version.page.removingPathExtension, from: version.source, style: .files)
            do throws(Diagnostic) {
                var notice = try reader.notice(of: version, as: PlannedNotice(version, at: route, placement: nil)) {
                    archive.address(ofFile: $0, in: index)
                }
                notice.settleClauses(among: nil, linkingBy: nil)
                notice.permanentPage = archive.route(ofVersion: index).output
                for path in version.files.keys {
                    notice.embeddedImages[archive.address(ofFile: path, in: index)] = try reader.file(path, of: version)
                }
                found = (notice, session.plan.configuration)
            } catch {
                session.log.add(inContent: [error])
            }
        }
        self.found = found
    }
}
