/// The names of the files that a build makes for the whole site.
package enum SiteFile {
    package static let indexPage = "index.html"
    package static let sitemap = "sitemap.xml"
    package static let errorPage = "404.html"
    package static let feed = "changes.xml"
}
