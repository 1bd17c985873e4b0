import NoticeText
import PublishedSite
import SourceDecoding
import SystemAccess
import TextScanning

/// The `look` section: what a page has around its notice.
package struct Look: Sendable {
    /// A path in the content folder, and where the configuration gives it.
    package struct File: Sendable {
        package let path: String
        package let position: SourcePosition
    }

    package var logo: File?
    package var darkLogo: File?
    package var favicon: File?
    var stylesheet: File?
    /// The company's own site.
    package var home: Destination?
    package var footer: String?
    package var footerLinks: [(text: String, destination: Destination)] = []
    /// Whether each page links to the notices that stand beside it in the index.
    package var hasNavigation = false
}

extension SiteConfiguration {
    /// The UTF-8 of `look.stylesheet`, which every page carries after the theme's.
    package func extraStylesheet(in content: Folder) throws(Diagnostic) -> [UInt8] {
        guard let sheet = look.stylesheet else { return [] }
        let bytes: [UInt8]
        do {
            bytes = try content.read(sheet.path, limit: DataNode.maximumBytes)
        } catch {
            let message = "the stylesheet \(sheet.path.quoted(limit: 100)) cannot be read: \(error.cause.withRemedy)"
            throw Diagnostic(.error, .invalidConfiguration, message, file: file, at: sheet.position)
        }
        let path = FileSystem.join(content.path, sheet.path)
        do throws(Diagnostic) {
            let css = LineEnds.unix(try DecodedText(bytes).bytes)
            try Self.refuseRequests(in: css)
            return css.last == .lineFeed ? css : css + [.lineFeed]
        } catch {
            throw error.naming(path)
        }
    }

    /// The page's security policy would block these without a word, and the first would end its `<style>`.
    private static func refuseRequests(in css: [UInt8]) throws(Diagnostic) {
        try css.map(\.lowercased).withBytes { css throws(Diagnostic) in
            func refuse(_ message: String, at index: Int) -> Diagnostic {
                var finder = PositionFinder(css)
                return Diagnostic(.error, .invalidConfiguration, message, at: finder.position(at: index))
            }
            if let index = css.index(of: "</style") {
                throw refuse("a stylesheet cannot hold '</style'; remove it", at: index)
            }
            if let index = css.index(of: "@import") {
                throw refuse("pages load no other stylesheet; copy its rules in place of '@import'", at: index)
            }
            var start = 0
            while let index = css.index(of: "url(", from: start) {
                start = css.skip(from: index + 4) { $0.isSpace || $0.isOne(of: "\"'") }
                guard css.has("http", at: start) || css.has("//", at: start) else { continue }
                throw refuse("pages load nothing from elsewhere; put that file in the content folder", at: index)
            }
        }
    }
}
