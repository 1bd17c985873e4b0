import NoticeText
import PublishedSite
import TextScanning

/// The rules for `mailto:` (RFC 6068) and `tel:` (RFC 3966), eased to what mail programs and phones accept.
enum ContactAddress {
    /// Fewer digits than this are an emergency number, a short code or a year.
    private static let subscriberDigits = 7

    static func problem(ofEmail link: Manifest.Link) -> Problem? {
        let (list, hasQuery) = link.url.withBytes { url in
            let end = url.skip(from: 0) { $0 != "?" }
            return (url.part(min("mailto:".utf8.count, end)..<end).string.percentDecoded, end < url.count)
        }
        return list.withBytes { list in
            let recipients = list.split { $0 == "," || $0 == ";" }.map { mailbox(in: Bytes($0).trimmed) }
            // A link that only fills in a subject leaves the recipient to the reader.
            guard recipients.allSatisfy(isMailbox), hasQuery || !recipients.isEmpty else {
                let remedy = "write it as mailto:name@example.com"
                return Problem(.malformedAddress, "that is not an e-mail address", remedy: remedy)
            }
            return link.text.withBytes { text in
                let shown = LinkLabel.bare(text)
                guard isMailbox(shown), !recipients.isEmpty else { return nil }
                return recipients.contains { $0.count == shown.count && $0.isWithin(shown) } ? nil : .misleadingLabel
            }
        }
    }

    static func problem(ofPhone link: Manifest.Link) -> Problem? {
        link.url.percentDecoded.withBytes { url in
            let start = url.skip(from: min("tel:".utf8.count, url.count)) { $0.isOne(of: "/( ") }
            // What follows the number is a pause, an extension or a parameter.
            let end = url.skip(from: start) { !$0.isOne(of: ";,") }
            let number = url.part((url.at(start) == "+" ? start + 1 : start)..<end)
            let digits = number.filter(\.isDigit)
            guard digits.count >= 3, number.allSatisfy(isDialled) else {
                let remedy = "write it in digits, as tel:+1-202-555-0100"
                return Problem(.malformedAddress, "that is not a telephone number", remedy: remedy)
            }
            // A label may leave out the country and add a trunk prefix, so only the ends are compared.
            let shown = link.text.utf8.filter(\.isDigit)
            guard min(shown.count, digits.count) >= subscriberDigits, url.at(end) == 0,
                link.text.utf8.allSatisfy({ $0.isDigit || $0.isOne(of: " +-.()/") })
            else { return nil }
            return shown.suffix(subscriberDigits) == digits.suffix(subscriberDigits) ? nil : .misleadingLabel
        }
    }

    static func isMailbox(_ text: Bytes) -> Bool {
        guard let sign = text.firstIndex(of: UInt8(ascii: "@")), sign > 0 else { return false }
        let domain = text.part(from: sign + 1)
        return domain.isHostName && domain.contains(.fullStop)
            && text[..<sign].allSatisfy { $0.isWordByte || $0.isOne(of: ".!#$%&'*+-=?^_`{|}~") }
    }

    /// The address in `Name <address>`.
    private static func mailbox(in recipient: Bytes) -> Bytes {
        guard recipient.last == UInt8(ascii: ">"), let start = recipient.lastIndex(of: UInt8(ascii: "<")) else {
            return recipient
        }
        return recipient.part(start + 1..<recipient.count - 1)
    }

    /// Bytes beyond ASCII pass, since word processors put their own spaces and hyphens into numbers.
    private static func isDialled(_ byte: UInt8) -> Bool { byte.isDigit || byte.isOne(of: " -.()/*#") || byte >= 0x80 }
}
