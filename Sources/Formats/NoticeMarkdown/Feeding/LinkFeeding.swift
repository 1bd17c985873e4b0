import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// Links and images.
extension TreeFeeder {
    mutating func openLink(_ node: CMarkNode) {
        let label = node.firstChild?.literal ?? source.part(0..<0)
        let isAutolink =
            !label.isEmpty && node.url.has(label, at: node.url.count - label.count) && cursor.isAtAutolink(label)
        let offset = cursor.pass(bracket: UInt8(ascii: isAutolink ? "<" : "["))
        builder.startTag(.a, attributes: [(.href, address(of: node))] + title(of: node), at: offset)
        if label.count == 9, label.string == "AUTOTITLE" {
            findings.add(
                .templateTag, at: offset,
                "'AUTOTITLE' is published as the link's text; replace it with the title of the page that it leads to")
        }
        openLinks.append(isAutolink)
        literalDepth += 1
    }

    mutating func closeLink(_ node: CMarkNode) {
        builder.endTag(.a)
        literalDepth = max(0, literalDepth - 1)
        if openLinks.popLast() == false { passEnd(of: node) }
    }

    mutating func feedImage(_ node: CMarkNode) {
        let offset = max(0, cursor.pass(bracket: UInt8(ascii: "[")) - 1)
        var description: [UInt8] = []
        node.walk { inner in
            description += inner.kind == .softBreak || inner.kind == .lineBreak ? [.space] : Array(inner.literal)
            return true
        }
        let text = description.withBytes { description in
            cursor.passBrackets(in: description)
            return masks.string(description)
        }
        builder.startTag(.img, attributes: [(.src, address(of: node)), (.alt, text)], at: offset)
        passEnd(of: node)
    }

    private mutating func address(of node: CMarkNode) -> String {
        let written = masks.string(node.url)
        guard written.utf8.first == UInt8(ascii: "{"), let tag = written.withBytes(PageTag.init) else { return written }
        return (findPage?(tag.path) ?? tag.path) + String(decoding: written.utf8.dropFirst(tag.length), as: UTF8.self)
    }

    private mutating func passEnd(of node: CMarkNode) {
        let isReference = cursor.passLinkEnd(url: node.url, title: node.title)
        if isReference, masks.longestDefinition > 0 { referenceBytes += node.url.count + node.title.count }
    }

    private mutating func title(of node: CMarkNode) -> [(AttributeName, String)] {
        node.title.isEmpty ? [] : [(.title, masks.string(node.title))]
    }
}
