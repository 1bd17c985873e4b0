import NoticeConversion
import NoticeText
import SiteSettings
import TextScanning

/// The CSS that one page needs on paper: its title at the head of each sheet, and the addresses of its links.
///
/// The rules name the links by their addresses, so the notice's own markup stays as it is.
enum PrintRules {
    static func css(for notice: Notice, baseURL: BaseURL?, vocabulary: Vocabulary) -> [UInt8] {
        var css: [UInt8] = []
        let facts = notice.settings.revision.facts(in: vocabulary.dateLanguage).filter { $0.word != .updated }
        let words =
            (notice.settings.isDraft ? [vocabulary[.draft]] : []) + facts.map { "\(vocabulary[$0.word]) \($0.text)" }
        css.put("@page { @top-left { content: ")
        css.putQuoted(notice.title.shortened(to: 120))
        css.put("; } @top-right { content: ")
        css.putQuoted(words.joined(separator: " · ").shortened(to: 120))
        css.put("; } }\n")
        var seen: Set<String> = []
        for link in notice.conversion.links where !link.isImage {
            let destination = link.destination
            let full = destination.kind == .relative ? baseURL?.absolute(destination, from: notice.route.output) : nil
            guard full != nil || (destination.kind == .web && spellsItsAddress(link)),
                seen.insert(destination.address).inserted
            else { continue }
            css.put("@media print { main a[href=")
            css.putQuoted(destination.address)
            css.put("]::after { content: ")
            if let full { css.putQuoted(" <\(full)>") } else { css.put("none") }
            css.put("; } }\n")
        }
        return css
    }

    /// Whether the link's text is its address, perhaps without the scheme, `www.` or the last slash.
    private static func spellsItsAddress(_ link: LinkOccurrence) -> Bool {
        func core(_ text: Bytes) -> Bytes { text.spokenAddress.part(from: text.spokenAddress.has("www.") ? 4 : 0) }
        return link.text.withBytes { text in
            link.destination.address.withBytes { address in
                text.index(of: .space) == nil
                    && core(text).elementsEqual(core(address)) { $0.lowercased == $1.lowercased }
            }
        }
    }
}

extension [UInt8] {
    /// Appends a CSS string, which can end neither itself nor the `<style>` around it.
    fileprivate mutating func putQuoted(_ text: String) {
        put("\"")
        for byte in text.utf8 {
            if byte < .space || byte.isOne(of: "\"\\<") {
                put(text: "\\" + String(byte, radix: 16) + " ")
            } else {
                append(byte)
            }
        }
        put("\"")
    }
}
