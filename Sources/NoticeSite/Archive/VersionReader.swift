import NoticeHTML
import NoticeText
import SiteContent
import SystemAccess

/// Reads released versions back as notices. No variable, partial or reading option of the site touches them.
struct VersionReader {
    private let plan: SitePlan
    private let reservedAnchors: Set<String>
    private var reader: ContentReader
    /// A version is read for its own page, and at once again for the next one's page of changes.
    private var latest: (file: String, source: NoticeSource, conversion: Conversion)?

    init(_ plan: SitePlan, content: Folder, reservedAnchors: Set<String>) {
        self.plan = plan
        self.reservedAnchors = reservedAnchors
        reader = ContentReader(content)
    }

    /// The wording of a version, with its links as `page` would have them. Files keep their old addresses.
    mutating func document(of version: FrozenVersion, seenFrom page: String) throws(Diagnostic) -> Document {
        try read(version).conversion.document.relinked { moved($0, of: version, to: page) }
    }

    /// A version as the notice at `planned`. `file` gives the address in the site of each file that it froze.
    mutating func notice(
        of version: FrozenVersion, as planned: PlannedNotice, frontMatter: DataNode? = nil, file: (String) -> String
    ) throws(Diagnostic) -> Notice {
        var (source, conversion) = try read(version)
        let page = planned.route.output
        func relink(_ destination: Destination) -> Destination {
            guard destination.kind == .relative else { return destination }
            let (written, suffix) = destination.address.splittingAddress()
            let path = (version.page.parentPath + "/" + written.percentDecoded).removingDotSegments().path
            guard version.files[path] != nil else { return moved(destination, of: version, to: page) }
            return Destination(plan.addresses.address(of: file(path), from: page) + suffix) ?? destination
        }
        conversion.document = conversion.document.relinked(by: relink)
        for index in conversion.links.indices {
            conversion.links[index].destination = relink(conversion.links[index].destination)
        }
        var notice = Notice(
            planned, source: source, conversion: conversion, siteLanguage: plan.configuration.language,
            reservedAnchors: reservedAnchors, release: version)
        notice.frontMatter = source.frontMatter.values?.released(over: frontMatter)
        notice.settleClauses(among: nil, linkingBy: plan.configuration.linksReferences ? plan.addresses : nil)
        return notice
    }

    /// Reads the HTML of a version as the archive does, whether or not it has been written yet.
    static func conversion(
        of source: NoticeSource, schemes: [String], styles: Theme.SourceStyles, reservedAnchors: Set<String> = []
    ) throws(Diagnostic) -> Conversion {
        var surroundings = Surroundings()
        surroundings.firstLine = source.frontMatter.bodyLine
        surroundings.reservedAnchors = reservedAnchors
        surroundings.isOwnOutput = true
        let options = ReadingOptions(appSchemes: Set(schemes), hiddenText: .keep, sourceStyles: styles)
        var conversion = try source.withBody { body throws(Diagnostic) in
            try HTMLReader(options: options).read(body, in: surroundings)
        }
        // What there was to warn of was said when it was released.
        conversion.diagnostics = []
        return conversion
    }

    private mutating func read(_ version: FrozenVersion) throws(Diagnostic) -> (
        source: NoticeSource, conversion: Conversion
    ) {
        if let latest, latest.file == version.file { return (latest.source, latest.conversion) }
        do throws(Diagnostic) {
            let source = try NoticeSource(frozen: reader.read(Route(asset: version.file, from: version.file)))
            let conversion = try Self.conversion(
                of: source, schemes: version.schemes, styles: plan.configuration.theme.sourceStyles,
                reservedAnchors: reservedAnchors)
            guard SHA256.hex(of: Wording.digestInput(of: conversion.document)) == version.wordingSHA256 else {
                let message =
                    "this version no longer reads as it did when it was released; restore it, or build with the smallprint that released it"
                throw Diagnostic(.error, .editedVersion, message)
            }
            latest = (version.file, source, conversion)
            return (source, conversion)
        } catch {
            throw error.naming(version.file)
        }
    }

    /// Follows a link to where its notice is now, and gives the way there from another page.
    private func moved(_ destination: Destination, of version: FrozenVersion, to page: String) -> Destination {
        guard destination.kind == .relative else { return destination }
        let own = version.page.parentPath
        let folder = page.parentPath
        if let (file, suffix) = plan.rewriter(on: version.page).currentTarget(of: destination.address) {
            return Destination(plan.addresses.address(of: file, from: page) + suffix) ?? destination
        }
        // What leads out of the site stays as it was written, behind the way to the folder that it started from.
        guard destination.address.utf8.first?.isOne(of: "/?") == false else { return destination }
        return Destination((own.isEmpty ? "" : own + "/").address(from: folder) + destination.address) ?? destination
    }
}
