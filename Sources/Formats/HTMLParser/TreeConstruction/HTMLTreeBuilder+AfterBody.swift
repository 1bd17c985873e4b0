extension HTMLTreeBuilder {
    /// The modes after `</body>` and after `</html>`.
    mutating func afterBody(_ token: Token) {
        switch (token.kind, token.tag) {
        case (.text, _) where isAllSpace(token), (.startTag, .html): inBody(token)
        case (.comment, _): insertComment(token, in: mode == .afterBody ? open[1].node : HTMLTree.root)
        case (.doctype, _): break
        case (.endTag, .html): mode = .afterAfterBody
        default: reprocess(token, in: .inBody)
        }
    }

    mutating func inOrAfterFrameset(_ token: Token) {
        switch (token.kind, token.tag) {
        case (.text, _): insertSpaceOnly(token)
        case (.comment, _): insertComment(token, in: mode == .afterAfterFrameset ? HTMLTree.root : nil)
        case (.startTag, .html): inBody(token)
        case (.startTag, .noframes): inHead(token)
        case (.startTag, .frameset) where mode == .inFrameset: insert(token)
        case (.startTag, .frame) where mode == .inFrameset: insertEmpty(token)
        case (.endTag, .frameset) where mode == .inFrameset:
            open.pop()
            if open.current.tag != .frameset { mode = .afterFrameset }
        case (.endTag, .html) where mode == .afterFrameset: mode = .afterAfterFrameset
        default: break
        }
    }
}
