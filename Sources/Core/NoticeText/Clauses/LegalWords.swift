import TextScanning

/// The words with which notices number their clauses and refer to them. To add a language, add its table.
///
/// All languages are looked for in every notice, since many notices do not say which one they are in.
enum LegalWords {
    /// What a word can name, from the largest to the smallest.
    enum Rank: Int, Comparable, CaseIterable {
        /// A schedule or an annex, which has numbers of its own.
        case attachment
        /// A part or a chapter, through which the numbers may run on.
        case division
        case article, section, paragraph
        /// A letter or a number that only narrows a reference, as `lit. a` does.
        case point
        /// A sentence, which has no label to check.
        case sentence

        static func < (left: Rank, right: Rank) -> Bool { left.rawValue < right.rawValue }
    }

    /// A word that stands before a number.
    struct Unit: Equatable, Sendable {
        let rank: Rank
        /// The singular in lower case, which its plural and its abbreviations share.
        let name: String
        let isPlural: Bool
    }

    enum Role: String {
        /// Joins the numbers of a list or a range.
        case and
        /// Leads to the text that a clause is in.
        case of
        case the
        /// Points at the notice itself, or at the clause that it stands in.
        case this
        /// Says by itself that the clause is in this notice, or in another text.
        case hereof, thereof
        case above, below
        /// Names a kind of legislation, or another kind of document.
        case law, document
        /// May follow a number, and changes nothing.
        case filler
    }

    /// Each line gives a rank or a role, and its words. A unit is `singular/plural/abbreviation…`.
    private static let english = """
        attachment schedule/schedules annex/annexes appendix/appendices exhibit/exhibits attachment/attachments
        division part/parts chapter/chapters
        article article/articles/art/arts
        section section/sections/sec/sect clause/clauses §/§§
        paragraph paragraph/paragraphs/para/paras subparagraph/subparagraphs sub-paragraph/sub-paragraphs
        paragraph subsection/subsections sub-section/sub-sections subclause/subclauses sub-clause/sub-clauses
        point point/points item/items
        sentence sentence/sentences/sent
        and and or to through thru nor &
        of of
        the the your our its their that such any each a an
        this this these
        hereof hereof herein hereto hereunder
        thereof thereof therein thereto
        above above
        below below
        law act code regulation regulations directive statute statutes law laws rule rules convention treaty ordinance
        law constitution title stat gdpr
        document agreement terms conditions policy contract licence license addendum form order statement notice guidelines
        document clauses
        filler inclusive seq
        """
    private static let german = """
        attachment anlage/anlagen anhang/anhänge/anhangs
        division teil/teile/teils kapitel
        article artikel/artikeln/artikels
        section abschnitt/abschnitte/abschnitten/abschnitts ziffer/ziffern/ziff klausel/klauseln punkt/punkte/punkten
        paragraph absatz/absätze/absätzen/absatzes/abs unterabsatz/unterabsätze/uabs paragraf/paragrafen
        point buchstabe/buchstaben/buchst/lit nummer/nummern/nr
        sentence satz/sätze/s
        and und oder bis sowie bzw
        of der des von
        the dem den unserer unseres ihrer ihres
        this dieser dieses diesem diesen diese vorliegenden
        above oben vorstehend
        below unten nachstehend
        law gesetz gesetzes gesetzbuch gesetzbuchs verordnung richtlinie dsgvo
        document vertrag vertrags vertrages vereinbarung bedingungen
        filler ff f
        """
    private static let french = """
        attachment annexe/annexes
        division partie/parties chapitre/chapitres
        paragraph paragraphe/paragraphes
        point lettre/lettres
        sentence alinéa/alinéas/al
        and et ou à
        of de du d
        the la le l les notre votre
        this présent présente présents présentes ce cet cette ces
        above ci-dessus
        below ci-dessous ci-après
        law loi règlement décret ordonnance rgpd
        document contrat accord politique
        filler suivants
        """
    private static let spanish = """
        attachment anexo/anexos apéndice/apéndices
        division parte/partes capítulo/capítulos
        article artículo/artículos
        section sección/secciones cláusula/cláusulas
        paragraph apartado/apartados párrafo/párrafos
        point letra/letras inciso/incisos
        and y o a al e
        of del
        the el los las nuestra nuestro su
        this este esta estos estas presente presentes
        above anterior anteriores
        below siguiente
        law ley reglamento código decreto directiva
        document contrato acuerdo política términos condiciones
        """

    private struct Table {
        var units: [String: Unit] = [:]
        var roles: [String: [Role]] = [:]
        /// Rules out most words by their first and last byte and their length, which is quicker than hashing them.
        var mayBeUnit = [Bool](repeating: false, count: 4096)
        var mayHaveRole = [Bool](repeating: false, count: 4096)
    }

    private static let table: Table = {
        var table = Table()
        let ranks = Dictionary(uniqueKeysWithValues: Rank.allCases.map { ("\($0)", $0) })
        for line in [english, german, french, spanish].flatMap({ $0.utf8.split(separator: .lineFeed) }) {
            let words = String(decoding: line, as: UTF8.self).words
            if let role = Role(rawValue: words[0]) {
                for word in words.dropFirst() {
                    table.roles[word, default: []].append(role)
                    table.mayHaveRole[word.withBytes(signature)] = true
                }
            }
            guard let rank = ranks[words[0]] else { continue }
            for forms in words.dropFirst().map({ $0.split(separator: "/").map(String.init) }) {
                for (index, form) in forms.enumerated() {
                    table.units[form] = Unit(rank: rank, name: forms[0], isPlural: index == 1)
                    table.mayBeUnit[form.withBytes(signature)] = true
                }
            }
        }
        return table
    }()

    static func unit(_ word: Bytes) -> Unit? {
        guard (1...16).contains(word.count), table.mayBeUnit[signature(of: word)] else { return nil }
        return table.units[lowercase(word)]
    }

    static func roles(of word: Bytes) -> [Role] {
        guard (1...16).contains(word.count), !word.isASCII || table.mayHaveRole[signature(of: word)] else { return [] }
        return table.roles[lowercase(word)] ?? []
    }

    private static func lowercase(_ word: Bytes) -> String { word.isASCII ? word.keyword : word.string.lowercased() }

    private static func signature(of word: Bytes) -> Int {
        (Int(word[0].lowercased) &* 131 &+ Int(word[word.count - 1].lowercased) &* 17 &+ word.count &* 521) & 4095
    }
}
