import NoticeText
import SystemAccess
import TextScanning

/// What the `versions.json` of a built site says, for the next build and for `diff`.
package struct PublishedVersions: Sendable {
    package struct Version: Sendable {
        package var id = ""
        package var effective = ""
        package var wordingSHA256 = ""
        /// Whether its day had come when the site was built.
        package var hasApplied = false
    }

    package struct Notice: Sendable {
        package var source = ""
        package var isWithdrawn = false
        /// Newest first.
        package var versions: [Version] = []
        /// The ids of the versions that were withdrawn before they took effect.
        package var takenBack: [String] = []
        /// Every source, page and value of `urls` that it has had.
        package var sources: [String] = []
        package var pages: [String] = []
        package var styles: [String] = []
    }

    package private(set) var notices: [Notice] = []

    package init() {}

    /// A site without a readable list has no notices here. `base` is the address at which it is published.
    package init(in site: Folder, base: String? = nil) {
        guard let bytes = try? site.read(SiteVersions.fileName, limit: Manifest.sizeLimit) else { return }
        let read = try? JSONReader.read(bytes) { json throws(JSONError) -> [Notice] in
            var notices: [Notice] = []
            try json.beginObject()
            while let key = try json.nextKey() {
                guard case "notices" = key else {
                    try json.skipValue()
                    continue
                }
                notices = try json.array { json throws(JSONError) in try Notice(from: &json, base: base ?? "") }
            }
            return notices
        }
        notices = read ?? []
    }
}

extension PublishedVersions.Notice {
    fileprivate init(from json: inout JSONReader, base: String) throws(JSONError) {
        func strings(_ json: inout JSONReader) throws(JSONError) -> [String] {
            try json.array { json throws(JSONError) in try json.string() }
        }
        var current: String?
        var url = ""
        var history = ""
        try json.beginObject()
        while let key = try json.nextKey() {
            switch key {
            case "source": source = try json.string()
            case "url": url = try json.string()
            case "history": history = try json.string()
            case "current": current = try json.stringOrNull()
            case "withdrawn": isWithdrawn = try json.bool()
            case "formerSources": sources = try strings(&json)
            case "pages": pages = try strings(&json)
            case "urlStyles": styles = try strings(&json)
            case "versions": versions = try json.array(of: PublishedVersions.Version.init(from:))
            case "withdrawnVersions": takenBack = try json.array(of: PublishedVersions.Version.init(from:)).map(\.id)
            default: try json.skipValue()
            }
        }
        sources.append(source)
        let newestApplied = isWithdrawn ? 0 : versions.firstIndex { $0.id == current } ?? versions.count
        for index in versions.indices.dropFirst(newestApplied) { versions[index].hasApplied = true }
        // The two lists are optional, and the addresses then say how things stood at that build.
        if styles.isEmpty {
            styles = [history.hasSuffix("/") ? "directories" : history.hasSuffix(".html") ? "files" : "bare"]
        }
        if pages.isEmpty, !isWithdrawn, url.hasPrefix(base) {
            let path = String(url.dropFirst(base.count)).percentDecoded
            pages = [path.hasSuffix(".html") ? path : path + (path.hasSuffix("/") ? "index.html" : ".html")]
        }
        // A build writes to these paths, so they must be ones that it could have chosen itself.
        pages.removeAll { page in
            !Folder.staysInside(page) || !page.hasSuffix(".html") || ("/" + page).includes("/.") || page.includes(":")
        }
    }
}

extension PublishedVersions.Version {
    fileprivate init(from json: inout JSONReader) throws(JSONError) {
        try json.beginObject()
        while let key = try json.nextKey() {
            switch key {
            case "id": id = try json.string()
            case "effective": effective = try json.string()
            case "wordingSHA256": wordingSHA256 = try json.string()
            default: try json.skipValue()
            }
        }
    }
}
