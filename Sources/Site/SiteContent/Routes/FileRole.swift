import NoticeText
import SourceDecoding

/// What a file's name says should become of it.
package enum FileRole: Equatable {
    case notice(SourceSyntax)
    case asset
    /// A Word document that the configuration does not name.
    case unnamedDocx
    /// A word processor's file that cannot be read, with the remedy.
    case document(advice: String)
    /// Stylesheets, which are read but not published, and what editors and file browsers leave behind.
    case quiet
    case unknown

    /// A .docx is a notice only where the site asks for that, since it may be a draft that was lying in the folder.
    package init(name: String, takesDocx: Bool = false) {
        let suffix = name.pathExtension
        if name.utf8.last == UInt8(ascii: "~") || name.utf8.starts(with: "~$".utf8) {
            self = .quiet
        } else if Self.isForServers(name) || Self.isAsset(extension: suffix) {
            self = .asset
        } else if suffix == "docx", !takesDocx {
            self = .unnamedDocx
        } else if let syntax = SourceSyntax(extension: suffix) {
            self = .notice(syntax)
        } else if let advice = Self.exportAdvice(extension: suffix) {
            self = .document(advice: advice + ", and put the result here")
        } else {
            self = suffix == "css" || ["thumbs.db", "desktop.ini", "icon\r"].contains(name.folded) ? .quiet : .unknown
        }
    }

    /// SVG is left out because it can carry scripts.
    package static func isAsset(extension suffix: String) -> Bool {
        switch suffix {
        case "pdf", "png", "jpg", "jpeg", "gif", "webp", "avif", "bmp", "ico", "woff", "woff2", "ttf", "otf": true
        default: false
        }
    }

    /// Whether a release keeps a copy of this file of the site. A page leads on to others, and a file such as
    /// `security.txt` means something only at its own address.
    package static func canBeFrozen(_ path: String) -> Bool {
        let name = path.lastPathPart
        return !isForServers(name) && !name.hasPrefix(".")
            && !["html", "htm", "xhtml", "php"].contains(name.pathExtension)
    }

    /// The name of the page that a browser or Word would have saved beside a folder of this name.
    package static func page(owning folder: String) -> String? {
        let endings = [
            "_files", ".files", ".fld", "-dateien", "_fichiers", "_archivos", "_arquivos", "_ficheiros", "_file",
            "_bestanden", "-filer", "_pliki", "_soubory", "_tiedostot", "_elemei", "_dosyalar",
        ]
        let name = folder.folded
        return endings.first(where: name.hasSuffix).map { String(name.dropLast($0.count)) }
    }

    /// Whether a file of this name is one that a site may need as it is, and that only `_static` publishes so.
    static func isForHost(_ name: String) -> Bool {
        let name = name.folded
        return [".well-known", ".nojekyll", ".htaccess", "_redirects", "_headers", "bingsiteauth.xml"].contains(name)
            || ["svg", "pub", "asc", "gpg"].contains(name.pathExtension) && name.utf8.first?.isOne(of: "_.") == false
            || name.hasPrefix("google") && name.hasSuffix(".html") && name.utf8.count == 27
                && name.utf8.dropFirst(6).dropLast(5).allSatisfy { $0.hexValue != nil }
    }

    /// What git, file browsers and editors leave in a folder. Not even `_static` publishes it.
    package static func isClutter(_ name: String) -> Bool {
        [".git", ".gitkeep", ".ds_store", "thumbs.db", "desktop.ini", ".smallprint-work"].contains(name.folded)
            || name.hasPrefix("._") || name.hasPrefix("~$") || name.hasSuffix("~") || name.hasSuffix(".swp")
    }

    /// Whether a file or folder of `_static` is one that tools keep passwords and settings in. Of the names that start
    /// with a dot, hosts need only a few.
    static func mayHoldSecrets(_ name: String) -> Bool {
        let name = name.folded
        if name.hasPrefix(".") { return ![".well-known", ".nojekyll", ".htaccess", ".domains"].contains(name) }
        return ["env", "p12", "pfx", "jks", "keystore", "kdbx", "bak", "orig"].contains(name.pathExtension)
    }

    private static func isForServers(_ name: String) -> Bool {
        switch name.folded {
        case "robots.txt", "humans.txt", "security.txt", "ads.txt", "app-ads.txt", "llms.txt", "cname": true
        default: false
        }
    }

    private static func exportAdvice(extension suffix: String) -> String? {
        switch suffix {
        case "doc", "docm", "dotx": "save it from Word as a Word Document (.docx)"
        case "rtf", "rtfd": "open it in Word or TextEdit, and save it as a web page (.html)"
        case "pages": "choose File > Export To > Word in Pages"
        case "odt": "in LibreOffice, choose File > Save As > HTML Document"
        case "gdoc": "in Google Docs, choose File > Download > Web Page, and unpack the archive here"
        case "mht", "mhtml", "webarchive": "open it, and save it as a web page (.html) instead of a single-file archive"
        default: nil
        }
    }
}
