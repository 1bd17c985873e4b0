import TextScanning

/// What a figure counts.
enum Unit: Sendable {
    case hour, day, week, month, year, dollar, euro, pound

    /// For each language, the words for hours, days, weeks, months and years. One that ends in `-` is a stem.
    private static let periods: [String: [[String]]] = [
        "en": "hour,hours day,days week,weeks month,months year,years",
        "de": "stunde- tag,tage,tagen,werktag-,arbeitstag-,kalendertag- woche- monat,monate,monaten jahr,jahre,jahren",
        "fr": "heure- jour,jours semaine- mois an,ans,année-",
        "es": "hora,horas día,días semana,semanas mes,meses año,años",
        "pt": "hora,horas dia,dias semana,semanas mês,meses ano,anos",
        "it": "ora,ore giorno,giorni settiman- mese,mesi anno,anni",
        "nl": "uur,uren dag,dagen,werkdag- week,weken maand,maanden jaar,jaren",
        "sv": "timm- dag,dagar vecka,veckor månad- år",
        "da": "time,timer dag,dage uge,uger måned- år",
        "pl": "godzin- dni,dnia,dniach,dzień tygod- miesi- lat,lata,latach",
        "cs": "hodin- dní,dnů,dny týd- měsíc- let,roky",
        "ru": "час,часа,часов дня,дней,день недел- месяц- лет",
        "tr": "saat gün hafta ay yıl",
        "ja": "時間- 日間-,日以-,営業日- 週間- か月-,ヶ月-,カ月-,ヵ月- 年間-,年以-",
        "zh": "小时-,小時- 天- 周-,週- 个月-,個月- 年内-,年內-",
        "ko": "시간- 일간-,영업일- 주일-,주간- 개월- 년간-",
    ].mapValues { $0.words.map { $0.split(separator: ",").map(String.init) } }

    private static let signs: [Unicode.Scalar: Unit] = ["$": .dollar, "€": .euro, "£": .pound]
    private static let currencies: [String: Unit] = [
        "usd": .dollar, "dollar": .dollar, "dollars": .dollar, "eur": .euro, "euro": .euro, "euros": .euro,
        "gbp": .pound,
    ]

    init?(sign: Unicode.Scalar) {
        guard let unit = Self.signs[sign] else { return nil }
        self = unit
    }

    /// The unit that a lower-case word names.
    init?(named word: String, in language: String) {
        let period = Self.periods[language]?.firstIndex { names in
            names.contains { $0.hasSuffix("-") ? word.utf8.starts(with: $0.utf8.dropLast()) : word == $0 }
        }
        guard let unit = period.map({ [Unit.hour, .day, .week, .month, .year][$0] }) ?? Self.currencies[word] else {
            return nil
        }
        self = unit
    }

    /// How many of the next smaller unit it is, where translators convert: two weeks are 14 days.
    var factor: Int? {
        switch self {
        case .day: 24
        case .week: 7
        case .year: 12
        default: nil
        }
    }
}
