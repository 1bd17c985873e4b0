import NoticeText
import SystemAccess

/// Answers requests as a static host would, from the site's folder and nowhere else.
struct Router {
    /// No file of a site can have this address, since hidden names are not served.
    static let stampPath = "/.smallprint/stamp"
    private static let sizeLimit = 256 << 20

    let state: PreviewState

    func answer(_ request: Request) -> Response {
        guard request.isForLoopback else {
            return Response(.forbidden, text: "This preview answers only to \(Listener.host) and localhost.")
        }
        guard request.method == "GET" || request.method == "HEAD" else {
            return Response(.methodNotAllowed, headers: ["Allow: GET, HEAD"])
        }
        if request.path == Self.stampPath { return Response(.fine, text: state.stamp) }
        guard let path = state.site else { return page(.failed, MessagePage.nothingBuilt) }
        // Opened anew, because the folder may have been deleted and built again.
        guard let site = try? Folder(path) else { return notFound(request) }

        let isInside = request.path.utf8.starts(with: state.basePath.utf8)
        let inner = String(
            decoding: request.path.utf8.dropFirst(isInside ? state.basePath.utf8.count : 1), as: UTF8.self)
        if request.path + "/" == state.basePath { return redirect(to: "", request) }
        let visible = inner.hasPrefix(".well-known/") ? String(inner.dropFirst()) : inner
        guard !("/" + visible).includes("/.") else { return notFound(request) }
        let isFolder = inner.isEmpty || inner.utf8.last == UInt8(ascii: "/")
        let names = isFolder ? [inner + "index.html"] : [inner, inner + ".html"]
        guard let file = names.first(where: { site.status($0)?.kind == .file }) else {
            let hasIndex = site.status(inner + "/index.html")?.kind == .file
            return hasIndex ? redirect(to: inner + "/", request) : notFound(request)
        }
        guard isInside else { return redirect(to: inner, request) }
        do {
            let bytes = try site.read(file, limit: Self.sizeLimit)
            let type = MediaType(ofFile: file)
            return type == .html ? page(.fine, bytes) : Response(status: .fine, type: type, body: bytes)
        } catch {
            return Response(.failed, text: error.description)
        }
    }

    private func redirect(to inner: String, _ request: Request) -> Response {
        Response(.found, headers: ["Location: " + (state.basePath + inner).percentEncodedPath + request.query])
    }

    private func notFound(_ request: Request) -> Response {
        var own = state.site.flatMap { try? Folder($0).read("404.html", limit: Self.sizeLimit) }
        // The build's plain page cannot say which address was asked for.
        if own?.withBytes({ $0.index(of: "<main id=\"not_found\">") }) != nil { own = nil }
        return page(.notFound, own ?? MessagePage.notFound(request.path, home: state.basePath.percentEncodedPath))
    }

    private func page(_ status: Response.Status, _ html: [UInt8]) -> Response {
        Response(status: status, type: .html, body: LivePage.make(from: html, state: state))
    }
}
