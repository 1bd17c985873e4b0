import NoticeText

extension Diagnostic.Code {
    package static let missingManifest = Self(rawValue: "missing-manifest")
    package static let unreadableManifest = Self(rawValue: "unreadable-manifest")
    package static let damagedManifest = Self(rawValue: "damaged-manifest")
    package static let newerManifest = Self(rawValue: "newer-manifest")

    package static let manifestCodes: [Self] = [
        .missingManifest, .unreadableManifest, .damagedManifest, .newerManifest,
    ]
}
