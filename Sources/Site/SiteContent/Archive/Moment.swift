import NoticeText

/// A second in UTC, written as in RFC 3339: `2026-03-04T09:30:00Z`.
package struct Moment: Sendable, Hashable, Comparable, LosslessStringConvertible {
    package let day: CalendarDay
    private let secondOfDay: Int

    /// Gives `nil` before 1970 and after 9999.
    package init?(secondsSince1970 seconds: Int) {
        guard let day = CalendarDay(secondsSince1970: Double(seconds)) else { return nil }
        self.day = day
        secondOfDay = seconds % 86400
    }

    package init(startOf day: CalendarDay) {
        self.day = day
        secondOfDay = 0
    }

    package init?(_ text: String) {
        let clock = text.dropFirst(11).dropLast().split(separator: ":").compactMap { UInt8($0) }
        guard let day = CalendarDay(String(text.prefix(10))), clock.count == 3 else { return nil }
        self.day = day
        secondOfDay = clock.reduce(0) { $0 * 60 + Int($1) }
        guard description == text else { return nil }
    }

    package var secondsSince1970: Int { day.daysSince1970 * 86400 + secondOfDay }

    package var description: String {
        let clock = [secondOfDay / 3600, secondOfDay / 60 % 60, secondOfDay % 60].map {
            ($0 < 10 ? "0" : "") + String($0)
        }
        return "\(day)T\(clock.joined(separator: ":"))Z"
    }

    package static func < (left: Moment, right: Moment) -> Bool {
        (left.day, left.secondOfDay) < (right.day, right.secondOfDay)
    }
}
