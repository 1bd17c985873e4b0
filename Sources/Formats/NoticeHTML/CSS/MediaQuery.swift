import NoticeText
import TextScanning

/// Decides media queries for the reader whose view a notice is taken from: a desktop screen, 1280 by 720 pixels.
enum MediaQuery {
    static func matches(_ list: Bytes) -> Bool {
        let queries = list.cssSplit(at: ",")
        return queries.isEmpty || queries.contains(where: matchesQuery)
    }

    private static func matchesQuery(_ query: Bytes) -> Bool {
        var isNegated = false
        var isAlternative = false
        var result = true
        for word in query.cssWords {
            switch word.keyword {
            case "not": isNegated = true
            case "or": isAlternative = true
            case "only", "and", "all", "screen": break
            default:
                let holds = (word.cssArguments(of: "(") ?? word.cssArguments(of: "and(")).map(matchesFeature) ?? false
                result = isAlternative ? result || holds : result && holds
            }
        }
        return result != isNegated
    }

    private static func matchesFeature(_ feature: Bytes) -> Bool {
        let split = feature.skip(from: 0) { !$0.isOne(of: ":<>") }
        let name = feature.part(0..<split).trimmed.keyword
        let value = feature.part(from: feature.skip(from: split) { $0.isOne(of: ":<>=") }).trimmed
        let size: Double = name.hasSuffix("height") ? 720 : 1280
        guard name.hasSuffix("width") || name.hasSuffix("height"), let limit = value.cssLength() else {
            return ["landscape", "light", "no-preference", "hover", "fine"].contains(value.keyword)
        }
        if name.hasPrefix("min-") || feature.at(split) == ">" { return size >= limit }
        return name.hasPrefix("max-") || feature.at(split) == "<" ? size <= limit : size == limit
    }
}
