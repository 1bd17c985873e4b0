import NoticeDiff
import NoticeText
import TextScanning

/// The findings about whole passages and sentences.
extension Comparison {
    /// A passage that only the translation has is the translator's note if it speaks of translating or of English.
    private static let wordsOfNotes = """
        translat übersetz tradu vertal tłumacz překl prekl prijev prevod översätt oversæt oversett käänn fordít çevir terjemah \
        перев перекл μετάφρ ترجم תרג 訳 译 譯 번역 แปล dịch englis anglai ingl engels angiel anglic angol англ 英語 英语 英文 영어 영문
        """.words
    /// How many pairs away a passage may have been moved to, as when definitions are sorted in another language.
    static let reachOfMoves = 20

    var gapFindings: [Finding] {
        var missing = spans.indices.filter { spans[$0].new.isEmpty && counts(spans[$0].old, of: original) }
        var added = spans.indices.filter { spans[$0].old.isEmpty && counts(spans[$0].new, of: translation) }
        added.removeAll { index in
            let text = translation.text(of: spans[index].new).lowercased()
            return Self.wordsOfNotes.contains { word in
                text.withBytes { text in word.withBytes { text.index(of: $0) != nil } }
            }
        }
        // What is missing here and added nearby was only moved, as in a list that was sorted anew, or divided otherwise.
        for grouping in [Self.runs(of:), { $0.map { $0...$0 } }] {
            var others = grouping(added)
            let moved = Set(
                grouping(missing).flatMap { run -> [Int] in
                    let length = ratio * Double(run.reduce(0) { $0 + original.length(of: spans[$1].old) })
                    let near = others.partitioningIndex { $0.upperBound >= run.lowerBound - Self.reachOfMoves }
                    let found = others[near...].prefix { $0.lowerBound <= run.upperBound + Self.reachOfMoves }
                        .firstIndex { other in
                            (0.6...1.6).contains(
                                Double(other.reduce(0) { $0 + translation.length(of: spans[$1].new) }) / length)
                        }
                    return found.map { Array(run) + others.remove(at: $0) } ?? []
                })
            missing.removeAll(where: moved.contains)
            added.removeAll(where: moved.contains)
        }
        return Self.runs(of: missing).map { run in
            let passages = spans[run.lowerBound].old.lowerBound..<spans[run.upperBound].old.upperBound
            let text = original.passages[passages.lowerBound].text
            return finding(
                .translationGap, at: run.lowerBound, about: text.shortened(to: 50),
                "\(original.place(of: passages.lowerBound)) has \(Self.name(passages, opening: text)) that this lacks\(neighbour(of: run.lowerBound))",
                remedy: "translate it, or accept the gap with 'allow'")
        }
            + Self.runs(of: added).map { run in
                let passages = spans[run.lowerBound].new.lowerBound..<spans[run.upperBound].new.upperBound
                let text = translation.passages[passages.lowerBound].text
                let before = max(0, spans[run.lowerBound].old.lowerBound - 1)
                let quotation = original.passages.isEmpty ? "" : ", " + original.passages[before].text.quoted(limit: 30)
                return finding(
                    .translationGap, at: run.lowerBound, about: text.shortened(to: 50),
                    "this has \(Self.name(passages, opening: text)) that the original lacks after \(original.place(of: before))\(quotation)",
                    remedy: "delete it, or accept it with 'allow'")
            }
    }

    /// A line of an address or a lone word is too little to tell a gap from another layout. A title may be in the front matter.
    private func counts(_ passages: Range<Int>, of edition: Edition) -> Bool {
        if passages == 0..<1, edition.passages[0].headingLevel == 1 { return false }
        // A cell is short, and counts all the same.
        return edition.passages[passages].contains {
            ($0.isAside && !$0.continues)
                || $0.measure.length >= ($0.headingLevel != nil || $0.citation != nil ? 6 : 20)
        }
    }

    private func neighbour(of span: Int) -> String {
        let next = spans[span].new.lowerBound
        return next > 0 ? " after " + translation.passages[next - 1].text.quoted(limit: 30) : ""
    }

    private static func name(_ passages: Range<Int>, opening text: String) -> String {
        passages.count == 1 ? "a passage, \(text.quoted())," : "\(passages.count) passages, from \(text.quoted()) on,"
    }

    /// Indices that follow one another.
    private static func runs(of indices: [Int]) -> [ClosedRange<Int>] {
        indices.reduce(into: []) { runs, index in
            let continues = runs.last.map { index - $0.upperBound == 1 } == true
            runs.append((continues ? runs.removeLast().lowerBound : index)...index)
        }
    }

