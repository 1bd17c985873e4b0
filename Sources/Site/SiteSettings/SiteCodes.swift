import LinkCheck
import Mustache
import NoticeChecks
import NoticeText
import NoticeTranslations
import PublishedSite

extension Diagnostic.Code {
    // The content.
    package static var invalidFrontMatter: Self { Self(rawValue: "invalid-front-matter") }
    package static var ambiguousFrontMatter: Self { Self(rawValue: "ambiguous-front-matter") }
    static var cutValue: Self { Self(rawValue: "cut-value") }
    package static var unpublishedFile: Self { Self(rawValue: "unpublished-file") }
    package static var keptBack: Self { Self(rawValue: "kept-back") }
    static var fileTooLarge: Self { Self(rawValue: "file-too-large") }
    package static var outputCollision: Self { Self(rawValue: "output-collision") }
    package static var noNotices: Self { Self(rawValue: "no-notices") }
    package static var invalidDate: Self { Self(rawValue: "invalid-date") }
    static var invalidRedirect: Self { Self(rawValue: "invalid-redirect") }

    // The archive.
    package static var editedVersion: Self { Self(rawValue: "edited-version") }
    package static var unreleasedChange: Self { Self(rawValue: "unreleased-change") }
    package static var missingVersion: Self { Self(rawValue: "missing-version") }
    package static var movedNotice: Self { Self(rawValue: "moved-notice") }
    package static var upcomingVersion: Self { Self(rawValue: "upcoming-version") }
    package static var citedClause: Self { Self(rawValue: "cited-clause") }
    package static var withdrawnNotice: Self { Self(rawValue: "withdrawn-notice") }
    package static var cannotRelease: Self { Self(rawValue: "cannot-release") }

    // Translations.
    package static var ambiguousLanguage: Self { Self(rawValue: "ambiguous-language") }
    package static var missingTranslation: Self { Self(rawValue: "missing-translation") }
    package static var outdatedTranslation: Self { Self(rawValue: "outdated-translation") }

    // The configuration and the folders.
    package static var invalidConfiguration: Self { Self(rawValue: "invalid-configuration") }
    static var lowContrast: Self { Self(rawValue: "low-contrast") }
    package static var unusedRule: Self { Self(rawValue: "unused-rule") }
    package static var unusedTemplate: Self { Self(rawValue: "unused-template") }
    package static var overlappingFolders: Self { Self(rawValue: "overlapping-folders") }
    package static var fileAccess: Self { Self(rawValue: "file-access") }

    // The output.
    package static var foreignFile: Self { Self(rawValue: "foreign-file") }
    package static var editedOutput: Self { Self(rawValue: "edited-output") }
    package static var typstMissing: Self { Self(rawValue: "typst-missing") }
    package static var missingGlyph: Self { Self(rawValue: "missing-glyph") }
    package static var pdfFailed: Self { Self(rawValue: "pdf-failed") }
    package static var staleSite: Self { Self(rawValue: "stale-site") }

    /// The codes that this module reports.
    package static let siteCodes: [Self] = [
        undecodable, keptBack, invalidFrontMatter, ambiguousFrontMatter, unsupportedFormat, unpublishedFile,
        fileTooLarge, outputCollision, noNotices, invalidConfiguration, unusedRule, invalidTemplate, unusedTemplate,
        overlappingFolders, fileAccess, foreignFile, editedOutput, staleSite, invalidDate, invalidRedirect,
        ambiguousLanguage, missingTranslation, outdatedTranslation, lowContrast, cutValue,
        editedVersion, unreleasedChange, withdrawnNotice, cannotRelease, missingVersion, movedNotice,
        upcomingVersion, citedClause, typstMissing, missingGlyph, pdfFailed,
    ]

    /// Every code that a build can report, and so that configuration can name.
    static var buildCodes: [Self] {
        siteCodes + conversionCodes + linkCheckCodes + translationCodes + Check.all.flatMap(\.codes)
    }

    /// Whether an error of this kind lies in how the build was set up, and not in a notice.
    package var preventsRunning: Bool {
        [.invalidConfiguration, .invalidTemplate, .overlappingFolders, .fileAccess, .foreignFile, .typstMissing]
            .contains(self)
            || Self.manifestCodes.contains(self)
    }
}
