import NoticeConversion
import NoticeDiff
import NoticeText
import SiteContent
import SystemAccess

/// How a notice, as it reads now, differs from a released version.
package struct ReleaseComparison {
    /// It is `nil` if the two have the same blocks.
    package let redline: Redline?
    /// The differences that a redline does not show, such as "the title".
    package var others: [String]

    package var isChanged: Bool { redline?.hasChanges == true || !others.isEmpty }

    /// `files` are the hashes of what the notice links to, by their paths in the site.
    package init(_ notice: Notice, files: [String: String], with version: FrozenVersion, reader: inout VersionReader)
        throws(Diagnostic)
    {
        let released = try reader.document(of: version, seenFrom: notice.route.output)
        let document = notice.conversion.document
        redline = released.blocks == document.blocks ? nil : Redline(from: released, to: document, keepsContext: false)
        var others = files.filter { version.files[$0.key, default: $0.value] != $0.value }.keys.sorted()
            .map { "the file \($0.quoted(limit: 200))" }
        if notice.title != version.title { others.append("the title") }
        if redline?.hasChanges == false {
            if Wording.digestInput(of: released) != Wording.digestInput(of: document) {
                others.append("how its text is encoded")
            }
            if Set(NoticeLines(released).anchorNames) != Set(NoticeLines(document).anchorNames) {
                others.append("its anchors")
            }
        }
        self.others = others
    }
}

extension Notice {
    /// The paths in the site of the assets that the notice links to or shows.
    func linkedAssets(by links: LinkRewriter) -> [String] {
        guard links.hasAssets else { return [] }
        return conversion.links.compactMap { links.file(at: $0.destination) }.filter(links.isAsset)
    }

    /// The bytes of each image and file of the site that the notice links to, by its path there.
    package func linkedFiles(in plan: SitePlan, reader: inout ContentReader) throws(Diagnostic) -> [String: [UInt8]] {
        var files = embeddedImages
        for path in linkedAssets(by: plan.rewriter(on: route.output)) where files[path] == nil {
            guard FileRole.canBeFrozen(path), let asset = plan.routes.asset(at: path) else { continue }
            files[path] = try reader.read(asset)
        }
        return files
    }
}
