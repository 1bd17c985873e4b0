import NoticeText
import TextScanning

/// A page on its way to the browser, with the reload script and the build's problems added.
enum LivePage {
    /// The script and style go first, because a policy in a `<meta>` binds only what follows it. So the page's own
    /// scripts and styles stay as restricted as they will be once published.
    static func make(from page: [UInt8], state: PreviewState) -> [UInt8] {
        page.withBytes { page in
            let start = endOfPrologue(in: page)
            var html = Array(page.part(0..<start))
            html.put(text: script(stamp: state.stamp))
            if !state.problems.isEmpty { html.put(ProblemPanel.style) }
            html += SecurityPolicy.allowingOwnOrigin(in: page.part(from: start))
            // A parser puts what follows </html> into the body.
            if !state.problems.isEmpty { html += ProblemPanel.html(for: state) }
            return html
        }
    }

    /// It asks again and again, since a connection held open by each tab would use up the browser's six.
    private static func script(stamp: String) -> String {
        """
        <script>(function ask() {
          fetch(location.origin + "\(Router.stampPath)").then(answer => answer.ok ? answer.text() : Promise.reject())
            .then(stamp => stamp.trim() === "\(stamp)" ? setTimeout(ask, 600) : location.reload())
            .catch(() => setTimeout(ask, 2000));
        })()</script>
        """
    }

    /// After the byte order mark, comments, the doctype, `<html>` and `<head>`, any of which may be absent.
    private static func endOfPrologue(in page: Bytes) -> Int {
        var end = page.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0
        while true {
            let next = page.skip(from: end, while: \.isSpace)
            if page.has("<!--", at: next), let close = page.index(of: "-->", from: next) {
                end = close + 3
            } else if page.has("<!doctype", at: next) || page.has("<?xml", at: next)
                || ((page.has("<html", at: next) || page.has("<head", at: next)) && !page.at(next + 5).isLetter),
                let close = page.index(of: UInt8(ascii: ">"), from: next)
            {
                end = close + 1
            } else {
                return end
            }
        }
    }
}
