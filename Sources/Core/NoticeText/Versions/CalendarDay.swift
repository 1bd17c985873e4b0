/// A day of the Gregorian calendar, without a time or a time zone.
public struct CalendarDay: Sendable, Hashable, Comparable, LosslessStringConvertible, Decodable {
    /// From 1000 to 9999.
    public let year: Int
    /// From 1 to 12.
    public let month: Int
    /// From 1 to the length of the month.
    public let day: Int

    /// Gives `nil` for a day that does not exist.
    public init?(year: Int, month: Int, day: Int) {
        guard 1000...9999 ~= year, 1...12 ~= month, 1...Self.length(ofMonth: month, in: year) ~= day else { return nil }
        self.year = year
        self.month = month
        self.day = day
    }

    /// Reads a day that is written as `2026-03-04`.
    public init?(_ text: String) {
        let parts = text.split(separator: "-").compactMap { Int($0) }
        guard parts.count == 3, let day = Self(year: parts[0], month: parts[1], day: parts[2]), day.description == text
        else { return nil }
        self = day
    }

    /// The day in UTC of a moment, such as `Date().timeIntervalSince1970`. Gives `nil` before 1970 and after 9999.
    public init?(secondsSince1970 seconds: Double) {
        guard (0..<3e11).contains(seconds) else { return nil }
        var days = Int(seconds) / 86400
        var months = 1970 * 12
        while case let length = Self.length(ofMonth: months % 12 + 1, in: months / 12), days >= length {
            days -= length
            months += 1
        }
        self.init(year: months / 12, month: months % 12 + 1, day: days + 1)
    }

    /// Decodes a string such as `2026-03-04`.
    public init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        guard let day = Self(try container.decode(String.self)) else {
            throw DecodingError.dataCorruptedError(in: container, debugDescription: "Expected a day such as 2026-03-04")
        }
        self = day
    }

    /// Such as `2026-03-04`.
    public var description: String { "\(year)-\(month < 10 ? "0" : "")\(month)-\(day < 10 ? "0" : "")\(day)" }

    /// Whether one day comes before another.
    public static func < (left: Self, right: Self) -> Bool {
        (left.year, left.month, left.day) < (right.year, right.month, right.day)
    }

    /// How many days it comes after 1 January 1970.
    package var daysSince1970: Int {
        func leapDays(before year: Int) -> Int { (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400 }
        let inYear = (1..<month).reduce(day - 1) { $0 + Self.length(ofMonth: $1, in: year) }
        return (year - 1970) * 365 + leapDays(before: year) - leapDays(before: 1970) + inYear
    }

    private static func length(ofMonth month: Int, in year: Int) -> Int {
        let isLeapYear = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
        return month == 2 ? (isLeapYear ? 29 : 28) : [4, 6, 9, 11].contains(month) ? 30 : 31
    }
}
