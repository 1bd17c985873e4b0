import NoticeText
import SiteSettings

/// The pages that need no template, no script and no other file of the site.
package struct PlainPage {
    private let vocabulary: Vocabulary
    private let addresses: SiteAddresses

    package init(_ vocabulary: Vocabulary, addresses: SiteAddresses) {
        self.vocabulary = vocabulary
        self.addresses = addresses
    }

    /// Sends the browser on, and has a link for one that does not follow.
    func redirect(at file: String, to targets: [IndexEntry]) -> [UInt8] {
        let links = targets.map { ($0.title.shortened(to: 200), addresses.address(of: $0.page, fromRedirect: file)) }
        guard targets.count == 1 else { return html(.moved, links: links) }
        // A leading `./` keeps a name that starts with an apostrophe from being read as quoted.
        let refresh = (links[0].1.hasPrefix("'") ? "./" : "") + links[0].1
        return html(.moved, links: links, refresh: refresh, canonical: addresses.canonical(targets[0].page))
    }

    /// Without such a page, some hosts answer every wrong address with the index. It is shown at any depth, so it can
    /// link to the index only by its full address.
    package var notFound: [UInt8] {
        html(.notFound, links: addresses.canonical(SiteFile.indexPage).map { [(vocabulary[.title], $0)] } ?? [])
    }

    private func html(
        _ heading: Vocabulary.Word, links: [(text: String, address: String)], refresh: String? = nil,
        canonical: String? = nil
    ) -> [UInt8] {
        var page: [UInt8] = []
        func put(_ before: StaticString, _ text: String?, _ after: StaticString) {
            guard let text else { return }
            page.put(before)
            page.putEscaped(text)
            page.put(after)
        }
        let language = vocabulary.isBorrowed ? nil : vocabulary.language
        put("<!DOCTYPE html>\n<html lang=\"", language?.description ?? "en", "\"")
        put(" dir=\"", (language?.direction ?? .leftToRight).rawValue, "\">\n<meta charset=\"utf-8\">\n")
        page.put("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n")
        page.put("<meta name=\"generator\" content=\"smallprint\">\n<meta name=\"robots\" content=\"noindex\">\n")
        put("<meta http-equiv=\"refresh\" content=\"0; url=", refresh, "\">\n")
        put("<link rel=\"canonical\" href=\"", canonical, "\">\n")
        put("<title>", vocabulary[heading], "</title>\n")
        page.put(
            "<style>:root { color-scheme: light dark; font: 17px/1.6 system-ui, sans-serif; margin: 2em; }</style>\n")
        page.put(text: heading == .notFound ? "<main id=\"not_found\">\n" : "<main>\n")
        put("<h1>", vocabulary[heading], "</h1>\n")
        for link in links {
            put("<p><a href=\"", link.address, "\">")
            put("", link.text, "</a></p>\n")
        }
        page.put("</main>\n</html>\n")
        return page
    }
}
