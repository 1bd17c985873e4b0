import NoticeText

/// The few words that the site itself says, in one language.
package struct Vocabulary {
    /// The built-in lists follow this order.
    package enum Word: String, CaseIterable, Sendable {
        case title, contents, skip
        case plainText = "plain_text"
        case effective, updated, version, draft, languages
        case otherLanguages = "other_languages"
        case moved
        // The words of the archive. `{date}` and `{end}` stand for days.
        case history, changes, current, upcoming, superseded, editorial
        case readCurrent = "read_current"
        case readUpcoming = "read_upcoming"
        case announced
        case notYetInForce = "not_yet_in_force"
        case replaced, withdrawn, unreleased, added, removed
        case movedHere = "moved_here"
        case renumbered
        case linkChanged = "link_changed"
        case formatChanged = "format_changed"
        case released, rescheduled, ending
        case withdrawnOn = "withdrawn_on"
        case neverInForce = "never_in_force"
        case notFound = "not_found"
        case follow
        // These have no built-in text.
        case languageName = "language_name"
        case footer
    }

    package let language: LanguageTag?
    /// Whose way of writing dates it has. A site's own variety of a language decides for all the others.
    package let dateLanguage: LanguageTag?
    /// Whether the language has no words here or in the configuration, so that these are English.
    package let isBorrowed: Bool
    package private(set) var words: [Word: String]

    package init(_ language: LanguageTag?, configuration: SiteConfiguration) {
        let primary = language?.primary ?? "en"
        let builtIn = Self.builtIn(language?.isTraditionalChinese == true ? "zh-Hant" : primary)
        let archive = ArchiveWords.list(for: language?.isTraditionalChinese == true ? "zh-Hant" : primary)
        let list = "\(builtIn ?? Self.english)|\(archive)".utf8.split(separator: UInt8(ascii: "|")).map {
            String(decoding: $0, as: UTF8.self)
        }
        words = Dictionary(uniqueKeysWithValues: zip(Word.allCases, list))
        if let title = configuration.title { words[.title] = title }
        words[.footer] = configuration.look.footer
        let own = [primary, language?.description ?? primary].compactMap { configuration.words[$0] }
        for overrides in own { words.merge(overrides) { $1 } }
        self.language = language
        let listed = [configuration.language].compactMap { $0 } + (configuration.languages ?? [])
        dateLanguage = listed.first { $0 == language } ?? listed.first { $0.primary == primary } ?? language
        isBorrowed = builtIn == nil && own.isEmpty
    }

    package subscript(word: Word) -> String { words[word] ?? "" }

    /// A sentence with its days filled in.
    package func sentence(_ word: Word, date: CalendarDay? = nil, end: CalendarDay? = nil) -> String {
        // A day may end in a full stop of its own, as Russian "г." does.
        let text = self[word].replacing("{date}", with: date?.written(in: dateLanguage) ?? "")
            .replacing("{end}", with: end?.written(in: dateLanguage) ?? "")
        return text.hasSuffix("..") ? String(text.dropLast()) : text
    }

    private static let english =
        "Legal notices|Contents|Skip to the notice|Plain text|Effective|Last updated|Version|Draft|Languages|"
        + "In other languages|This page has moved"

    private static func builtIn(_ language: String) -> String? {
        switch language {
        case "en": english
        case "de":
            "Rechtliche Hinweise|Inhalt|Zum Text springen|Nur Text|Gültig ab|Zuletzt aktualisiert|Version|Entwurf|"
                + "Sprachen|In anderen Sprachen|Diese Seite wurde verschoben"
        case "fr":
            "Informations légales|Sommaire|Aller au texte|Texte brut|Entrée en vigueur|Dernière mise à jour|Version|"
                + "Brouillon|Langues|Dans d’autres langues|Cette page a été déplacée"
        case "es":
            "Avisos legales|Índice|Ir al texto|Texto sin formato|Entrada en vigor|Última actualización|Versión|"
                + "Borrador|Idiomas|En otros idiomas|Esta página se ha trasladado"
        case "it":
            "Note legali|Indice|Vai al testo|Testo semplice|Entrata in vigore|Ultimo aggiornamento|Versione|Bozza|"
                + "Lingue|In altre lingue|Questa pagina è stata spostata"
        case "pt":
            "Avisos legais|Índice|Ir para o texto|Texto simples|Entrada em vigor|Última atualização|Versão|Rascunho|"
                + "Idiomas|Em outros idiomas|Esta página mudou de endereço"
        case "nl":
            "Juridische informatie|Inhoud|Naar de tekst|Platte tekst|Ingangsdatum|Laatst bijgewerkt|Versie|Concept|"
                + "Talen|In andere talen|Deze pagina is verplaatst"
        case "pl":
            "Informacje prawne|Spis treści|Przejdź do treści|Zwykły tekst|Obowiązuje od|Ostatnia aktualizacja|Wersja|"
                + "Wersja robocza|Języki|W innych językach|Ta strona została przeniesiona"
        case "ru":
            "Правовая информация|Содержание|Перейти к тексту|Простой текст|Дата вступления в силу|Обновлено|Версия|"
                + "Черновик|Языки|На других языках|Эта страница перемещена"
        case "ja": "法的情報|目次|本文へ移動|テキスト版|発効日|最終更新日|バージョン|下書き|言語|他の言語|このページは移動しました"
        case "zh": "法律声明|目录|跳至正文|纯文本|生效日期|最后更新|版本|草稿|语言|其他语言|此页面已移动"
        case "zh-Hant": "法律聲明|目錄|跳至內文|純文字|生效日期|最後更新|版本|草稿|語言|其他語言|此頁面已移動"
        case "ko": "법적 고지|목차|본문으로 이동|일반 텍스트|시행일|최종 수정일|버전|초안|언어|다른 언어|이 페이지는 이동되었습니다"
        case "ar":
            "إشعارات قانونية|المحتويات|انتقل إلى النص|نص عادي|تاريخ السريان|آخر تحديث|الإصدار|مسودة|اللغات|"
                + "بلغات أخرى|نُقلت هذه الصفحة"
        case "he":
            "הודעות משפטיות|תוכן העניינים|דילוג לתוכן|טקסט פשוט|תאריך תחילה|עדכון אחרון|גרסה|טיוטה|שפות|"
                + "בשפות אחרות|דף זה הועבר"
        default: nil
        }
    }
}
