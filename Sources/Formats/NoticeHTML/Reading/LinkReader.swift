import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Reads links and images.
struct LinkReader {
    private var emptyLinks: [(destination: Destination, offset: Int)] = []

    func open(_ cursor: inout TreeCursor, _ output: inout Transcript) {
        guard let written = cursor.value(.href)?.string else {
            if cursor.value(.class)?.keyword == ClassName.inactiveLink {
                cursor.element.link = output.links.store(Link(destination: nil))
            }
            return
        }
        // A link that a build put on a reference is no part of the wording, and the next build makes it afresh.
        guard cursor.value(.class)?.keyword != ClassName.addedLink else { return }
        output.generatedBytes += written.utf8.count >> 2
        let destination = destination(written.unwrappedGoogleRedirect ?? written, isImage: false, &cursor)
        if destination == nil {
            output.findings.addRefusal(ofLink: written, at: cursor.offset)
        } else if written.includes("/cdn-cgi/l/email-protection") {
            output.findings.add(
                .maskedEmail, at: cursor.offset,
                "the site this was saved from masked an e-mail address here; replace the link with a mailto: one")
        }
        let title = description(.title, &cursor).flatMap {
            $0.isEmpty || ($0.mentionsFilePath && !cursor.source.surroundings.isOwnOutput) ? nil : $0
        }
        // Markdown's bare `www.` address was written without the scheme that it has by now.
        let isBare =
            cursor.source.isMarkdown && written.hasPrefix("http://")
            && cursor.source.files.withSource(from: cursor.offset) { $0.has("www.") }
        let typed = isBare ? String(written.dropFirst("http://".count)) : written
        start(Link(destination: destination, title: title), written: typed, &cursor, &output)
        cursor.element.contentCountAtLink = output.contentCount
    }

    mutating func close(_ cursor: inout TreeCursor, _ output: inout Transcript) {
        guard cursor.element.contentCountAtLink == output.contentCount, cursor.element.style.isSeen,
            let link = cursor.element.link, let destination = output.links[Int(link)].destination,
            destination.kind != .fragment
        else { return }
        emptyLinks.append((destination, cursor.offset))
    }

    /// Exporters underline each link by hand, and links are the theme's to style. Only an author's `<u>` stays.
    static func dropUnderline(style: Style, _ cursor: inout TreeCursor) {
        guard cursor.element.link != nil, style.decoration.contains(.underline) || cursor.element.tag == .a else {
            return
        }
        let isInU = cursor.node.tag == .u || cursor.ancestors.suffix(16).contains { cursor.tree[$0.id].tag == .u }
        if cursor.head.isWordProcessorExport || !isInU { cursor.element.style.traits.remove(.underline) }
    }

    /// Exporters leave empty links beside the real ones, so only a destination that is gone altogether is reported.
    func reportEmptyLinks(_ output: inout Transcript) {
        guard !emptyLinks.isEmpty else { return }
        let missing = output.builder.links.missing(among: emptyLinks.map(\.destination))
        for (destination, offset) in emptyLinks where missing.contains(destination) {
            output.findings.add(
                .emptyLink, at: offset,
                "left out the link to \(destination.address.quoted(limit: 80)), which has no text; give it a label")
        }
    }

    func readImage(_ cursor: inout TreeCursor, _ output: inout Transcript) {
        let style = cursor.element.style
        // An image shows whatever the size and colour of the type, and one that loads late starts out transparent.
        let isSeen = style.isVisible && !cursor.parent.style.isConcealed
        guard isSeen || cursor.showsText else { return }
        func size(_ key: AttributeName) -> Int? {
            cursor.value(key)?.last == UInt8(ascii: "%") ? nil : cursor.integer(key).flatMap { $0 > 0 ? $0 : nil }
        }
        let written = cursor.value(.src)?.string ?? ""
        var text = description(.alt, &cursor) ?? ""
        if text.mentionsFilePath, !cursor.source.surroundings.isOwnOutput {
            output.findings.addPathInDescription(at: cursor.offset)
            text = ""
        }
        let source = destination(written, isImage: true, &cursor)
        if let source, source.kind == .relative {
            let image = Image(source: source, alternativeText: text, width: size(.width), height: size(.height))
            output.add(image, &cursor)
            return output.builder.links.add(image, written: written, at: cursor.offset)
        }
        if let source, source.kind == .web, size(.width) != 1 || size(.height) != 1 {
            output.findings.add(
                .remoteImage, at: cursor.offset,
                "the image \(written.quoted(limit: 80)) became a link, since pages load nothing from elsewhere; "
                    + "copy it into the content folder to show it")
            if cursor.element.link == nil { start(Link(destination: source), written: written, &cursor, &output) }
            if text.isEmpty {
                text = (cursor.element.link.flatMap { output.links[Int($0)].destination } ?? source).address
            }
        } else {
            output.findings.add(
                .imageRemoved, at: cursor.offset,
                "left out the image \(written.quoted(limit: 30)); to show it, save it as a file in the content folder")
        }
        output.builder.line.addEdge()
        output.add(text, &cursor)
        output.builder.line.addEdge()
    }

    private func start(_ link: Link, written: String, _ cursor: inout TreeCursor, _ output: inout Transcript) {
        output.builder.links.open(link, written: written, at: cursor.offset)
        cursor.element.link = output.links.store(link)
    }

    private func destination(_ written: String, isImage: Bool, _ cursor: inout TreeCursor) -> Destination? {
        guard !written.isLocalPath || cursor.source.surroundings.isOwnOutput,
            var destination = Destination(written, appSchemes: cursor.source.options.appSchemes)
        else { return nil }
        if let base = cursor.head.base { destination = Self.apply(base, to: destination) }
        if let base = cursor.source.options.baseURL { destination = destination.resolved(against: base) }
        guard destination.kind != .fragment, let resolve = cursor.source.surroundings.resolve else {
            return destination
        }
        return resolve(destination, isImage, cursor.source.files.file(at: cursor.offset))
    }

    /// Follows a destination from the page's `<base>`, which may itself be relative to the page.
    private static func apply(_ base: Destination, to destination: Destination) -> Destination {
        guard base.kind == .relative else { return destination.resolved(against: base) }
        guard destination.kind == .relative, !destination.address.hasPrefix("/") else { return destination }
        var path = base.address.splittingAddress().path
        if path == ".." || path.hasSuffix("/..") { path += "/" }
        let folder = path.lastIndex(of: "/").map { String(path[...$0]) } ?? ""
        let start = destination.address.hasPrefix("?") ? path : folder == "./" ? "" : folder
        return Destination(start + destination.address) ?? destination
    }

    /// An attribute that readers see, on one line. A parser knows no comments there, but authors type them.
    private func description(_ key: AttributeName, _ cursor: inout TreeCursor) -> String? {
        guard var rest = cursor.value(key) else { return nil }
        var text = ""
        while !cursor.source.surroundings.isOwnOutput, let start = rest.index(of: "<!--") {
            text += rest.part(0..<start).string
            rest = rest.part(from: rest.index(of: "-->", from: start).map { $0 + 3 } ?? rest.count)
        }
        return (text + rest.string).printable.withBytes(\.singleSpaced)
    }
}