    /// A clause whose own number differs. The clauses that follow it, or that follow a gap, differ for the same reason.
    var numberFindings: [Finding] {
        var isExplained = false
        return spans.indices.compactMap { index in
            let span = spans[index]
            guard !span.old.isEmpty, !span.new.isEmpty else {
                isExplained = true
                return nil
            }
            let citations = [
                original.passages[span.old.lowerBound].citation, translation.passages[span.new.lowerBound].citation,
            ]
            // Letters follow each language's alphabet.
            let numbers = citations.map {
                $0.flatMap { $0.last?.isNumber == true ? $0.split { !$0.isNumber }.map { Int($0) } : nil }
            }
            guard let old = numbers[0], let new = numbers[1], old.count == new.count, !(old + new).contains(nil) else {
                return nil
            }
            defer { isExplained = old != new }
            guard old.last != new.last, !isExplained, let own = citations[1], let other = citations[0] else {
                return nil
            }
            return finding(
                .translationFigures, at: index, about: own,
                "this clause, \(translation.text(of: span.new).quoted(limit: 30)), is \(own), but \(original.place(of: span.old.lowerBound)), "
                    + "\(original.text(of: span.old).quoted(limit: 30)), is \(other)", remedy: "number them alike")
        }
    }

    /// The pairs whose translation has nearly all the words of the original, in their order.
    var untranslatedSpans: [Int] {
        guard original.language?.primary ?? "en" != translation.language?.primary ?? "en" else { return [] }
        return spans.indices.filter { index in
            let own = translation.passages[spans[index].new]
            let words = own.flatMap(\.measure.words)
            // Names and addresses stay as they are, and have capitals. So does a row of links to other languages.
            guard words.count >= max(8, 3 * own.flatMap(\.links).count),
                2 * own.reduce(0, { $0 + $1.measure.lowercaseWordCount }) > words.count,
                !own.allSatisfy(\.isVerbatim),
                case let others = original.passages[spans[index].old].flatMap(\.measure.words),
                case let opening = others.prefix(40), words.prefix(8).count(where: opening.contains) >= 4
            else { return false }
            return Self.resemblance(of: words[...], to: others[...]) >= 0.75
        }
    }

    func untranslatedFindings(_ copied: [Int]) -> [Finding] {
        Self.runs(of: copied).map { run in
            let text = translation.text(of: spans[run.lowerBound].new)
            return finding(
                .untranslatedText, at: run.lowerBound, about: text.shortened(to: 50),
                "\(text.quoted())\(run.count > 1 ? " and the next \((run.count - 1).counting("passage")) are" : " is") still in the language of "
                    + original.place(of: spans[run.lowerBound].old.lowerBound),
                remedy: "translate it, or accept it with 'allow'")
        }
    }

    /// A sentence that was pasted over its neighbour, so that it stands twice where the original says two things.
    var repeatedSentences: [Finding] {
        var latest: [Int: Int] = [:]
        var found: [Finding] = []
        for (index, span) in spans.enumerated() where !span.old.isEmpty {
            for passage in translation.passages[span.new] {
                for sentence in passage.measure.sentences where sentence.length >= 40 {
                    let key = passage.measure.words[sentence.words].reduce(0) { $0.mixed(with: $1) }
                    guard let earlier = latest.updateValue(index, forKey: key), index - earlier <= 3,
                        found.last?.span != index,
                        !originalRepeats(in: earlier, and: index)
                    else { continue }
                    let text = passage.text(of: sentence)
                    found.append(
                        finding(
                            .translationGap, at: index, about: text.shortened(to: 50),
                            "\(text.quoted()) stands twice, where \(original.place(of: span.old.lowerBound)), "
                                + "\(original.text(of: span.old).quoted()), does not repeat itself",
                            remedy: "translate the sentence that it replaced"))
                }
            }
        }
        return found
    }

    private func originalRepeats(in first: Int, and second: Int) -> Bool {
        let sentences = [first, second].map { index in
            original.passages[spans[index].old].flatMap { passage in
                passage.measure.sentences.filter { $0.length >= 20 }.map { passage.measure.words[$0.words] }
            }.prefix(60)
        }
        return sentences[0].indices.contains { one in
            sentences[1].indices.contains { other in
                (first != second || one != other)
                    && Self.resemblance(of: sentences[0][one], to: sentences[1][other]) >= 0.7
            }
        }
    }

    /// The share of its pairs of neighbouring words that the other text has too.
    private static func resemblance(of words: ArraySlice<Int>, to others: ArraySlice<Int>) -> Double {
        let pairs = Set(zip(others, others.dropFirst()).map { $0.mixed(with: 0).mixed(with: $1) })
        let shared = zip(words, words.dropFirst()).count { pairs.contains($0.mixed(with: 0).mixed(with: $1)) }
        return Double(shared) / Double(max(1, words.count - 1))
    }
}

extension Edition.Passage {
    fileprivate func text(of sentence: TextMeasure.Sentence) -> String {
        let label = text.utf8.count - (measure.sentences.last?.text.upperBound ?? 0)
        let start =
            isLabelTyped && sentence.text.lowerBound > 0 ? label + sentence.text.lowerBound : sentence.text.lowerBound
        return String(decoding: text.utf8.dropFirst(start).prefix(sentence.text.count), as: UTF8.self).trimmed
    }
}
