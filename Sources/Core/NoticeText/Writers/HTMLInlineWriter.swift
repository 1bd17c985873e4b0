/// The inline half of the HTML writer. The Markdown writer borrows it for what Markdown cannot say.
extension [UInt8] {
    package mutating func putHTML(_ runs: ArraySlice<Run>) {
        if runs.count == 1, runs[runs.startIndex].format.isPlain { return putHTML(runs[runs.startIndex].content) }
        runs.nestForMarkup { event in
            switch event {
            case .open(let mark): putStartTag(mark)
            case .close(let mark): putEndTag(mark)
            case .content(let content): putHTML(content)
            }
        }
    }

    package mutating func putHTML(_ content: Run.Content) {
        switch content {
        case .text(let text):
            putEscaped(text)
        case .lineBreak:
            put("<br>")
        case .anchor(let anchor):
            put("<span")
            putAttribute("id", anchor.name)
            put("></span>")
        case .image(let image):
            put("<img")
            putAttribute("src", image.source.address)
            putAttribute("alt", image.alternativeText)
            putAttribute("width", image.width.map { String($0) })
            putAttribute("height", image.height.map { String($0) })
            put(">")
        }
    }

    package mutating func putStartTag(_ mark: Mark) {
        if case .details(let details) = mark { return putStartTags(details) }
        put("<")
        put(mark.elementName)
        switch mark {
        case .link(let link):
            putAttribute("href", link.destination?.address)
            if link.destination == nil { putAttribute("class", ClassName.inactiveLink) }
            if link.isAdded { putAttribute("class", ClassName.addedLink) }
            putAttribute("title", link.title)
        case .trait(.capitals): putAttribute("style", "text-transform:uppercase")
        case .trait(.smallCapitals): putAttribute("style", "font-variant:small-caps")
        case .trait, .details: break
        }
        put(">")
    }

    package mutating func putEndTag(_ mark: Mark) {
        if case .details(let details) = mark {
            if details.style.strikethroughColor != nil { put("</s>") }
            if details.style.underlineColor != nil { put("</u>") }
        }
        put("</")
        put(mark.elementName)
        put(">")
    }

    package mutating func putAttribute(_ name: StaticString, _ value: String?) {
        guard let value else { return }
        append(.space)
        put(name)
        put("=\"")
        putEscaped(value)
        put("\"")
    }

    package mutating func putAttributes(language: LanguageTag?, direction: TextDirection?) {
        putAttribute("lang", language?.description)
        putAttribute("dir", direction?.rawValue)
    }

    private mutating func putStartTags(_ details: RunDetails) {
        put("<span")
        putAttributes(language: details.language, direction: details.direction)
        putAttribute("style", details.style.css)
        put(">")
        if let color = details.style.underlineColor { put(text: "<u style=\"text-decoration-color:\(color)\">") }
        if let color = details.style.strikethroughColor { put(text: "<s style=\"text-decoration-color:\(color)\">") }
    }
}

extension ArraySlice<Run> {
    /// Nests runs for `putStartTag`. A line takes its colour from the element that draws it, so a coloured one is
    /// drawn by the run's details, and no longer by its trait.
    func nestForMarkup(_ visit: (NestingEvent) -> Void) {
        var runs = self
        for index in indices {
            guard let details = self[index].format.details else { continue }
            if details.style.underlineColor != nil { runs[index].format.traits.remove(.underline) }
            if details.style.strikethroughColor != nil { runs[index].format.traits.remove(.strikethrough) }
        }
        runs.nest(visit)
    }
}

extension Mark {
    fileprivate var elementName: StaticString {
        switch self {
        case .link: "a"
        case .trait(.bold): "strong"
        case .trait(.italic): "em"
        case .trait(.underline): "u"
        case .trait(.strikethrough): "s"
        case .trait(.inserted): "ins"
        case .trait(.deleted): "del"
        case .trait(.highlighted): "mark"
        case .trait(.superscript): "sup"
        case .trait(.subscript): "sub"
        case .trait(.code): "code"
        case .trait, .details: "span"
        }
    }
}

extension SourceStyle {
    fileprivate var css: String? {
        func pixels(_ length: Double?) -> String? { length.map { String(compact: $0) + "px" } }
        let declarations: [(String, String?)] = [
            ("color", color?.description), ("font-family", family?.css), ("font-size", pixels(size)),
            ("letter-spacing", pixels(letterSpacing)), ("vertical-align", pixels(baselineOffset)),
        ]
        let present = declarations.compactMap { name, value in value.map { name + ":" + $0 } }
        return present.isEmpty ? nil : present.joined(separator: ";")
    }
}
