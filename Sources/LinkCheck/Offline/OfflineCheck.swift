import LinkManifest
import NoticeText

/// What the manifest alone says of a site's links. It touches neither disk nor network.
package struct OfflineCheck: Sendable {
    /// The broken links, in the order of the manifest.
    package private(set) var findings: [Finding] = []
    /// An error without a file for each entry of `required` that the site lacks.
    package private(set) var missingRequired: [Diagnostic] = []
    /// How many links into the site were followed.
    package private(set) var checkedCount = 0
    /// How many links to other sites were left unchecked.
    package private(set) var externalCount = 0

    /// Checks each link. `absent` names files that the manifest lists but the site has lost.
    package init(_ manifest: Manifest, absent: [String] = []) {
        var address = SiteAddress(baseURL: manifest.baseURL)
        var site = SiteIndex(manifest, absent: absent)
        for (number, page) in manifest.pages.enumerated() {
            for link in page.links {
                let target: SiteAddress.Target
                switch link.kind {
                case .email, .phone, .app: continue
                case .external where !address.knowsHost: target = .external
                case .external, .internal, .fragment, .asset: target = address.target(of: link.url, from: page.html)
                }
                if case .external = target { externalCount += 1 } else { checkedCount += 1 }
                if let fault = site.fault(in: target, fromPage: number) {
                    findings.append(Finding(fault, link: link, source: page.source))
                }
            }
        }
        missingRequired = manifest.rules.required.compactMap { site.fault(inRequired: $0, address: &address) }
    }
}

extension Finding {
    fileprivate init(_ fault: SiteIndex.Fault, link: Manifest.Link, source: String) {
        var code: Diagnostic.Code = link.kind == .asset || link.isImage ? .brokenAsset : .brokenLink
        var remedy = "correct or remove the link"
        var suggestion: String?
        let reason: String
        switch fault {
        case .noFile(let nearest):
            reason = code == .brokenAsset ? "the site has no such file" : "the site has no such page"
            suggestion = nearest
        case .outside(let nearest):
            (reason, remedy) = ("that is outside the site", "write the full https:// address of a page elsewhere")
            suggestion = nearest
        case .lost(let path):
            (reason, remedy) = ("\(path) is missing from the site folder", "run 'smallprint build'")
        case .noAnchor(let page, let nearest):
            (code, reason) = (.brokenFragment, "\(page ?? "this notice") has no such anchor")
            suggestion = nearest.map { "#" + $0 }
        }

        var message: [UInt8] = []
        message.reserveCapacity(256)
        message.put(link.isImage ? "the image " : "the link ")
        if !link.text.isEmpty, link.text != link.written {
            message.putQuoted(link.text, limit: 60)
            message.append(.space)
        }
        message.put("leads to ")
        message.putQuoted(link.written, limit: 300)
        message.put(", but ")
        message.put(text: reason)
        if let suggestion {
            message.put("; did you mean ")
            message.putQuoted(suggestion, limit: 300)
            message.put("?")
        } else {
            message.put("; ")
            message.put(text: remedy)
        }
        self.init(source: source, link: link, code: code, message: String(utf8: message), suggestion: suggestion)
    }
}

extension [UInt8] {
    /// `quoted(limit:)` counts characters, which is too slow to do for thousands of short strings.
    fileprivate mutating func putQuoted(_ text: String, limit: Int) {
        guard text.utf8.count <= limit else { return put(text: text.quoted(limit: limit)) }
        put("'")
        put(text: text)
        put("'")
    }
}
