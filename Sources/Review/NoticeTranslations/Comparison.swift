import NoticeDiff
import NoticeText

extension Diagnostic.Code {
    package static let translationFigures = Self(rawValue: "translation-figures")
    package static let translationGap = Self(rawValue: "translation-gap")
    package static let untranslatedText = Self(rawValue: "untranslated-text")
    package static let translationLinks = Self(rawValue: "translation-links")

    package static let translationCodes = [translationFigures, translationGap, untranslatedText, translationLinks]
}

/// A translation beside its original, with what differs between them. It needs no dictionary and no model.
package struct Comparison: Sendable {
    struct Finding: Sendable {
        /// An index into `spans`.
        let span: Int
        var diagnostic: Diagnostic
    }

    /// With differences in this share of its passages, a translation is of another text.
    private static let shareOfAnotherText = 0.25

    package let original: Edition
    package let translation: Edition
    /// The paired passages, in order. `old` is the original's.
    let spans: [Span]
    /// How many times as long the translation is.
    let ratio: Double
    /// Each difference, in order.
    private(set) var findings: [Finding] = []
    /// The one finding that stands for all of them, if the translation is wrong as a whole.
    private var verdict: Diagnostic?

    package init(_ translation: Edition, with original: Edition) {
        (self.original, self.translation) = (original, translation)
        let pairing = Pairing(original, translation)
        (spans, ratio) = (pairing.spans, pairing.ratio)
        let copied = untranslatedSpans
        if 2 * copied.reduce(0, { $0 + translation.length(of: spans[$1].new) })
            > translation.length(of: translation.passages.indices),
            let first = copied.first
        {
            findings = [
                finding(
                    .untranslatedText, at: first, about: translation.text(of: spans[first].new).shortened(to: 50),
                    "most of this notice is still in the language of the original, from \(original.place(of: spans[first].old.lowerBound)) on",
                    remedy: "translate it, or delete it so that readers get the original")
            ]
            return
        }
        let gaps = gapFindings
        let figures = FigureComparison(self).findings
        findings =
            gaps + figures + numberFindings + repeatedSentences + untranslatedFindings(copied)
            + linkFindings(beside: gaps + figures)
        findings.sort { $0.span < $1.span }
        let differing = findings.filter { [.translationGap, .translationFigures].contains($0.diagnostic.code) }
        let count = Set(differing.map(\.span)).count
        let extent = figures.count + spans.count { $0.old.isEmpty || $0.new.isEmpty }
        guard count >= 6, Double(extent) >= Self.shareOfAnotherText * Double(spans.count), let first = differing.first
        else { return }
        verdict = first.diagnostic
        verdict?.code = .translationGap
        verdict?.problem =
            "this seems to translate another version of '\(original.file)', since it differs in \(count) places. The first: "
            + first.diagnostic.problem
        verdict?.remedy = "have it translated anew; 'smallprint translations' shows every place"
    }

    var isWrongThroughout: Bool { verdict != nil }

    /// Their files are relative to the content folder.
    package var diagnostics: [Diagnostic] { verdict.map { [$0] } ?? findings.map(\.diagnostic) }

    /// The translation's passages for the line of the original's outline, or the place where they would stand.
    package func passages(forLine line: Int) -> Range<Int> {
        let passage = original.passages.partitioningIndex { $0.line >= line }
        let span = spans.partitioningIndex { $0.old.upperBound > passage }
        return span < spans.count ? spans[span].new : translation.passages.count..<translation.passages.count
    }

    /// A warning at the translation's place.
    func finding(_ code: Diagnostic.Code, at span: Int, about subject: String, _ problem: String, remedy: String)
        -> Finding
    {
        let passage =
            translation.passages.isEmpty
            ? nil : translation.passages[min(spans[span].new.lowerBound, translation.passages.count - 1)]
        var found = Diagnostic(
            .warning, code, "", about: subject, file: passage?.file ?? translation.file, at: passage?.position)
        (found.problem, found.remedy) = (problem, remedy)
        return Finding(span: span, diagnostic: found)
    }

    /// Links are compared as sets over the whole notice, since a translator may move one to another sentence.
    private func linkFindings(beside others: [Finding]) -> [Finding] {
        var seen = [original, translation].map { Set($0.passages.flatMap(\.links).map(\.key)) }
        let told = Set(others.map(\.span))
        return spans.indices.compactMap { index in
            let span = spans[index]
            // Markdown makes a link of an address that HTML leaves as text.
            let lost = original.passages[span.old].flatMap(\.links).filter {
                seen[1].insert($0.key).inserted && !$0.isSpelt(in: translation.text(of: span.new))
            }
            let added = translation.passages[span.new].flatMap(\.links).filter {
                seen[0].insert($0.key).inserted && !$0.isSpelt(in: original.text(of: span.old))
            }
            let isTold =
                span.old.isEmpty || span.new.isEmpty
                || (told.contains(index) && (lost + added).allSatisfy { $0.key.contains("@") })
            guard !isTold, let first = added.first ?? lost.first else { return nil }
            func names(_ links: [Edition.Link]) -> String {
                links.prefix(3).map { $0.written.quoted(limit: 100) }.joined(separator: ", ")
                    + (links.count > 3 ? " and others" : "")
            }
            let place = original.place(of: span.old.lowerBound)
            let problem =
                lost.isEmpty
                ? "this links to \(names(added)), and \(place) does not"
                : added.isEmpty
                    ? "\(place) links to \(names(lost)), and this does not"
                    : "this links to \(names(added)), but \(place) to \(names(lost))"
            return finding(.translationLinks, at: index, about: first.written, problem, remedy: "make them agree")
        }
    }
}
