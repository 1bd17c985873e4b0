import TextScanning

extension String {
    /// One line that a report can show on GitHub as it stands: nothing in it becomes markup, a link or a mention.
    package var literalMarkdown: String {
        var escaped: [UInt8] = []
        for byte in printable.utf8 {
            let previous = escaped.last ?? 0
            // An address that became a link of its own accord would show the backslashes within it.
            let startsLink = (byte == "/" && previous == ":") || (byte == "." && previous.lowercased == "w")
            if startsLink || byte.isOne(of: "\\`*_[]<>&|~#$@{") { escaped.put("\\") }
            escaped.append(byte)
        }
        return String(utf8: escaped)
    }
}
