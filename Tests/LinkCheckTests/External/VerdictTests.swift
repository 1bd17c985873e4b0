import NoticeText
import PublishedSite
import Testing

@testable import LinkCheck

@Suite struct VerdictTests {
    @Test(arguments: [
        "https://example.com/a", "https://docs.EXAMPLE.org", "https://shop.example", "https://a.test/",
        "https://a.invalid",
    ])
    func reservedDomainsAreSkippedAtAnyHop(url: String) {
        let web = ScriptedTransport { _, _ in .status(302, to: url) }
        #expect(web.check([url, "https://notexample.com/"]).results.map(\.verdict) == [.skipped, .skipped])
        #expect(web.log.map(\.url) == ["https://notexample.com/"])
    }

    @Test func asksNothingThatTheSiteOrItsRulesAnswer() {
        var rules = LinkRules()
        rules.ignore = ["https://b.web/*"]
        rules.denyHosts = ["c.web"]
        rules.sitePaths = ["/pricing"]
        let web = ScriptedTransport { _, _ in .status(200) }
        let urls = ["https://a.web/legal/terms.html", "https://b.web/x", "https://c.web/", "../pricing?plan=2"]
        let check = web.check(urls, rules: rules, base: "https://a.web/legal/")
        #expect(web.log.map(\.url) == ["https://a.web/pricing?plan=2"])
        #expect(check.results.map(\.verdict) == [.skipped, .ok])
        #expect(check.findings == [])
    }

    @Test func suggestsTheEndOfThePermanentRedirectsOnly() {
        let hops: [String: Reply] = [
            "https://a.web/x/1": .status(301, to: "2"), "https://a.web/x/2": .status(308, to: "//b.web/3"),
            "https://b.web/3": .status(302, to: "/login"), "https://b.web/login": .status(301, to: "/login/"),
        ]
        let check = ScriptedTransport { url, _ in hops[url] ?? .status(200) }.check(["https://a.web/x/1#fees"])
        #expect(check.findings.map(\.suggestion) == ["https://b.web/3#fees"])
        #expect(check.results.map(\.finalURL) == ["https://b.web/login/#fees"])
    }

    @Test func flagsAStepDownToHTTPAndDoesNotSuggestIt() {
        let web = ScriptedTransport { url, _ in
            url.hasPrefix("https") ? .status(301, to: "http://a.web/") : .status(200)
        }
        let check = web.check(["https://a.web/"])
        #expect(check.results.map(\.verdict) == [.redirected])
        #expect(check.findings.map(\.code) == [.insecureRedirect])
    }

    @Test(arguments: ["file:///terms.html", "itms-apps://store/app", "mailto:a@b.web"])
    func followsNoRedirectOffTheWeb(location: String) {
        let web = ScriptedTransport { _, _ in .status(302, to: location) }
        #expect(web.check(["https://a.web/"]).results.map(\.verdict) == [.unverified])
        #expect(web.log.count == 1)
    }

    @Test func aPageThatWasAskedWithoutItsBodyIsAskedAgainForAnAnchor() {
        var rules = LinkRules()
        rules.external.fragments = true
        let page = Response(status: 200, isHTML: true, anchors: PageAnchors(html: Array("<p id=a>".utf8)))
        let web = ScriptedTransport { url, _ in url.hasSuffix("old") ? .status(302, to: "/") : .success(page) }
        let check = web.check(["https://a.web/", "https://a.web/old#a", "https://a.web/old#b"], rules: rules)
        #expect(check.results.map(\.verdict) == [.ok, .redirected, .broken])
    }

    @Test func findsAnchorsInAnyDeclaredEncoding() {
        let page = "<p id=\"gebühr\">"
        let latin = page.unicodeScalars.map { UInt8($0.value) }
        let wide: [UInt8] = [0xFF, 0xFE] + latin.flatMap { [$0, 0] }
        for bytes in [Array("<meta charset=iso-8859-1>".utf8) + latin, wide] {
            #expect(PageAnchors(html: bytes).contains("geb%C3%BChr"))
        }
        var reader = ResponseReader(wantsAnchors: true)
        for line in ["HTTP/1.1 200 OK", "Content-Type: text/html; charset=koi8-r", ""] {
            _ = line.withBytes { reader.read(header: $0) }
        }
        _ = (Array("<p id=".utf8) + [0xC4, 0xC1, 0x3E]).withBytes { reader.read(body: $0) }
        #expect(reader.response(isWhole: true)?.anchors?.contains("да") == true)
    }

    @Test func findsAnchorsHoweverTheyAreWritten() {
        let html =
            #"<a ID = 'a' data-id="x" grid=y><a name=b><p id="Q&amp;A"><p id="user-content-c">"<p id=\"é\">" id="#
        let anchors = PageAnchors(html: Array(html.utf8))
        #expect(
            ["a", "b", "Q&A", "c", "%C3%A9", "A", "x", "y"].filter(anchors.contains) == [
                "a", "b", "Q&A", "c", "%C3%A9",
            ])
    }

    @Test(arguments: [
        "0.0.0.0", "10.1.2.3", "100.64.0.1", "127.0.0.1", "127.255.0.9", "169.254.1.1", "172.16.0.1", "172.31.255.255",
        "192.168.0.1", "198.18.0.1", "224.0.0.1", "255.255.255.255", "::", "::1", "fe80::1", "fd12::1", "ff02::1",
        "::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::7f00:1", "2002:c0a8:1::1", "2001:db8::1",
    ])
    func privateAddresses(text: String) { #expect(IPAddress(text)?.isPrivate == true) }

    @Test(arguments: [
        "9.255.255.255", "11.0.0.0", "100.128.0.0", "172.15.255.255", "172.32.0.0", "169.255.0.0", "223.255.255.255",
        "2a00::1", "::ffff:11.0.0.1", "64:ff9b::b00:1",
    ])
    func publicAddresses(text: String) { #expect(IPAddress(text)?.isPrivate == false) }

    @Test(
        arguments: [
            ("http://a.web", "plain"), ("https://a.web", "secure"), ("https://in.corp.web", nil),
            ("https://mycorp.web", "secure"), ("http://10.2.3.4", nil), ("http://11.2.3.4", "plain"),
            ("http://[::1]", nil),
        ] as [(String, String?)])
    func choosesAProxy(url: String, proxy: String?) throws {
        let variables = ["ALL_PROXY": "plain", "HTTPS_PROXY": "secure", "no_proxy": ".corp.web, 10.0.0.0/8,::1"]
        #expect(ProxySettings { variables[$0] }.proxy(for: try #require(WebAddress(url))) == proxy)
    }

    @Test(
        arguments: [
            ("120", 120), ("Sun, 06 Nov 1994 08:50:07 GMT", 30), ("Sunday, 06-Nov-94 08:50:07 GMT", 30),
            ("Sun Nov  6 08:50:07 1994", 30), ("Sun, 06 Nov 1994 08:00:00 GMT", 0), ("soon", nil), ("", nil),
            (String(repeating: "9", count: 400), 1e9),
        ] as [(String, Double?)])
    func readsRetryAfterInBothForms(value: String, seconds: Double?) {
        var reader = ResponseReader(wantsAnchors: false)
        for line in ["HTTP/1.1 429 Slow", "Retry-After: \(value)", "date: Sun, 06 Nov 1994 08:49:37 GMT", ""] {
            _ = (line + "\r\n").withBytes { reader.read(header: $0) }
        }
        #expect(reader.response(isWhole: false)?.retryAfter == seconds)
    }
}
