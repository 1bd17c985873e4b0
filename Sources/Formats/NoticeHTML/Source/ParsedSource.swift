import HTMLParser
import NoticeBuilding
import NoticeText
import TextScanning

/// A source as a tree, whichever syntax it was typed in, with what parsing it found.
package struct ParsedSource {
    package var tree: HTMLTree
    package var findings: Findings
    package var syntax: Surroundings.Partial.Syntax
    /// The text nodes that hold the values of variables.
    var values: Set<NodeID> = []

    package init(tree: HTMLTree, findings: Findings, syntax: Surroundings.Partial.Syntax) {
        self.tree = tree
        self.findings = findings
        self.syntax = syntax
    }

    package init(html source: Bytes, in surroundings: Surroundings) throws(LimitReached) {
        try LimitReached.check(sourceSize: source.count)
        var findings = Findings()
        let blanked = surroundings.isOwnOutput ? nil : source.blankingTemplateComments(findings: &findings)
        let tree = if let blanked { try blanked.withBytes(Self.tree) } else { try Self.tree(of: source) }
        self.init(tree: tree, findings: findings, syntax: .html)
    }

    private static func tree(of source: Bytes) throws(LimitReached) -> HTMLTree {
        do {
            var options = HTMLTreeBuilder.Options(closesAnchorOnSelfClosingTag: true)
            options.readsCDATAInUnknownElements = true
            let start = source.part(0..<min(source.count, 1024))
            options.isXML = start.trimmed.has("<?xml") || start.index(of: "www.w3.org/1999/xhtml") != nil
            return try HTMLTreeBuilder.parse(source, options: options)
        } catch {
            throw LimitReached(error)
        }
    }
}
