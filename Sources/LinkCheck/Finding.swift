import LinkManifest
import NoticeText
import SystemAccess

extension Diagnostic.Code {
    package static let brokenLink = Self(rawValue: "broken-link")
    package static let brokenFragment = Self(rawValue: "broken-fragment")
    package static let brokenAsset = Self(rawValue: "broken-asset")
    package static let missingRequired = Self(rawValue: "missing-required")
    package static let missingScheme = Self(rawValue: "missing-scheme")
    package static let malformedAddress = Self(rawValue: "malformed-address")
    package static let insecureLink = Self(rawValue: "insecure-link")
    package static let misleadingLabel = Self(rawValue: "misleading-label")
    package static let forbiddenHost = Self(rawValue: "forbidden-host")
    package static let brokenExternal = Self(rawValue: "broken-external")
    package static let unverifiedLink = Self(rawValue: "unverified-link")
    package static let movedLink = Self(rawValue: "moved-link")
    package static let insecureRedirect = Self(rawValue: "insecure-redirect")
    package static let skippedLink = Self(rawValue: "skipped-link")
    package static let privateAddress = Self(rawValue: "private-address")
    package static let unwritableCache = Self(rawValue: "unwritable-cache")
    package static let noNetwork = Self(rawValue: "no-network")
    package static let missingFile = Self(rawValue: "missing-file")
    package static let changedFile = Self(rawValue: "changed-file")

    package static let linkCheckCodes: [Self] = [
        .brokenLink, .brokenFragment, .brokenAsset, .missingFile, .changedFile, .missingRequired, .missingScheme,
        .malformedAddress, .insecureLink, .misleadingLabel, .forbiddenHost, .brokenExternal, .unverifiedLink,
        .movedLink, .insecureRedirect, .skippedLink, .privateAddress, .unwritableCache, .noNetwork,
    ]

    /// The codes whose configured levels `LinkRules` should carry.
    package static let linkRuleCodes: [Self] = linkCheckCodes + [.linkRefused]

    private static let doubts: [Self] = [
        .insecureLink, .misleadingLabel, .unverifiedLink, .movedLink, .insecureRedirect, .privateAddress, .noNetwork,
    ]

    /// How much this matters in a check, unless configured. Only a link that is known not to work is an error.
    var usualSeverity: Diagnostic.Severity {
        self == .skippedLink ? .note : Self.doubts.contains(self) ? .warning : .error
    }
}

/// Something wrong with one link.
package struct Finding: Sendable, Equatable {
    /// The notice that has the link, relative to the content folder.
    package var source: String
    /// The link, with its position, section, text and address.
    package var link: Manifest.Link
    var problem: Problem
    /// Said in place of the problem.
    package var explanation: String?

    package var code: Diagnostic.Code { problem.code }
    /// What the author probably meant to write.
    package var suggestion: String? { problem.suggestion }
    /// What is wrong and what to do. It is worded on demand, since a build folds most findings away.
    package var message: String { explanation ?? problem.message(about: link) }
    /// The finding as a diagnostic in the file where the link was written, under `contentFolder`.
    package func diagnostic(_ severity: Diagnostic.Severity, contentFolder: String = "") -> Diagnostic {
        let message = link.file == nil ? message : "\(message) (included in \(source))"
        let file = FileSystem.join(contentFolder, link.file ?? source)
        return Diagnostic(severity, code, message, file: file, at: link.position)
    }
}
