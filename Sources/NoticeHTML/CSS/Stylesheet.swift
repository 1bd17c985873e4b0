import NoticeText

/// The rules of all of a document's stylesheets that matter on a screen, indexed by their last compound.
struct Stylesheet {
    struct Rule {
        var selector: Selector
        /// Ranges of `declarations`.
        var normal: Range<Int>
        var important: Range<Int>
        /// Rules outside any `@layer` come last, and so win.
        var layer: Int
    }

    private(set) var rules: [Rule] = []
    private(set) var declarations: [Declaration] = []
    /// Rules by the key of one id, class or element name that their subject must have.
    private(set) var index: [UInt64: [Int32]] = [:]
    private(set) var unindexed: [Int32] = []
    var variables = CustomProperties()
    private var layers: [String: Int] = [:]

    var isOverLimit: Bool { rules.count > Limits.styleRules }

    /// A hash in which letter case makes no difference, since it makes none in quirks mode.
    static func key(_ sign: Unicode.Scalar, _ name: some Sequence<UInt8>) -> UInt64 {
        name.reduce(UInt64(sign.value)) { ($0 ^ UInt64($1.lowercased)) &* 0x100_0000_01B3 }
    }

    /// The addresses of the `@import` rules that open a stylesheet and apply on a screen.
    static func imports(in css: Bytes) -> [String] {
        var addresses: [String] = []
        var start = skipBlank(css, from: 0)
        while css.has("@import", at: start) || css.has("@charset", at: start) {
            let end = css.cssIndex(ofAny: ";", from: start)
            let rule = css.part(start + 7..<end).cssTrimmed
            if css.has("@import", at: start), let first = rule.cssWords.first,
                MediaQuery.matches(rule.part(from: first.count))
            {
                let address = first.cssArguments(of: "url(")?.trimmed ?? first
                addresses.append(address.cssString ?? address.string)
            }
            start = skipBlank(css, from: end + 1)
        }
        return addresses
    }

    mutating func add(_ css: Bytes, parser: inout DeclarationParser, layer: Int = .max, nesting: Int = 0) {
        var start = Self.skipBlank(css, from: 0)
        while start < css.count, !isOverLimit {
            let open = css.cssIndex(ofAny: css[start] == "@" ? "{;" : "{", from: start)
            var end = open
            if css.at(open) == "{" {
                end = css.cssIndex(ofAny: "}", from: open + 1)
                let (prelude, block) = (css.part(start..<open).cssTrimmed, css.part(open + 1..<end))
                if prelude.at(0) != "@" {
                    addRule(prelude, block, parser: &parser, layer: layer)
                } else if nesting < 8 {
                    addAtRule(prelude, block, parser: &parser, layer: layer, nesting: nesting + 1)
                }
            }
            start = Self.skipBlank(css, from: end + 1)
        }
    }

    /// Word wraps its stylesheets in an HTML comment, which CSS passes over.
    private static func skipBlank(_ css: Bytes, from start: Int) -> Int {
        var index = css.cssSkipBlank(from: start)
        while css.has("<!--", at: index) || css.has("-->", at: index) {
            index = css.cssSkipBlank(from: index + (css[index] == "<" ? 4 : 3))
        }
        return index
    }

    private mutating func addAtRule(
        _ prelude: Bytes, _ block: Bytes, parser: inout DeclarationParser, layer: Int, nesting: Int
    ) {
        var end = 1
        let name = String(utf8: prelude.cssName(at: &end)).lowercased()
        let condition = prelude.part(from: end).cssTrimmed
        switch name {
        case "media" where MediaQuery.matches(condition), "supports" where !condition.has("not"):
            add(block, parser: &parser, layer: layer, nesting: nesting)
        case "layer":
            let rank = layers[condition.string] ?? layers.count
            layers[condition.string] = rank
            add(block, parser: &parser, layer: rank, nesting: nesting)
        case "counter-style":
            parser.values.counterStyles[condition.string] = CounterStyle(
                rule: block, known: parser.values.counterStyles)
        default:
            break
        }
    }

    private mutating func addRule(_ prelude: Bytes, _ block: Bytes, parser: inout DeclarationParser, layer: Int) {
        variables.addDefinitions(in: block, prelude: prelude, layer: layer)
        parser.parse(block: block)
        guard !parser.normal.isEmpty || !parser.important.isEmpty else { return }
        let normal = declarations.count..<declarations.count + parser.normal.count
        declarations += parser.normal + parser.important
        for case let selector? in SelectorParser.parse(list: prelude) {
            let rule = rules.store(
                Rule(
                    selector: selector, normal: normal, important: normal.upperBound..<declarations.count, layer: layer)
            )
            if let key = Self.key(for: selector) {
                index[key, default: []].append(rule)
            } else {
                unindexed.append(rule)
            }
        }
    }

    private static func key(for selector: Selector) -> UInt64? {
        var best: UInt64?
        for condition in selector.compounds.last?.conditions ?? [] {
            switch condition {
            case .id(let id): return key("#", id)
            case .className(let name): best = key(".", name)
            case .tag(let tag): best = best ?? key("<", tag.nameBytes)
            case .name(let name): best = best ?? key("<", name)
            default: break
            }
        }
        return best
    }
}
