/// The names of the months, in the form that they take in a date.
package enum MonthNames {
    private static let names: KeyValuePairs<String, String> = [
        "en": "January February March April May June July August September October November December",
        "de": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
        "fr": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
        "es": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        "it": "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
        "pt": "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
        "nl": "januari februari maart april mei juni juli augustus september oktober november december",
        "pl": "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia",
        "ru": "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
        "uk": "січня лютого березня квітня травня червня липня серпня вересня жовтня листопада грудня",
        "cs": "ledna února března dubna května června července srpna září října listopadu prosince",
        "sv": "januari februari mars april maj juni juli augusti september oktober november december",
        "da": "januar februar marts april maj juni juli august september oktober november december",
        "nb": "januar februar mars april mai juni juli august september oktober november desember",
        "fi": "tammikuuta helmikuuta maaliskuuta huhtikuuta toukokuuta kesäkuuta heinäkuuta elokuuta syyskuuta "
            + "lokakuuta marraskuuta joulukuuta",
        "ro": "ianuarie februarie martie aprilie mai iunie iulie august septembrie octombrie noiembrie decembrie",
        "tr": "Ocak Şubat Mart Nisan Mayıs Haziran Temmuz Ağustos Eylül Ekim Kasım Aralık",
        "el": "Ιανουαρίου Φεβρουαρίου Μαρτίου Απριλίου Μαΐου Ιουνίου Ιουλίου Αυγούστου Σεπτεμβρίου Οκτωβρίου "
            + "Νοεμβρίου Δεκεμβρίου",
        "ar": "يناير فبراير مارس أبريل مايو يونيو يوليو أغسطس سبتمبر أكتوبر نوفمبر ديسمبر",
        "he": "בינואר בפברואר במרץ באפריל במאי ביוני ביולי באוגוסט בספטמבר באוקטובר בנובמבר בדצמבר",
    ]

    /// Names that are read, and never written: those of more languages, and other grammatical cases.
    private static let moreNames = [
        "janúar febrúar mars apríl maí júní júlí ágúst september október nóvember desember",
        "jaanuar veebruar märts aprill mai juuni juuli august september oktoober november detsember",
        "januára februára marca apríla mája júna júla augusta septembra októbra novembra decembra",
        "januarja februarja marca aprila maja junija julija avgusta septembra oktobra novembra decembra",
        "januar februar marec april maj junij julij avgust september oktober november december",
        "siječnja veljače ožujka travnja svibnja lipnja srpnja kolovoza rujna listopada studenoga prosinca",
        "januara februara marta aprila maja juna jula avgusta septembra oktobra novembra decembra",
        "januar februar mart april maj jun jul avgust septembar oktobar novembar decembar",
        "јануара фебруара марта априла маја јуна јула августа септембра октобра новембра децембра",
        "јануар фебруар март април мај јун јул август септембар октобар новембар децембар",
        "janvāris februāris marts aprīlis maijs jūnijs jūlijs augusts septembris oktobris novembris decembris",
    ]

    /// Regional names, names typed without accents, and abbreviations that are not a name's start or that start two.
    private static let otherSpellings = [
        "jänner": 1, "feber": 2, "studenog": 11, "fevrier": 2, "fev": 2, "mar": 3, "maerz": 3, "mrz": 3, "mrt": 3,
        "marco": 3, "май": 5, "aout": 8,
        "setiembre": 9, "decembre": 12,
    ]

    private static let months: [String: Int] = {
        var whole = otherSpellings
        for list in moreNames { for (index, name) in list.words.enumerated() { whole[name] = index + 1 } }
        var shortened: [String: Set<Int>] = [:]
        for (_, list) in names {
            for (index, name) in list.lowercased().words.enumerated() {
                whole[name] = index + 1
                for length in stride(from: 3, to: name.count, by: 1) {
                    shortened[String(name.prefix(length)), default: []].insert(index + 1)
                }
            }
        }
        return whole.merging(shortened.compactMapValues { $0.count == 1 ? $0.first : nil }) { name, _ in name }
    }()

    static func name(of month: Int, in language: String) -> String? {
        names.first { $0.key == language }?.value.words[month - 1]
    }

    private static let plainMonths = Set(
        (names.map(\.value) + moreNames).flatMap { $0.lowercased().words }
            + "jänner feber studenog jan feb mär mrz apr aug sep sept okt nov dez dec des".words
    ).subtracting(["may", "march", "aralık", "ocak", "ekim"])

    /// Whether a lowercase word is a month even with no year beside it. "May" and "set" could open a sentence.
    package static func isOnlyMonth(_ word: String) -> Bool { plainMonths.contains(word) }

    /// The month that a lowercase name or abbreviation stands for.
    package static func month(named word: String, in language: String?) -> Int? {
        // Croatian gives the names of Polish and Czech months to earlier ones.
        let croatian = ["lip": 6, "srp": 7, "lis": 10]
        return (language == "hr" ? croatian[String(word.prefix(3))] : nil) ?? months[word]
    }
}
