import NoticeConversion
import NoticeHTML
import NoticeText
import SiteContent
import SiteSettings
import SystemAccess

/// Reads released versions back as notices. No variable, partial or reading option of the site touches them.
package struct VersionReader {
    typealias Reading = (source: NoticeSource, conversion: Conversion)

    private let plan: SitePlan
    private let reservedAnchors: Set<String>
    private var reader: ContentReader
    /// A version is read for its own page, and at once again for the next one's page of changes.
    private var latest: (file: String, reading: Reading)?
    private let shown: ShownVersions

    package init(_ inputs: SiteInputs) {
        plan = inputs.plan
        shown = inputs.shownVersions
        reservedAnchors = inputs.layout.templates.reservedAnchors
        reader = ContentReader(inputs.content)
    }

    /// The wording of a version, with its links as `page` would have them. Files keep their old addresses.
    package mutating func document(of version: FrozenVersion, seenFrom page: String) throws(Diagnostic) -> Document {
        try read(version).conversion.document.relinked { [plan] in plan.moving($0, from: version.page, to: page) }
    }

    /// A version as the notice at `planned`. `file` gives the address in the site of each file that it froze. The
    /// notice's clauses are still to be settled.
    package mutating func notice(
        of version: FrozenVersion, as planned: PlannedNotice, frontMatter: DataNode? = nil, file: (String) -> String
    ) throws(Diagnostic) -> Notice {
        let (source, conversion) = try read(version)
        var notice = Notice(
            planned, source: source,
            conversion: relinking(conversion, of: version, on: planned.route.output, file: file),
            siteLanguage: nil, reservedAnchors: reservedAnchors, release: version)
        notice.frontMatter = source.frontMatter.values?.released(over: frontMatter, effective: version.effective)
        return notice
    }

    /// A copy of a version's file that has been corrected, as the source of `planned`. It keeps the version's files.
    package mutating func notice(correcting version: FrozenVersion, with copy: NoticeSource, as planned: PlannedNotice)
        throws(Diagnostic) -> Notice
    {
        let conversion = try Self.conversion(
            of: copy, schemes: version.schemes, styles: plan.configuration.theme.sourceStyles,
            reservedAnchors: reservedAnchors)
        var notice = Notice(
            planned, source: copy, conversion: relinking(conversion, of: version, on: planned.route.output) { $0 },
            siteLanguage: version.language, reservedAnchors: reservedAnchors)
        for path in version.files.keys { notice.embeddedImages[path] = try file(path, of: version) }
        return notice
    }

    /// The bytes of a file that a version froze.
    package mutating func file(_ path: String, of version: FrozenVersion) throws(Diagnostic) -> [UInt8] {
        try file(at: Route(asset: path, from: version.storedFile(path)), hash: version.files[path])
    }

    mutating func file(at stored: Route, hash: String?) throws(Diagnostic) -> [UInt8] {
        if let bytes = try? reader.read(stored), SHA256.hex(of: bytes) == hash { return bytes }
        let message =
            "a released version links to this file, and it is missing or was changed; restore it, as with 'git checkout'"
        throw Diagnostic(.error, .editedVersion, message, file: stored.source)
    }

    /// Reads the HTML of a version as the archive does, whether or not it has been written yet.
    package static func conversion(
        of source: NoticeSource, schemes: [String], styles: Theme.SourceStyles, reservedAnchors: Set<String> = []
    ) throws(Diagnostic) -> Conversion {
        var surroundings = Surroundings()
        surroundings.firstLine = source.frontMatter.bodyLine
        surroundings.reservedAnchors = reservedAnchors
        surroundings.isOwnOutput = true
        let options = ReadingOptions(appSchemes: Set(schemes), hiddenText: .keep, sourceStyles: styles)
        return try source.withBody { body throws(Diagnostic) in
            try HTMLReader(options: options).read(body, in: surroundings)
        }
    }

    private mutating func read(_ version: FrozenVersion) throws(Diagnostic) -> Reading {
        if let latest, latest.file == version.file { return latest.reading }
        if let kept = shown[version.file] { return kept }
        do throws(Diagnostic) {
            let source = try NoticeSource(frozen: reader.read(Route(asset: version.file, from: version.file)))
            var conversion = try Self.conversion(
                of: source, schemes: version.schemes, styles: plan.configuration.theme.sourceStyles,
                reservedAnchors: reservedAnchors)
            guard SHA256.hex(of: Wording.digestInput(of: conversion.lines)) == version.wordingSHA256 else {
                let message =
                    "this version no longer reads as it did when it was released; restore it, or build with the smallprint that released it"
                throw Diagnostic(.error, .editedVersion, message)
            }
            // What there was to warn of was said when it was released.
            conversion.diagnostics = []
            latest = (version.file, (source, conversion))
            shown.keep((source, conversion), of: version.file)
            return (source, conversion)
        } catch {
            throw error.naming(version.file)
        }
    }

    private func relinking(_ read: Conversion, of version: FrozenVersion, on page: String, file: (String) -> String)
        -> Conversion
    {
        func relink(_ destination: Destination) -> Destination {
            let (written, suffix) = destination.address.splittingAddress()
            if let path = version.fullAddresses[written], version.files[path] != nil, file(path) != path {
                let address = plan.addresses.canonical(file(path)) ?? plan.addresses.address(of: file(path), from: page)
                return Destination(address + suffix) ?? destination
            }
            guard destination.kind == .relative else { return destination }
            let path = (version.page.parentPath + "/" + written.percentDecoded).removingDotSegments().path
            guard version.files[path] != nil else { return plan.moving(destination, from: version.page, to: page) }
            return Destination(plan.addresses.address(of: file(path), from: page) + suffix) ?? destination
        }
        var conversion = read
        for index in conversion.links.indices {
            conversion.links[index].destination = relink(conversion.links[index].destination)
        }
        if conversion.links != read.links { conversion.document = read.document.relinked(by: relink) }
        return conversion
    }
}
