import CCurl
import NoticeText
import SourceDecoding
import TextScanning

/// Gathers a response from the header lines and pieces of body that libcurl hands over.
struct ResponseReader {
    /// Counted after decompression.
    static let bodyLimit = 5 << 20

    private let wantsAnchors: Bool
    private var head = Response(status: 0)
    private var isHeadComplete = false
    private var retryDate: Int?
    private var serverDate: Int?
    private var encoding: TextEncoding?
    private var body: [UInt8] = []

    init(wantsAnchors: Bool) { self.wantsAnchors = wantsAnchors }

    private var needsBody: Bool { wantsAnchors && head.isSuccess && head.isHTML }

    /// Takes one line, and says whether the transfer should go on.
    mutating func read(header whole: Bytes) -> Bool {
        // What follows the body is a trailer.
        guard !isHeadComplete else { return true }
        let line = whole.trimmed
        if line.isEmpty {
            // A 1xx response, such as Early Hints, comes before the real one.
            isHeadComplete = head.status >= 200
            return !isHeadComplete || needsBody
        }
        if line.has("http/") {
            self = ResponseReader(wantsAnchors: wantsAnchors)
            head.status = line.string.words.dropFirst().first.flatMap { Int($0) } ?? 0
        } else if let colon = line.index(of: UInt8(ascii: ":")) {
            read(name: line.part(0..<colon), value: line.part(from: colon + 1).trimmed)
        }
        return true
    }

    /// Takes a piece, and says whether there is room for more.
    mutating func read(body piece: Bytes) -> Bool {
        body += piece.prefix(Self.bodyLimit - body.count)
        return body.count < Self.bodyLimit
    }

    /// Nil unless all the headers came.
    func response(isWhole: Bool) -> Response? {
        guard isHeadComplete else { return nil }
        var response = head
        // The server's own date keeps a wrong clock on either side out of the sum.
        if let retryDate { response.retryAfter = max(0, Double(retryDate) - Double(serverDate ?? time(nil))) }
        if needsBody {
            response.anchors = PageAnchors(html: body, encoding: encoding)
            response.isCut = !isWhole
        }
        return response
    }

    private mutating func read(name: Bytes, value: Bytes) {
        func date() -> Int? {
            let seconds = smallprint_getdate(value.string)
            return seconds < 0 ? nil : seconds
        }
        if name.spells("location"), !value.isEmpty {
            head.location = value.string
        } else if name.spells("content-type") {
            head.isHTML = value.has("text/html") || value.has("application/xhtml")
            encoding = TextEncoding.value(of: "charset", in: value).flatMap(TextEncoding.init(label:))
        } else if name.spells("set-cookie") {
            head.setsCookie = true
        } else if name.spells("date") {
            serverDate = date()
        } else if name.spells("retry-after") {
            if value.allSatisfy(\.isDigit) {
                head.retryAfter = Double(value.string).map { min($0, 1e9) }
            } else {
                retryDate = date()
            }
        }
    }
}
