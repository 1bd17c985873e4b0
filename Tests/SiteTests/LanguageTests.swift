import NoticeText
import TestSupport
import Testing

@testable import NoticeSite
@testable import SiteSettings

struct LanguageTests {
    @Test(arguments: [("de/terms", "de/index.html"), ("terms.de", "index.de.html")])
    func translationsPointAtEachOther(name: String, index: String) throws {
        let site = try TestSite(["terms.md": "# Terms", name + ".md": "# Bedingungen"])
        #expect(site.build().briefs == [])
        let page = try #require(try site.page(name + ".html"))
        #expect(page.language == "de")
        #expect(page.translationOf == "terms.md")
        #expect(site["terms.html"].contains("<link rel=\"alternate\" hreflang=\"de\" href=\"\(name).html\">"))
        #expect(site[name + ".html"].contains("Nur Text"))
        #expect(site[name + ".html"].contains(">English</a>"))
        #expect(site[index].contains("Bedingungen"))
        #expect(!site["index.html"].contains("Bedingungen"))
    }

    @Test(arguments: [
        (["hr/a.md": "x", "it/a.md": "x"], "en"), (["a.md": "x", "it/a.md": "x"], "en"),
        (["it/a.md": "x", "b.md": "x"], "en"),
        (["en/a.md": "x", "it/a.md": "Use the laptop and the phone with care."], "en"),
        (["en/a.md": "x", "it/a.md": "Condizioni"], "it"),
        (["a.md": "x", "it/a.md": "x", "_site.yml": "languages: [en, it]"], "it"),
        (["en/a.md": "x", "it/a.md": "Condizioni", "_site.yml": "languages: [en]"], "en"),
    ])
    func aFolderMayBeADepartment(content: [String: String], language: String) throws {
        let site = try TestSite(content)
        #expect(site.build().warnings == 0)
        #expect(try site.page("it/a.html")?.language == language)
    }

    @Test func arabicIsToldFromArgentina() throws {
        for (text, start) in [("الشروط", "lang=\"ar\" dir=\"rtl\""), ("Términos", "lang=\"en\" dir=\"ltr\"")] {
            let site = try TestSite(["a.md": "x", "ar/a.md": text])
            site.build()
            #expect(site["ar/a.html"].contains("<html " + start))
        }
    }

    @Test func aStatedLanguageAndADraftChangeTheSwitcher() throws {
        let site = try TestSite([
            "a.md": "---\nlang: de\n---\nx", "a.en.md": "x", "a.fr.md": "---\ndraft: true\n---\nx",
        ])
        #expect(site.build().briefs == ["content/a.fr.md:2 note kept-back"])
        #expect(site["a.en.html"].contains("Deutsch"))
        #expect(!site["a.en.html"].contains("Français"))
        #expect(!site.files.contains("index.fr.html"))
    }

    @Test func translationsThatFallBehindAreReported() throws {
        let site = try TestSite([
            "a.md":
                "---\nupdated: 2026-02-01\n---\n[b](b.md#top) [x](https://example.com/en-US/x?hl=en) [y](https://example.com/y)",
            "de/a.md":
                "---\nupdated: 1.1.2026\n---\n[b](b.md) [x](https://example.com/de/x/#z) [y](https://example.com/z)",
            "b.md": "---\nversion: 1.10\n---\nx", "de/b.md": "---\nversion: 1.9\n---\nx", "c.md": "# Only",
        ])
        let report = site.build()
        #expect(
            report.briefs == [
                "content/de/a.md warning outdated-translation",
                "content/de/a.md:4 warning translation-links", "content/de/b.md warning outdated-translation",
            ])
        #expect(
            report.diagnostics[1].message.contains(
                "to 'https://example.com/z', but a.md:4 to 'https://example.com/y';"))
        #expect(site["de/index.html"].contains("In anderen Sprachen"))
        #expect(site["de/index.html"].contains("../c.html"))
    }

    @Test func aSiteCanChangeTheWords() throws {
        let site = try TestSite([
            "a.md": "x", "sv/a.md": "x", "_site.yml": "words:\n  sv: {plain_text: Ren text, language_name: SV}",
        ])
        #expect(site.build().briefs == [])
        #expect(site["sv/a.html"].contains(">Ren text<"))
        #expect(site["a.html"].contains(">SV<"))
    }

    @Test(arguments: [
        "en", "de", "fr", "es", "it", "pt-BR", "nl", "pl", "ru", "ja", "zh-CN", "zh-TW", "ko", "ar", "he",
    ])
    func everyWordIsTranslated(language: String) {
        let vocabulary = Vocabulary(LanguageTag(language), configuration: SiteConfiguration())
        #expect(!vocabulary.isBorrowed)
        #expect(Vocabulary.Word.allCases.filter { vocabulary[$0].isEmpty } == [.languageName, .footer])
    }

    @Test(.enabled(if: SharedData.has("corpus/mozilla-legal-docs")))
    func aRealSiteHasFiveLanguagesWithoutConfiguration() throws {
        let site = try TestSite([:])
        #expect(site.build { $0.content = SharedData.url("corpus/mozilla-legal-docs").path }.outcome == .current)
        #expect(try site.page("zh-CN/websites_tou.html")?.translationOf == "en/websites_tou.md")
        for page in ["index.html", "ja/index.html", "ru/websites_tou.html"] {
            #expect(["English", "Deutsch", "日本語", "Русский", "简体中文"].allSatisfy { site[page].contains(">\($0)</a>") })
        }
    }
}
