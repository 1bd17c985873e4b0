import NoticeText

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

    /// Only `check --external` reports these.
    package static let externalCodes: [Self] = [
        .brokenExternal, .unverifiedLink, .movedLink, .insecureRedirect, .skippedLink, .privateAddress,
        .unwritableCache, .noNetwork,
    ]

    package static let linkCheckCodes: [Self] =
        [
            .brokenLink, .brokenFragment, .brokenAsset, .missingFile, .changedFile, .missingRequired, .missingScheme,
            .malformedAddress, .insecureLink, .misleadingLabel, .forbiddenHost,
        ] + externalCodes

    /// The codes whose configured levels `LinkRules` should carry.
    package static let linkRuleCodes: [Self] = linkCheckCodes + [.linkRefused] + clauseCodes

    private static let doubts: [Self] =
        clauseCodes + [
            .insecureLink, .misleadingLabel, .unverifiedLink, .movedLink, .insecureRedirect, .privateAddress,
            .noNetwork,
        ]

    /// How much this matters in a check, unless configured. Only a link that is known not to work is an error.
    var usualSeverity: Diagnostic.Severity {
        self == .skippedLink ? .note : Self.doubts.contains(self) ? .warning : .error
    }
}
