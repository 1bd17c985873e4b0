import NoticeText
import SiteSettings
import SystemAccess

/// Gives each image inside a source a file of its own, beside the notice's page.
///
/// A file is named after its bytes, so its address changes when the image does, and at no other time.
struct EmbeddedImages {
    /// By their paths in the site.
    private(set) var files: [String: [UInt8]] = [:]
    private let notice: Route

    init(of notice: Route) {
        self.notice = notice
    }

    /// Returns the address of the image, as the notice's page must write it.
    mutating func add(_ bytes: [UInt8], fileExtension: String) -> Destination? {
        let path = "\(notice.name)-\(SHA256.hex(of: bytes).prefix(16)).\(fileExtension)"
        files[path] = bytes
        return Destination(path.address(from: notice.output.parentPath))
    }
}
