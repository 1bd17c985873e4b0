import TextScanning

/// Writes a document as Markdown that reads back the same, here and in any CommonMark reader that allows HTML.
package struct MarkdownWriter {
    var output: [UInt8] = []
    /// A line feed, and the marks and indents of the quotes and items around the current block.
    var newLine = [UInt8.lineFeed]
    /// The slugs of the headings so far.
    private var slugs: Set<String> = []

    /// Appends `document`. Markdown has no place for its language, which is written only along with a direction.
    package static func write(_ document: Document, into output: inout [UInt8]) {
        guard !document.blocks.isEmpty else { return }
        var writer = MarkdownWriter()
        swap(&writer.output, &output)
        if let direction = document.shownDirection, direction != .leftToRight {
            writer.wrap(in: Block(.rule, language: document.language, direction: direction)) {
                $0.write(document.blocks)
            }
        } else {
            writer.write(document.blocks)
        }
        writer.output.append(.lineFeed)
        swap(&writer.output, &output)
    }

    mutating func write(_ blocks: [Block], label: Label? = nil) {
        var followsList = false
        for (index, block) in blocks.enumerated() {
            if index > 0 { separate() }
            let label = index == 0 ? label : nil
            if block.isBare {
                write(block.kind, label: label, followsList: followsList)
            } else {
                wrap(in: block) { $0.write(block.kind, label: label, followsList: false) }
            }
            followsList = block.isList
        }
    }

    /// Leaves an empty line.
    mutating func separate() {
        output += newLine
        while output.last == .space { output.removeLast() }
        output += newLine
    }

    /// Writes Markdown between two tags. The empty lines make a reader leave HTML and enter it again.
    mutating func between(_ endTag: StaticString, _ body: (inout MarkdownWriter) -> Void) {
        output.put(">")
        separate()
        body(&self)
        separate()
        output.put(endTag)
    }

    mutating func indented(by prefix: [UInt8], _ body: (inout MarkdownWriter) -> Void) {
        newLine += prefix
        body(&self)
        newLine.removeLast(prefix.count)
    }

    mutating func write(_ label: Label) {
        output.put(text: "<span class=\"\(ClassName.label)\">")
        MarkdownLine([Run(label.text, traits: label.traits)]).write(into: &output, newLine: nil)
        output.put("</span>")
    }

    /// Writes a whole block as HTML, which an empty line would end.
    mutating func writeHTML(_ kind: Block.Kind) {
        var html: [UInt8] = []
        HTMLWriter.write(Document(blocks: [Block(kind)]), into: &html)
        var isInTag = false
        for (index, line) in html.dropLast().split(separator: .lineFeed, omittingEmptySubsequences: false).enumerated()
        {
            if index > 0 { output += line.allSatisfy(\.isSpace) ? Array("&#10;".utf8) : newLine }
            var isAtLineStart = true
            for byte in line {
                if byte == "<" || byte == ">" { isInTag = byte == "<" }
                // Two braces in one text node would be read as a variable.
                if byte == "{", output.last == byte, !isInTag { output.put("<wbr>") }
                // Bold, a link, a heading or a list item would make a reader take the block for Markdown.
                let isMarkdown =
                    byte == "*" || (byte.isOne(of: "_~") && output.last == byte)
                    || (byte == "(" && output.last == UInt8(ascii: "]"))
                let mayOpenBlock = isAtLineStart && (byte.isDigit || byte.isOne(of: "#-+"))
                isAtLineStart = isAtLineStart && byte.isSpace
                if !isInTag, isMarkdown || mayOpenBlock { output.putEntity(UInt32(byte)) } else { output.append(byte) }
            }
        }
    }

    private mutating func write(_ kind: Block.Kind, label: Label?, followsList: Bool) {
        switch kind {
        case .paragraph(let runs):
            write(label, runs, breaksLines: true)
        case .heading(var heading):
            heading.label = heading.label ?? label
            output += repeatElement(UInt8(ascii: "#"), count: max(1, min(heading.level, 6))) + [.space]
            write(heading.label, heading.runs + anchor(of: heading), breaksLines: false)
        case .list(let list):
            write(list, followsList: followsList)
        case .definitions(let entries):
            output.put("<dl>")
            for entry in entries {
                output += newLine
                output.put(entry.isTerm ? "<dt" : "<dd")
                between(entry.isTerm ? "</dt>" : "</dd>") { $0.write(entry.blocks) }
            }
            output += newLine
            output.put("</dl>")
        case .table(let table):
            write(table)
        case .quote(let quote):
            write(quote)
        case .preformatted(let runs):
            guard runs.count == 1, runs[0].format.isPlain, case .text(let text) = runs[0].content else {
                return writeHTML(kind)
            }
            writeFenced(text)
        case .rule:
            // Hyphens after a bullet would make the bullet part of the rule.
            output.put(newLine.count == 1 ? "---" : "___")
        }
    }

    private mutating func write(_ label: Label?, _ runs: [Run], breaksLines: Bool) {
        if let label {
            write(label)
            if !runs.isEmpty { output.append(.space) }
        }
        MarkdownLine(runs).write(into: &output, newLine: breaksLines ? newLine : nil)
    }

    /// The heading's anchor as a run, unless a reader will make the same of its words. `{#id}` would show as text in
    /// most readers.
    private mutating func anchor(of heading: Heading) -> [Run] {
        let slug = heading.hasCertainSlug ? heading.slug : ""
        // The second heading "Fees" may take `fees-1` from a later "Fees 1".
        let stem = String(decoding: slug.utf8.reversed().drop(while: \.isDigit).dropFirst().reversed(), as: UTF8.self)
        let isFree = slugs.insert(slug).inserted && !(slug.utf8.last?.isDigit == true && slugs.contains(stem))
        guard let anchor = heading.anchor, anchor.name != slug || !isFree else { return [] }
        return [Run(.anchor(anchor))]
    }

    private mutating func write(_ quote: Quote) {
        var blocks = quote.blocks
        if let alert = quote.alert {
            guard blocks.first == Block(.paragraph([Run(alert.title, traits: .bold)])) else {
                output.put(text: "<blockquote class=\"\(ClassName.alertPrefix)\(alert.rawValue)\"")
                return between("</blockquote>") { $0.write(quote.blocks) }
            }
            blocks.removeFirst()
        }
        output.put("> ")
        indented(by: Array("> ".utf8)) { writer in
            if let alert = quote.alert {
                writer.output.put(text: "[!\(alert.rawValue.uppercased())]")
                if !blocks.isEmpty { writer.separate() }
            }
            writer.write(blocks)
        }
    }

    private mutating func writeFenced(_ text: String) {
        let longest = text.utf8.split { $0 != "`" }.map(\.count).max() ?? 0
        let fence = repeatElement(UInt8(ascii: "`"), count: max(3, longest + 1))
        output += fence
        for line in Array(text.utf8).split(separator: .lineFeed, omittingEmptySubsequences: false) {
            output += newLine
            while line.isEmpty, output.last == .space { output.removeLast() }
            output += line
        }
        output += newLine
        output += fence
    }

    private mutating func wrap(in block: Block, _ body: (inout MarkdownWriter) -> Void) {
        output.put("<div")
        output.putAttributes(language: block.language, direction: block.direction)
        output.putAttribute("align", block.alignment?.rawValue)
        between("</div>", body)
    }
}

extension Heading {
    /// Whether all Markdown readers make the same slug. They differ on images, and on digits and marks beyond ASCII.
    fileprivate var hasCertainSlug: Bool {
        for run in runs {
            if case .image = run.content { return false }
        }
        return text.lowercased().unicodeScalars.allSatisfy { scalar in
            scalar.isASCII || scalar.isLetter
                || (Flank(scalar.value) != .word && !Self.isKeptInSlug(scalar.value))
        }
    }
}
