import NoticeDocx
import NoticeText
import PublishedSite
import SystemAccess
import TextScanning

extension SiteComparison {
    /// Each notice of the report in full, with tracked changes. `old` and `new` are the sites that were compared.
    ///
    /// What is said about a notice stands in the header of its pages, so that the text is the wording alone.
    package func manuscripts(from old: BuiltPages, to new: BuiltPages) throws(Diagnostic) -> [Manuscript] {
        var manuscripts: [Manuscript] = []
        for notice in notices {
            var manuscript = Manuscript(
                from: try old.manuscript(of: notice.old), to: try new.manuscript(of: notice.new))
            let lead = "\(notice.page.html) “\(notice.page.title)”: \(notice.verdict)"
            manuscript.header = ([lead] + notice.details.map(\.phrase)).joined(separator: ". ")
            manuscripts.append(manuscript)
        }
        guard manuscripts.isEmpty else { return manuscripts }
        return [Manuscript(Document(blocks: [Block(.paragraph([Run(summary)]))]))]
    }
}

extension BuiltPages {
    /// A page that the site lacks gives an empty manuscript.
    fileprivate func manuscript(of page: Manifest.Page?) throws(Diagnostic) -> Manuscript {
        guard let page else { return Manuscript(Document()) }
        var document = try notice(of: page).document
        document.language = page.language.flatMap(LanguageTag.init)
        let files = manifest.linkedFiles(of: page)
        return Manuscript(document) { source in
            files[source.address.splittingAddress().path].flatMap {
                try? folder.read($0.path, limit: Limits.sourceBytes)
            }
        }
    }
}
