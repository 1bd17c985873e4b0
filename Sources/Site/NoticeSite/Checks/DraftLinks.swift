import LinkCheck
import NoticeText
import SiteContent

extension Finding {
    /// Says so if the link leads to a draft. The link check cannot, because the manifest is published and so does not
    /// list the drafts.
    package func explainingDraft(in plan: SitePlan) -> Finding {
        guard plan.drafts != nil, code == .brokenLink || code == .brokenAsset, link.kind != .external,
            plan.rewriter(on: plan.page(of: source)).draftTarget(of: link.url) != nil
        else { return self }
        var explained = self
        explained.explanation =
            "the link to \(link.written.quoted(limit: 300)) leads to a file that is kept back; remove the link, "
            + "or publish the file"
        return explained
    }
}
