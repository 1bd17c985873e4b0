import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// The signs by which word processors mark what HTML has no element for.
extension SourceTree {
    /// Whether the element is a reviewer's comment, or the mark in the text that points at one.
    func isReviewComment(_ node: NodeID) -> Bool {
        if firstClass(of: node, where: { $0.spells("msocomanchor") || $0.spells("msocomtxt") }) != nil { return true }
        if self[node].tag == .span { return firstClass(of: node) { $0.spells("comment-start") } != nil }
        if self[node].tag == .a { return isGoogleCommentLink(node, prefix: "#cmnt") }
        // Google Docs puts each comment in a div whose first paragraph opens with a link back to the text.
        guard self[node].tag == .div, case let paragraph = self[node].firstChild, paragraph != HTMLTree.none,
            case let link = self[paragraph].firstChild, link != HTMLTree.none
        else { return false }
        return self[link].tag == .a && isGoogleCommentLink(link, prefix: "#cmnt_ref")
    }

    private func isGoogleCommentLink(_ node: NodeID, prefix: StaticString) -> Bool {
        guard let address = value(.href, of: node), value(.id, of: node)?.has("cmnt") == true else { return false }
        return address.has(prefix) && address.at(prefix.utf8CodeUnitCount).isDigit
    }

    /// Whether an element holds no more than a page number and its leader, as in a table of contents.
    func isPageNumber(_ node: NodeID) -> Bool {
        var room = 200
        walk(from: node) { inner in
            let text = self[inner].kind == .text ? text(of: inner) : bytes.part(0..<0)
            room -= 1 + text.count
            if room >= 0,
                text.contains(where: { $0.isWordByte && !$0.isDigit && !$0.lowercased.isOne(of: "ivxl\u{A0}") })
            {
                room = -1
            }
            return room >= 0
        }
        return room >= 0
    }

    /// The list and level of a Google Docs list, whose class is such as `lst-kix_abc123-2`.
    func googleListPlace(of node: NodeID) -> ClausePlace? {
        guard let name = firstClass(of: node, where: { $0.has("lst-kix_") }),
            let dash = name.lastIndex(of: UInt8(ascii: "-")), let level = Int8(name.part(from: dash + 1).string)
        else { return nil }
        return ClausePlace(list: Int(truncatingIfNeeded: Stylesheet.key("-", name[..<dash])), level: Int(level))
    }

    /// The level of a paragraph that its author's program treats as a heading.
    func impliedHeadingLevel(of node: NodeID, isGoogleExport: Bool) -> Int? {
        if value(.role, of: node)?.spells("heading") == true {
            return min(max(integer(.ariaLevel, of: node) ?? 2, 1), 6)
        }
        guard self[node].tag == .p else { return nil }
        return firstClass(of: node) { $0.spells("msotitle") || (isGoogleExport && $0.spells("title")) }.map { _ in 1 }
    }
}

extension String {
    /// The address that the author typed, if this is the redirect that Google Docs wraps around it.
    var unwrappedGoogleRedirect: String? {
        withBytes { address in
            let parts = AddressParts(address)
            guard parts.isWeb, parts.host.spells("www.google.com"), parts.rest.has("/url?") else { return nil }
            let fields = parts.rest.part(from: 5).split(separator: UInt8(ascii: "&")).map { Bytes($0) }
            return (fields.first { $0.has("q=") }?.part(from: 2) ?? fields.first { $0.has("url=") }?.part(from: 4))
                .flatMap { $0.isEmpty ? nil : $0.string.percentDecoded }
        }
    }
}
