import NoticeText
import SiteSettings

/// The list of pages for search engines, by the protocol of sitemaps.org.
package enum Sitemap {
    /// Drafts and redirects are left out.
    package static func bytes(indexes: [String], notices: [IndexEntry], addresses: SiteAddresses) -> [UInt8] {
        var xml = XMLOutput(document: "urlset", ["xmlns": "http://www.sitemaps.org/schemas/sitemap/0.9"])
        xml.endLine()
        for (page, modified) in indexes.map({ ($0, nil) })
            + notices.filter({ !$0.isDraft }).map({ ($0.page, $0.modified) })
        {
            xml.open("url")
            xml.element("loc", addresses.fullest(page))
            if let modified { xml.element("lastmod", modified.description) }
            xml.close()
            xml.endLine()
        }
        return xml.finish() + [.lineFeed]
    }
}
