import NoticeText

/// An answer that no browser caches, after which the connection closes.
struct Response {
    enum Status: String {
        case fine = "200 OK"
        case found = "302 Found"
        case badRequest = "400 Bad Request"
        case forbidden = "403 Forbidden"
        case notFound = "404 Not Found"
        case methodNotAllowed = "405 Method Not Allowed"
        case headTooLarge = "431 Request Header Fields Too Large"
        case failed = "500 Internal Server Error"
    }

    var status: Status
    var type: MediaType
    var body: [UInt8]
    /// Whole lines, beside those that every answer has.
    var headers: [String] = []

    func encoded(withBody: Bool) -> [UInt8] {
        let lines = [
            "HTTP/1.1 " + status.rawValue, "Content-Type: " + type.name, "Content-Length: \(body.count)",
            "Cache-Control: no-store", "X-Content-Type-Options: nosniff", "Connection: close",
        ]
        return Array((lines + headers + ["", ""]).joined(separator: "\r\n").utf8) + (withBody ? body : [])
    }
}

extension Response {
    /// A line of plain text, by default the status.
    init(_ status: Status, text: String? = nil, headers: [String] = []) {
        self.init(
            status: status, type: .text, body: Array((text ?? status.rawValue).utf8) + [.lineFeed], headers: headers)
    }
}
