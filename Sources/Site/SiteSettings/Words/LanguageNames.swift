import NoticeText

/// The languages that are recognised without configuration, and what each calls itself.
package enum LanguageNames {
    private static let names: [String: String] = Dictionary(
        """
        af Afrikaans|am አማርኛ|ar العربية|az Azərbaycanca|be Беларуская|bg Български|bn বাংলা|bs Bosanski|ca Català|\
        cs Čeština|cy Cymraeg|da Dansk|de Deutsch|el Ελληνικά|en English|eo Esperanto|es Español|et Eesti|eu Euskara|\
        fa فارسی|fi Suomi|fil Filipino|fr Français|fy Frysk|ga Gaeilge|gl Galego|gu ગુજરાતી|he עברית|hi हिन्दी|\
        hr Hrvatski|hu Magyar|hy Հայերեն|id Bahasa Indonesia|is Íslenska|it Italiano|ja 日本語|ka ქართული|kk Қазақша|\
        km ខ្មែរ|kn ಕನ್ನಡ|ko 한국어|lb Lëtzebuergesch|lt Lietuvių|lv Latviešu|mk Македонски|ml മലയാളം|mn Монгол|\
        mr मराठी|ms Bahasa Melayu|mt Malti|my မြန်မာ|nb Norsk bokmål|ne नेपाली|nl Nederlands|nn Norsk nynorsk|no Norsk|\
        pa ਪੰਜਾਬੀ|pl Polski|pt Português|ro Română|ru Русский|si සිංහල|sk Slovenčina|sl Slovenščina|sq Shqip|\
        sr Српски|sv Svenska|sw Kiswahili|ta தமிழ்|te తెలుగు|th ไทย|tl Tagalog|tr Türkçe|uk Українська|ur اردو|\
        uz Oʻzbekcha|vi Tiếng Việt|zh 中文|zu isiZulu
        """.utf8.split(separator: UInt8(ascii: "|")).map { entry in
            let code = entry.prefix { $0 != .space }
            return (
                String(decoding: code, as: UTF8.self),
                String(decoding: entry[code.endIndex...].dropFirst(), as: UTF8.self)
            )
        }
    ) { first, _ in first }

    /// Whether the tag is a known language, perhaps with a script and a region, and not a name such as `my-app`.
    package static func knows(_ tag: LanguageTag) -> Bool {
        names[tag.primary] != nil
            && tag.description.split(separator: "-").dropFirst().allSatisfy {
                $0.count == 2 || ["419", "Hans", "Hant", "Latn", "Cyrl", "Arab"].contains($0)
            }
    }

    /// Whether a folder of this name is as likely a department, a product or a jurisdiction.
    package static func isDoubtful(_ tag: LanguageTag) -> Bool {
        "am be ca cs cy eu fy ga hr id is it ml ms mt my ne no pa si uk".words.contains(tag.description)
    }

    package static func usesLatinLetters(_ tag: LanguageTag) -> Bool {
        names[tag.primary]?.utf8.contains(where: \.isLetter) ?? true
    }

    /// The name of each language in itself. It has the region only if another of them would read the same.
    package static func names(of tags: [LanguageTag]) -> [String] {
        let plain = tags.map(plainName)
        let counts = Dictionary(plain.map { ($0, 1) }, uniquingKeysWith: +)
        return zip(tags, plain).map { tag, name in
            guard tag.description != tag.primary, counts[name] != 1 else { return name }
            return "\(name) (\(tag.description.dropFirst(tag.primary.count + 1)))"
        }
    }

    private static func plainName(of tag: LanguageTag) -> String {
        if tag.primary == "zh", tag.description != "zh" { return tag.isTraditionalChinese ? "繁體中文" : "简体中文" }
        return names[tag.primary] ?? tag.description
    }
}
