import NoticeText
import SiteContent

/// The list of pages for search engines, by the protocol of sitemaps.org.
enum Sitemap {
    /// Drafts and redirects are left out.
    static func bytes(indexes: [String], notices: [IndexEntry], addresses: SiteAddresses) -> [UInt8] {
        var xml: [UInt8] = []
        xml.put("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n")
        xml.put("<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n")
        func add(_ page: String, updated: CalendarDay?) {
            xml.put("<url><loc>")
            xml.putEscaped(addresses.fullest(page))
            xml.put("</loc>")
            if let updated { xml.put(text: "<lastmod>\(updated)</lastmod>") }
            xml.put("</url>\n")
        }
        for page in indexes { add(page, updated: nil) }
        for notice in notices where !notice.isDraft { add(notice.page, updated: notice.modified) }
        xml.put("</urlset>\n")
        return xml
    }
}
