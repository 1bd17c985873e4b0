import NoticeText

extension ReviewComment {
    /// The comments of a document in reading order, also those on words that were deleted.
    static func all(in source: WordDocument, draft: Draft) -> [ReviewComment] {
        var waiting = source.comments
        var found: [ReviewComment] = []
        var paragraph = 1
        func add(_ comment: XMLElement) {
            let lines = comment.descendants { $0 == .p }.map(\.wording.trimmed).filter { !$0.isEmpty }
            found.append(ReviewComment(paragraph: paragraph, author: comment[.author], lines: lines))
        }
        for story in draft.stories where !waiting.isEmpty {
            for element in story.descendants {
                if element.name == .p { paragraph = draft.numbers[element] ?? paragraph }
                guard element.name == .commentRangeStart || element.name == .commentReference else { continue }
                element[.id].flatMap { waiting.removeValue(forKey: $0) }.map(add)
            }
        }
        paragraph = 0
        waiting.values.sorted { $0.index < $1.index }.forEach(add)
        return found
    }
}
