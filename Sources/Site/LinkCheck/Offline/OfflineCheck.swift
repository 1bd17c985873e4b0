import NoticeText
import PublishedSite

/// What the manifest says of a site's links. It opens no connection, and reads no file itself.
package struct OfflineCheck: Sendable {
    /// A link that only a request could check.
    struct Outgoing: Sendable {
        let page: Int
        let link: Int
        /// The full address of a link into the surrounding site.
        var url: String?
        var isIgnored = false
    }

    /// What is wrong with the links, in the order of the manifest and without regard to the configured levels.
    package private(set) var findings: [Finding] = []
    /// An error without a file for each entry of `required` that the site lacks.
    package private(set) var missingRequired: [Diagnostic] = []
    /// How many links into the site were followed.
    package private(set) var checkedCount = 0
    /// How many links lead out of the site.
    package private(set) var externalCount = 0
    private(set) var outgoing: [Outgoing] = []

    /// Checks each link.
    ///
    /// - Parameters:
    ///   - manifest: The site.
    ///   - absent: Files that the manifest lists but the site has lost.
    ///   - includingRefused: Whether to report refused links, of which a build's readers have already warned.
    ///   - wantsSuggestion: Asked of a link to a missing file, before looking for the one that was meant.
    ///   - read: Gives the bytes of an HTML file that is not a notice. Without them its fragments pass.
    package init(
        _ manifest: Manifest, absent: [String] = [], includingRefused: Bool = false,
        wantsSuggestion: (Manifest.Link) -> Bool = { _ in true }, read: @escaping (String) -> [UInt8]? = { _ in nil }
    ) {
        var address = SiteAddress(baseURL: manifest.baseURL)
        var site = SiteIndex(manifest, absent: absent, read: read)
        let rules = AddressRules(manifest)
        for (number, page) in manifest.pages.enumerated() {
            // The permanent page of a released version has the same links, and reports them.
            if page.release != nil, page.versionOf == nil { continue }
            let source = page.source
            let html = page.html
            let links = page.links
            for index in links.indices {
                let link = links[index]
                var place = Outgoing(page: number, link: index)
                if rules.ignores(link) {
                    place.isIgnored = true
                    if link.kind == .external { leave(place) }
                    continue
                }
                switch link.kind {
                case .app: continue
                case .email: add(ContactAddress.problem(ofEmail: link), link, in: source)
                case .phone: add(ContactAddress.problem(ofPhone: link), link, in: source)
                case .external where !rules.judge(web: link, report: { add($0, link, in: source) }): continue
                case .external where !address.knowsHost: leave(place)
                case .external, .internal, .fragment, .asset:
                    var target = address.target(of: link.url, from: html)
                    if link.kind == .external || manifest.hasBareAddresses { target = site.addingExtension(to: target) }
                    if case .external = target {
                        leave(place)
                    } else if rules.hasSitePaths, !site.has(target), let path = address.pathOnHost(of: target),
                        rules.isInSurroundingSite(path)
                    {
                        place.url = address.absolute(link.url, from: html)
                        if place.url == nil { externalCount += 1 } else { leave(place) }
                    } else {
                        checkedCount += 1
                        add(
                            site.fault(in: target, fromPage: number, suggests: { wantsSuggestion(link) }).map {
                                Problem($0, of: link)
                            }, link,
                            in: source)
                    }
                }
            }
            guard includingRefused else { continue }
            for link in page.refused.map(Manifest.Link.init(refused:)) where !rules.ignores(link) {
                add(AddressRules.refusal(of: link.written), link, in: source)
            }
        }
        missingRequired = manifest.rules.required.compactMap {
            site.fault(inRequired: $0, address: &address, isBare: manifest.hasBareAddresses)
        }
    }

    private mutating func add(_ problem: Problem?, _ link: Manifest.Link, in source: String) {
        if let problem { findings.append(Finding(problem, link: link, source: source)) }
    }

    private mutating func leave(_ link: Outgoing) {
        externalCount += 1
        outgoing.append(link)
    }
}

extension Manifest.Link {
    /// A refused link, which has no `url`.
    init(refused link: RefusedLink) {
        self.init(
            url: "", written: link.written, kind: .external, text: link.text, section: link.section,
            position: link.position, file: link.file)
    }
}

extension Problem {
    fileprivate init(_ fault: SiteIndex.Fault, of link: Manifest.Link) {
        let code: Diagnostic.Code = link.kind == .asset || link.isImage ? .brokenAsset : .brokenLink
        switch fault {
        case .noFile(let nearest):
            let reason = code == .brokenAsset ? "the site has no such file" : "the site has no such page"
            let withoutScheme =
                link.isImage || link.kind == .external ? nil : AddressRules.missingScheme(in: link.written)
            self = withoutScheme ?? Problem(unpublished: link, code: code) ?? Problem(code, reason, suggestion: nearest)
        case .outside(let nearest):
            let remedy = "write the full https:// address of a page elsewhere, or add its path to 'site_paths'"
            self.init(code, "that is outside the site", remedy: remedy, suggestion: nearest)
        case .lost(let path):
            self.init(code, "\(path) is missing from the site folder", remedy: "run 'smallprint build'")
        case .noAnchor(let page, let nearest):
            self.init(
                .brokenFragment, "\(page ?? "this notice") has no such anchor", suggestion: nearest.map { "#" + $0 })
        }
    }

    /// The fault of a link to a kind of file that no build publishes, whether or not the content has it.
    private init?(unpublished link: Manifest.Link, code: Diagnostic.Code) {
        let path = link.url.splittingAddress().path.lowercased()
        if path.hasSuffix(".svg") {
            self.init(
                code, "SVG can carry scripts and is published only from _static",
                remedy: "move it there, or export it as PNG")
        } else if [".doc", ".docx", ".odt", ".rtf", ".xls", ".xlsx"].contains(where: path.hasSuffix) {
            self.init(code, "that kind of file is not published", remedy: "export it as PDF, and link to that")
        } else {
            return nil
        }
    }
}
