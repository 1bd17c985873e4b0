extension CalendarDay {
    /// The day as readers of a language write it. No form can be read in two ways.
    package func written(in language: LanguageTag?) -> String {
        let primary = language?.primary ?? "en"
        if primary == "ja" || primary == "zh" { return "\(year)年\(month)月\(day)日" }
        if primary == "ko" { return "\(year)년 \(month)월 \(day)일" }
        guard let name = MonthNames.name(of: month, in: primary) else { return description }
        switch primary {
        case "en" where language?.description == "en-US": return "\(name) \(day), \(year)"
        case "de", "da", "nb", "fi", "cs": return "\(day). \(name) \(year)"
        case "es", "pt": return "\(day) de \(name) de \(year)"
        case "fr" where day == 1: return "1er \(name) \(year)"
        case "ru": return "\(day) \(name) \(year) г."
        default: return "\(day) \(name) \(year)"
        }
    }
}
