import NoticeText
import PublishedSite
import SiteContent
import SiteSettings

/// The archive as apps read it, and as the next build remembers it: `versions.json`.
package struct VersionList {
    let plan: SitePlan

    package init(plan: SitePlan) {
        self.plan = plan
    }

    package var json: [UInt8] {
        var json = JSONWriter()
        json.object { json in
            json.member("version", SiteVersions.formatVersion)
            json.objects("notices", plan.archives.sortedByBytes(of: \.source), layout: .lines) { json, archive in
                json.member("source", archive.source)
                json.member("url", address(archive.route ?? archive.historyRoute))
                json.member("current", archive.current.map { archive.versions[$0].id })
                json.member("upcoming", archive.upcoming.map { archive.versions[$0].id })
                json.member("history", address(archive.historyRoute))
                json.member("feed", plan.addresses.fullest(archive.feed))
                if archive.isWithdrawn { json.member("withdrawn", true) }
                json.member("withdrawnOn", ifPresent: archive.versions.last?.end?.day.description)
                let former = archive.past.sources.filter { $0 != archive.source }
                if !former.isEmpty { json.member("formerSources", former, layout: .oneLine) }
                json.member("pages", archive.past.pages, layout: .oneLine)
                json.member("urlStyles", archive.past.styles.map(\.rawValue), layout: .oneLine)
                json.objects("versions", Array(archive.versions.indices.reversed())) { put($1, of: archive, in: &$0) }
                let takenBack = Array(archive.all.indices.dropFirst(archive.versions.count).reversed())
                if !takenBack.isEmpty { json.objects("withdrawnVersions", takenBack) { put($1, of: archive, in: &$0) } }
            }
        }
        return json.finish()
    }

    private func put(_ index: Int, of archive: NoticeArchive, in json: inout JSONWriter) {
        let version = archive.all[index]
        json.member("id", version.id)
        json.member("effective", version.effective.description)
        json.member("released", version.released?.description)
        json.member("withdrawnOn", ifPresent: version.end?.day.description)
        json.member("version", version.version)
        json.member("summary", version.summary)
        json.member("material", version.isMaterial)
        json.member("wordingSHA256", version.wordingSHA256)
        json.member("url", address(archive.route(ofVersion: index)))
        json.member("changes", archive.changesRoute(of: index).map(address))
    }

    private func address(_ route: Route) -> String { plan.addresses.fullest(route.output) }
}
