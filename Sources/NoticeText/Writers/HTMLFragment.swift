extension HTMLWriter {
    /// Appends HTML to put into someone else's page, inside a `<div>` if the document has a language or direction.
    package static func writeFragment(_ document: Document, into output: inout [UInt8]) {
        guard document.language != nil || document.direction != nil else { return write(document, into: &output) }
        output.put("<div")
        output.putAttribute("lang", document.language?.description)
        output.putAttribute("dir", document.shownDirection?.rawValue)
        output.put(">\n")
        write(document, into: &output)
        output.put("</div>\n")
    }
}
