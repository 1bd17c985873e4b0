/// What the readers report. `docs/diagnostics.md` explains each code.
extension Diagnostic.Code {
    /// A blank or a placeholder was never filled in.
    package static let unfinishedText = Self(rawValue: "unfinished-text")
    package static let limitExceeded = Self(rawValue: "limit-exceeded")
    package static let emptyNotice = Self(rawValue: "empty-notice")
    package static let textLost = Self(rawValue: "text-lost")
    package static let hiddenText = Self(rawValue: "hidden-text")
    package static let readingOrder = Self(rawValue: "reading-order")
    package static let wordsJoined = Self(rawValue: "words-joined")
    package static let unclosedMarkup = Self(rawValue: "unclosed-markup")
    package static let scriptRemoved = Self(rawValue: "script-removed")
    package static let embedRemoved = Self(rawValue: "embed-removed")
    package static let controlRemoved = Self(rawValue: "control-removed")
    package static let commentRemoved = Self(rawValue: "comment-removed")
    package static let trackedChanges = Self(rawValue: "tracked-changes")
    package static let mergeConflict = Self(rawValue: "merge-conflict")
    package static let doubtfulText = Self(rawValue: "doubtful-text")
    package static let linkRefused = Self(rawValue: "link-refused")
    package static let emptyLink = Self(rawValue: "empty-link")
    package static let remoteImage = Self(rawValue: "remote-image")
    package static let imageRemoved = Self(rawValue: "image-removed")
    package static let duplicateAnchor = Self(rawValue: "duplicate-anchor")
    package static let stylesheetUnread = Self(rawValue: "stylesheet-unread")
    package static let numberingUnknown = Self(rawValue: "numbering-unknown")
    package static let listNumbering = Self(rawValue: "list-numbering")
    package static let tableCells = Self(rawValue: "table-cells")
    package static let siteNavigation = Self(rawValue: "site-navigation")
    package static let selectorUnmatched = Self(rawValue: "selector-unmatched")
    package static let templateTag = Self(rawValue: "template-tag")
    package static let strayMarkup = Self(rawValue: "stray-markup")
    package static let unresolvedReference = Self(rawValue: "unresolved-reference")
    package static let maskedEmail = Self(rawValue: "masked-email")
    package static let unknownVariable = Self(rawValue: "unknown-variable")
    package static let includeFailed = Self(rawValue: "include-failed")
    package static let unreadableDocument = Self(rawValue: "unreadable-document")
    package static let headerRemoved = Self(rawValue: "header-removed")
    package static let staleField = Self(rawValue: "stale-field")
    package static let imageCropped = Self(rawValue: "image-cropped")

    package static let conversionCodes: [Self] = [
        .limitExceeded, .emptyNotice, .textLost, .hiddenText, .unclosedMarkup, .scriptRemoved, .embedRemoved,
        .controlRemoved, .commentRemoved, .trackedChanges, .linkRefused, .emptyLink, .remoteImage, .imageRemoved,
        .readingOrder, .wordsJoined, .mergeConflict, .doubtfulText,
        .duplicateAnchor, .stylesheetUnread, .numberingUnknown, .listNumbering, .tableCells, .siteNavigation,
        .selectorUnmatched, .templateTag, .strayMarkup, .unresolvedReference, .maskedEmail,
        .unknownVariable, .includeFailed, .unreadableDocument, .headerRemoved, .staleField, .imageCropped,
        .brokenCrossReference, .wrongCrossReference, .clauseSequence, .unknownClause,
    ]
}

extension Diagnostic {
    /// The part of a message about a tracked change that holds only where the work goes on.
    package static let readAsAccepted = ", and is read as if it had been"
}
