/// The inline half of the HTML writer. The Markdown writer borrows it for what Markdown cannot say.
extension [UInt8] {
    package mutating func putHTML(_ runs: ArraySlice<Run>) {
        runs.nest { event in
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
        put("<")
        put(mark.elementName)
        switch mark {
        case .link(let link):
            putAttribute("href", link.destination?.address)
            if link.destination == nil { putAttribute("class", ClassName.inactiveLink) }
            putAttribute("title", link.title)
        case .details(let details):
            putAttribute("lang", details.language?.description)
            putAttribute("dir", details.direction?.rawValue)
            putAttribute("style", details.style.css)
        case .trait(.capitals): putAttribute("style", "text-transform:uppercase")
        case .trait(.smallCapitals): putAttribute("style", "font-variant:small-caps")
        case .trait: break
        }
        put(">")
    }

    package mutating func putEndTag(_ mark: Mark) {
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
}

/// The classes that our HTML uses. Stylesheets depend on them, and the reader knows them again.
package enum ClassName {
    package static let inactiveLink = "inactive"
    package static let label = "clause-label"
    package static let labelledList = "clauses"
    package static let tableFrame = "table-scroll"
    package static let alertPrefix = "alert-"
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
        // A decoration takes its colour from the element that draws it, so the span draws it again.
        let decoration =
            underlineColor.map { "underline \($0)" } ?? strikethroughColor.map { "line-through \($0)" }
        let declarations: [(String, String?)] = [
            ("color", color?.description), ("font-family", family?.css), ("font-size", pixels(size)),
            ("letter-spacing", pixels(letterSpacing)), ("vertical-align", pixels(baselineOffset)),
            ("text-decoration", decoration),
        ]
        let present = declarations.compactMap { name, value in value.map { name + ":" + $0 } }
        return present.isEmpty ? nil : present.joined(separator: ";")
    }
}
