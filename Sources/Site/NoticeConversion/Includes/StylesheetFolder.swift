import NoticeText
import SiteContent
import SourceDecoding
import SystemAccess

/// The stylesheets that notices link to in the content. Every thread has its own.
final class StylesheetFolder {
    private let content: Folder
    /// For each folder, its names by their folded form. Saved pages all link to stylesheets that are not there, and
    /// listing the folder for each would be quadratic.
    private var spellings: [String: [String: String]] = [:]
    private var missing: Set<String> = []
    private var diagnostics: [Diagnostic] = []

    init(content: Folder) {
        self.content = content
    }

    /// The UTF-8 of a stylesheet. A saved page keeps its emphasis and clause numbers in those.
    func stylesheet(at address: Destination, by rewriter: LinkRewriter) -> [UInt8]? {
        guard address.kind == .relative,
            let path = rewriter.sitePath(of: address.address.splittingAddress().path.percentDecoded),
            !missing.contains(path)
        else { return nil }
        guard let stored = content.status(path) == nil ? storedSpelling(of: path) : path,
            content.status(stored)?.kind == .file
        else {
            missing.insert(path)
            return nil
        }
        do {
            let bytes = try content.read(stored, limit: Limits.sourceBytes)
            // A stray byte in a comment must not cost the notice its emphasis.
            return (try? DecodedText(bytes).bytes) ?? Array(String(utf8: bytes).utf8)
        } catch {
            diagnostics.append(Diagnostic(error).naming(stored))
            return []
        }
    }

    /// The stylesheets since the last call that are there, but cannot be read. The files are relative to the content.
    func takeDiagnostics() -> [Diagnostic] {
        defer { diagnostics = [] }
        return diagnostics
    }

    /// The path as the disk spells it, which may be NFD for NFC, or another letter case if it was saved on Windows.
    private func storedSpelling(of path: String) -> String? {
        var stored = ""
        for part in path.utf8.split(separator: UInt8(ascii: "/")) {
            if spellings[stored] == nil {
                let names = ((try? content.list(stored)) ?? []).map { ($0.name.folded, $0.name) }
                spellings[stored] = Dictionary(names) { first, _ in first }
            }
            guard let name = spellings[stored]?[String(decoding: part, as: UTF8.self).folded] else { return nil }
            stored = FileSystem.join(stored, name)
        }
        return stored
    }
}
