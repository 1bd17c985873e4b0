import NoticeText
import TextScanning

/// The page, the theme and the functions that `TypstWriter` calls.
package struct TypstPreamble {
    /// What stands for CSS's generic families. Typst itself has the last of each, or falls back on it.
    private static let sans = ["Noto Sans", "Helvetica Neue", "Liberation Sans", "Arial", "DejaVu Sans"]
    private static let serif = ["Libertinus Serif"]
    private static let monospace = ["DejaVu Sans Mono"]

    package var title: String
    package var language: LanguageTag?
    package var direction = TextDirection.leftToRight
    /// PDF/A wants a date, and the clock's would change the bytes. Without one it is 1 January 1970.
    package var date: CalendarDay?
    /// What follows the title at the foot of each page.
    package var footer = ""
    package var theme = Theme()
    package var headingFamily: FontFamily?

    package init(title: String) {
        self.title = title
    }

    /// The source expects `own-fonts` and `own-heading-fonts` to be defined, as arrays of names.
    package var source: [UInt8] {
        let link = theme.linkStyle(for: .normal)
        let day = date.map { "year: \($0.year), month: \($0.month), day: \($0.day)" } ?? "year: 1970, month: 1, day: 1"
        let isAmerican = ["-US", "-CA"].contains { language?.description.hasSuffix($0) == true }
        var settings: [UInt8] = []
        settings.putSettings(language: language, direction: direction)
        let text = """
            #set document(title: \(Self.literal(title)), date: datetime(\(day)))
            #set text(font: own-fonts + \(fonts(theme.fontFamily)), size: 10pt, fill: \(Self.color(theme.textColor)), hyphenate: false, ligatures: false, overhang: false)
            \(String(utf8: settings).split(separator: ";").filter { $0.count > 1 }.map { "#" + String($0).trimmed }.joined(separator: "\n"))
            #set par(leading: 0.75em, spacing: 1.3em)
            #set page(paper: "\(isAmerican ? "us-letter" : "a4")", margin: (x: 22mm, top: 22mm, bottom: 25mm), footer: context {
              set text(size: 7.5pt, fill: luma(85))
              \(Self.literal(title.shortened(to: 70) + footer)); h(1fr); text(dir: ltr, counter(page).display("1 / 1", both: true))
            })
            #set super(typographic: false)
            #set sub(typographic: false)
            #set list(indent: 0.6em, body-indent: 0.7em, spacing: 1em)
            #show link: set text(fill: \(Self.color(link.color))\(link.isBold == true ? ", weight: 700" : "")\(link.isItalic == true ? ", style: \"italic\"" : ""))
            \(link.isUnderlined == true ? "#show link: underline" : "")
            #show heading: set text(font: own-heading-fonts + \(headingFamily.map(fonts) ?? "own-fonts + " + fonts(theme.fontFamily)))
            #show heading: set block(above: 1.6em, below: 0.9em)
            #let head(depth, level) = body => {
              show heading: set text(size: (19pt, 13.5pt, 11.5pt).at(level - 1, default: 10pt))
              heading(level: depth, body)
            }
            #let anchor(name) = [#metadata(none)#label(name)]
            #let mono(body) = text(font: \(fonts(.monospace)), size: 0.86em, body)
            #let verbatim(body) = block(par(leading: 0.6em, mono(body)))
            #let clauses(labels, ..items) = enum(numbering: n => labels.at(n - 1), number-align: start, body-indent: 0.7em, spacing: 1em, ..items)
            #let term(body) = block(sticky: true, below: 0.8em, { set text(weight: 700); body })
            #let meaning(body) = block(inset: (x: 1.5em), body)
            #let quoted(body) = context {
              let side = if text.dir == rtl { "right" } else { "left" }
              block(width: 100%, inset: ((side): 1em, y: 0.3em), stroke: ((side): 2pt + luma(200)), body)
            }
            #let rule = block(pdf.artifact(line(length: 100%, stroke: 0.5pt + luma(200))))
            #let picture(file, width, alt) = box(if alt == "" { pdf.artifact(image(file, width: width)) } else { image(file, width: width, alt: alt) })
            #let caption(body) = block(sticky: true, below: 0.8em, body)
            #let th(body, ..place) = table.cell(fill: luma(243), ..place, { set text(weight: 700); body })
            #let sheet(scale, widths, ..cells) = {
              set text(size: scale * 10pt)
              set par(leading: 0.6em, spacing: 0.9em)
              table(columns: widths, stroke: 0.5pt + luma(190), inset: (x: 0.55em, y: 0.65em), ..cells)
            }

            """
        return Array(text.utf8)
    }

    package static func literal(_ text: String) -> String {
        var bytes: [UInt8] = []
        bytes.putLiteral(text)
        return String(utf8: bytes)
    }

    private static func color(_ color: ThemeColor?) -> String {
        color.map { "rgb(\($0.red), \($0.green), \($0.blue), \($0.alpha))" } ?? "black"
    }

    /// The theme's fonts, and then those whose letters have the forms of the notice's language.
    private func fonts(_ family: FontFamily) -> String {
        let own = family.names.flatMap { name in
            switch name.lowercased() {
            case "serif", "ui-serif": Self.serif
            case "monospace", "ui-monospace": Self.monospace
            case "sans-serif", "system-ui", "ui-sans-serif": Self.sans
            default: [name]
            }
        }
        let eastern =
            ["ja": "JP", "ko": "KR"][language?.primary ?? ""] ?? (language?.isTraditionalChinese == true ? "TC" : "SC")
        let others = Self.sans + ["Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans CJK " + eastern]
        return "(" + (own + others).map { Self.literal($0) + ", " }.joined() + ")"
    }
}
