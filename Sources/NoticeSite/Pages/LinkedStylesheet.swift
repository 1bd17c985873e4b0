import NoticeText
import SystemAccess

extension Folder {
    /// The UTF-8 of a stylesheet in the content folder. A saved page keeps its emphasis and clause numbers in those.
    func stylesheet(at address: Destination, by rewriter: LinkRewriter) -> [UInt8]? {
        guard address.kind == .relative,
            let path = rewriter.sitePath(of: address.address.splittingAddress().path.percentDecoded),
            let bytes = try? read(storedSpelling(of: path), limit: Limits.sourceBytes)
        else { return nil }
        // A stray byte in a comment must not cost the notice its emphasis.
        return (try? DecodedText(bytes).bytes) ?? Array(String(utf8: bytes).utf8)
    }

    /// The path as the disk spells it, which may be NFD for NFC, or another letter case if it was saved on Windows.
    private func storedSpelling(of path: String) -> String {
        guard status(path) == nil else { return path }
        return path.split(separator: "/").reduce("") { parent, part in
            let wanted = String(part).folded
            return FileSystem.join(
                parent, (try? list(parent))?.first { $0.name.folded == wanted }?.name ?? String(part))
        }
    }
}
