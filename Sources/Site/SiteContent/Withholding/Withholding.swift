import NoticeText
import SiteSettings
import TextScanning

/// Why a file of the content stays out of the site.
///
/// A page that stays back by mistake can be published a minute later, but one that was published by mistake has been
/// seen. So any plain sign is enough.
package struct Withholding: Sendable {
    /// It continues "kept back, because".
    package let reason: String
    /// Whether `--drafts` shows the file. It shows unfinished work, but nothing that is private.
    package let isDraft: Bool
    /// What publishes the file, if `draft: false` does not.
    var remedy: String?
    var position: SourcePosition?

    static let mayHoldSecrets = Withholding(
        reason: "files of this name often hold passwords or old text", isDraft: false)

    /// An image or PDF that no published page needs.
    package static func usedOnly(by user: String) -> Withholding {
        Withholding(reason: "only \(user) uses it", isDraft: true)
    }

    /// What a build says of the file. `hasRelease` is whether the site goes on showing a released version of it.
    package func note(about source: String, configuration: SiteConfiguration, hasRelease: Bool = false) -> Diagnostic {
        let hasFrontMatter = ["md", "markdown"].contains(source.pathExtension) && !source.hasPrefix("_")
        let clearing =
            hasFrontMatter
            ? "write 'draft: false' in its front matter"
            : configuration.advice(toSet: "front_matter: {draft: false}", for: source)
        let outcome = hasRelease ? "only its released wording is published" : "kept back"
        return Diagnostic(
            .note, .keptBack, "\(outcome), because \(reason); to publish it, \(remedy ?? clearing)", file: source,
            at: position)
    }
}

extension Withholding {
    /// The words of Dropbox, Nextcloud, ownCloud, Syncthing, Seafile, Google Drive, pCloud and Synology Drive.
    private static let conflictMarks = [
        "conflicted copy", "conflicting copy", "case conflict", "sync-conflict", "sync conflict", "_conflict-20",
        "sfconflict", "[conflict", "(conflict)", "(conflicted", "(conflict 20", "_conflict.", "konflikt stehende kopie",
        "konfliktkopie", "copie en conflit", "copia en conflicto", "copia in conflitto", "cópia em conflito",
        "conflicterende kopie", "競合コピー", "冲突副本",
    ]

    /// Judges a path by its names alone.
    init?(ofFileNamed path: String) {
        guard path.withBytes(Self.mayHaveSign) else { return nil }
        for part in path.pathAndParents.reversed() where !part.isEmpty {
            let name = part.lastPathPart
            let subject = part == path ? "its name" : "the name of the folder \(part.quoted(limit: 100))"
            if Self.isConflictedCopy(name) {
                self.init(reason: "\(subject) is that of a conflicted copy", isDraft: false)
                remedy = "merge it into the file that it is a copy of"
                return
            }
            if name.withBytes(Self.hasWordDraft) {
                self.init(reason: "\(subject) has the word 'draft'", isDraft: true)
                return
            }
        }
        return nil
    }

    /// Few paths pass this, which keeps a large site quick.
    private static func mayHaveSign(_ path: Bytes) -> Bool {
        let parts: [StaticString] = [
            "draft", "conf", "konf", "-desktop-", "-laptop-", "_backup_", "_base_", "_local_", "_remote_",
        ]
        return !path.isASCII
            || path.indices.contains { index in
                path[index].lowercased.isOne(of: "dck-_") && parts.contains { path.has($0, at: index) }
            }
    }

    /// A word also ends where a capital follows a small letter, as in `TermsDraft`.
    private static func hasWordDraft(_ name: Bytes) -> Bool {
        func isEdge(_ index: Int) -> Bool {
            let (before, after) = (name.at(index - 1), name.at(index))
            return !before.isLetter || !after.isLetter || (before == before.lowercased && after != after.lowercased)
        }
        return name.indices.contains { start in
            name.has("draft", at: start) && isEdge(start)
                && (isEdge(start + 5) || (name.has("s", at: start + 5) && isEdge(start + 6)))
        }
    }

    private static func isConflictedCopy(_ name: String) -> Bool {
        let folded = name.folded
        if conflictMarks.contains(where: { mark in
            folded.withBytes { text in mark.withBytes { text.index(of: $0) != nil } }
        }) {
            return true
        }
        // OneDrive adds the name of the computer, and git's merge tools add a role and a process id.
        return name.withBytes { name in
            let marks: [StaticString] = ["-DESKTOP-", "-LAPTOP-", "_BACKUP_", "_BASE_", "_LOCAL_", "_REMOTE_"]
            return marks.contains { mark in
                guard let start = name.index(of: mark).map({ $0 + mark.utf8CodeUnitCount }) else { return false }
                return name.part(start..<name.skip(from: start, while: \.isAlphanumeric)).contains(where: \.isDigit)
                    || name.skip(from: start) { $0.isLetter && $0 != $0.lowercased } >= start + 7
            }
        }
    }
}

extension SiteConfiguration {
    /// Whether a rule under `files` gives a file `draft: false`, which is how one without front matter is cleared.
    package func clears(_ path: String) -> Bool {
        settings(for: path).frontMatter.contains { $0.name == "draft" && $0.value.flag == false }
    }
}
