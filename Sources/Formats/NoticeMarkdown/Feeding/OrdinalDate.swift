import NoticeText
import TextScanning

/// How sure it is that a line such as `1. Juli 2024` opens with a date, and not with the number of an item.
enum OrdinalDate {
    /// A month and a year follow the day.
    case certain
    /// A month follows.
    case month
    /// Some other word and a year follow, as in `1. Quartal 2024`.
    case year

    /// `item` starts at the number.
    init?(_ item: Bytes) {
        let words = Self.firstWords(of: item)
        guard words.count > 1 else { return nil }
        func isYear(_ word: String?) -> Bool { word.flatMap { Int($0) }.map((1900...2199).contains) ?? false }
        let name = words[1].lowercased()
        let hasYear = isYear(words.dropFirst(2).first)
        // Hungarian and Latvian dates open with the year.
        if isYear(words[0]) {
            self = .certain
        } else if MonthNames.isOnlyMonth(name) {
            self = hasYear ? .certain : .month
        } else if let number = Int(name), (1...12).contains(number), hasYear {
            self = .certain
        } else if hasYear, MonthNames.month(named: name, in: nil) != nil {
            self = .certain
        } else if hasYear, name.count > 2, !["since", "from", "until", "before", "after", "copyright"].contains(name) {
            self = .year
        } else {
            return nil
        }
    }

    /// Up to three words of the first line, without their punctuation and marks of emphasis.
    private static func firstWords(of item: Bytes) -> [String] {
        let near = item.cut(at: 80)
        let line = near.part(0..<near.lineEnd(from: 0))
        var words: [String] = []
        var start = 0
        var index = 0
        while words.count < 3, start < line.count {
            let (value, length) = index < line.count ? line.scalar(at: index) : (0x20, 1)
            if line.at(index).isOne(of: ".,:;*_()[]") || Wording.Role(of: value) != .visible {
                if index > start { words.append(line.part(start..<index).string) }
                start = index + length
            }
            index += length
        }
        return words
    }
}
