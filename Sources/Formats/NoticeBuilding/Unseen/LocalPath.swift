import NoticeText
import TextScanning

extension String {
    /// Whether this names a file on someone's computer or network, and so may give away accounts, clients and projects.
    package var isLocalPath: Bool {
        withBytes { whole in
            let text = whole.trimmed
            let isDrive = text.at(0).isLetter && text.at(1) == ":" && text.at(2).isOne(of: "\\/")
            if isDrive || text.has("\\\\") || text.has("file:") || text.has("smb:") || text.has("~/") { return true }
            guard text.at(0).isOne(of: "./\\") else { return false }
            // A link that Word has made relative climbs out of the document's folder first.
            let start = text.skip(from: 0) { $0.isOne(of: "./\\") }
            guard text.at(start).isOne(of: "UVADOh") else { return false }
            let parts = text.part(from: start).split { $0.isOne(of: "/\\") }.map { Bytes($0).string }
            guard parts.count > 1, !text.has("//"), !text.has("./") else { return false }
            return ["Users", "Volumes", "AppData", "Desktop", "Dropbox"].contains(parts[0])
                || parts[0].hasPrefix("OneDrive") || (text.has("/home/") && parts.count > 2 && endsLikeOfficeFile)
        }
    }

    /// Whether an image's description or a link's title is, or holds, the place that its file came from. Word fills
    /// that in unasked.
    package var mentionsFilePath: Bool {
        guard utf8.contains(where: { $0.isOne(of: "/\\:") }) else { return false }
        let words = words
        return words.contains(where: \.isLocalPath) || hasPrefix("cid:") || includes(" HD:")
            || (endsLikeImageFile && words.contains { $0.utf8.contains { $0.isOne(of: "/\\") } })
    }

    package var endsLikeImageFile: Bool {
        ends(in: ["png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff", "emf", "wmf", "svg", "webp", "heic"])
    }

    private var endsLikeOfficeFile: Bool { ends(in: ["doc", "docx", "odt", "xls", "xlsx", "ods", "pptx", "pdf"]) }

    private func ends(in extensions: [String]) -> Bool {
        let name = trimmed.lowercased()
        return extensions.contains { name.hasSuffix("." + $0) }
    }
}

extension Findings {
    package mutating func addPathInDescription(at offset: Int) {
        add(
            .hiddenText, .note, at: offset,
            "left out the description of an image, which is the name of a file; describe what the image shows")
    }
}
