import SystemAccess

/// The files that a site will have once a build has moved its new ones in, listed as in a manifest.
///
/// A build deletes the journals once its manifest is in place, so one that remains tells of a build that was cut short.
package struct Journal: Sendable {
    /// The folder of the site that holds the journals, and all else that a build has under way.
    package static let folder = ".smallprint-work"
    package static let namePrefix = "journal-"

    private let bytes: [UInt8]

    /// `files` gives the hash of each path.
    package init(listing files: [String: String], staticFiles: Set<String> = []) {
        var manifest = Manifest(files: files)
        manifest.staticFiles = staticFiles
        bytes = manifest.encoded()
    }

    /// Adds the journal beside any earlier ones.
    package func write(in site: Folder) throws(FileError) {
        try site.replace(Self.folder + "/" + Self.namePrefix + SHA256.hex(of: bytes), with: bytes)
    }

    /// Each journal that can be read.
    package static func all(in site: Folder) -> [Manifest] {
        ((try? site.list(folder)) ?? []).filter { $0.name.hasPrefix(namePrefix) }.compactMap {
            try? Manifest(in: site, named: folder + "/" + $0.name, .filesOnly)
        }
    }
}
