import NoticeText
import PublishedSite
import SystemAccess

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// The addresses that worked recently. Nothing else is kept, so a fault is never repeated without asking.
package struct SuccessCache: Sendable {
    package static let fileName = "smallprint-links.json"
    private static let version = 1

    private let now: Int
    private let allowsPrivate: Bool
    /// When each address worked, in seconds since 1970.
    private var times: [String: Int] = [:]

    /// Reads the cache in `folder`, if there is one that can be read.
    package init(in folder: String?, options: ExternalCheck.Options) {
        let bytes = folder.flatMap { try? FileSystem.read(FileSystem.join($0, Self.fileName), limit: 64 << 20) }
        self.init(
            decoding: bytes ?? [], now: time(nil), hours: options.limits.cacheHours,
            allowsPrivate: options.allowsPrivate)
    }

    init(decoding bytes: [UInt8] = [], now: Int, hours: Int, allowsPrivate: Bool = false) {
        self.now = now
        self.allowsPrivate = allowsPrivate
        var version = 0
        var wasPrivateAllowed = true
        var stored = [String: Int]()
        let whole: Void? = try? JSONReader.read(bytes) { json throws(JSONError) in
            try json.beginObject()
            while let key = try json.nextKey() {
                switch key {
                case "version": version = try json.integer()
                case "allowPrivate": wasPrivateAllowed = try json.bool()
                case "checked":
                    try json.beginObject()
                    while let url = try json.nextKey()?.string { stored[url] = try json.integer() }
                default: try json.skipValue()
                }
            }
        }
        // What worked under --allow-private may be out of bounds now.
        guard whole != nil, version == Self.version, allowsPrivate || !wasPrivateAllowed else { return }
        times = stored.filter { $0.value <= now && $0.value > now - hours * 3600 }
    }

    func contains(_ url: String) -> Bool { times[url] != nil }

    mutating func insert(_ url: String) { times[url] = now }

    package func write(to folder: String) throws(FileError) {
        try Folder(folder, creating: true).replace(Self.fileName, with: encoded())
    }

    func encoded() -> [UInt8] {
        var json = JSONWriter()
        json.object { json in
            json.member("version", Self.version)
            json.member("allowPrivate", allowsPrivate)
            json.key("checked")
            json.object { json in
                for (url, time) in times.sortedByBytes(of: \.key) {
                    json.key(text: url)
                    json.value(time)
                }
            }
        }
        return json.finish()
    }
}
