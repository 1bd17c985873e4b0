import LinkCheck
import NoticeText

extension [Finding] {
    /// Says of each link to a draft that it is one. The manifest is published, and so does not know of drafts.
    func explaining(drafts: [Route], in inputs: SiteInputs) -> [Finding] {
        guard !drafts.isEmpty else { return self }
        let routes = RouteTable(drafts, formats: inputs.configuration.outputs)
        return map { finding in
            let rewriter = LinkRewriter(
                routes: routes, baseURL: inputs.configuration.baseURL, folder: finding.source.parentPath)
            guard finding.code == .brokenLink, finding.link.kind == .internal,
                rewriter.target(of: finding.link.url) != nil
            else { return finding }
            var explained = finding
            explained.explanation =
                "the link to \(finding.link.written.quoted(limit: 300)) leads to a draft, which is left out; remove "
                + "the link, or publish the draft"
            return explained
        }
    }
}
