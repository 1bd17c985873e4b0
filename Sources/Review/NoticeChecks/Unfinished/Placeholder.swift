import TextScanning

/// Tells what stands in for wording from what is wording, by the words between its brackets.
enum Placeholder {
    /// The first words of an instruction to the drafter.
    private static let instructions = [
        "insert", "enter", "specify", "describe", "fill in", "placeholder", "tbd", "tbc", "todo", "to be determined",
        "to be confirmed",
        "to be completed", "to be agreed", "to be inserted", "to be added", "to come", "name of", "number of",
        "date of", "link to", "add link",
        "choose one", "select one", "delete as", "delete if", "optional:", "option 1", "option a", "alternative 1",
        "your company",
        "insérer", "à compléter", "insertar", "inserir", "bitte ergänzen",
    ]

    /// The last words of a task that was left for someone, as in `[Tax to confirm]`.
    private static let tasks = [" to confirm", " to review", " to advise", " to provide", " to insert", " to complete"]

    /// What a blank asks for. It is the last word in English, and the first in French and Spanish.
    private static let fields = Set(
        """
        name fullname company date address email e-mail number amount url link website domain state country jurisdiction city county year \
        yyyy month period price fee phone telephone entity party law currency location percentage percent court venue owner holder client \
        customer vendor supplier provider organization organisation contact details province region duration rate sum value product service \
        app business cap placeholder firma firmenname datum adresse anschrift betrag einfügen nom société montant nombre empresa fecha dirección
        """.words)

    static let units = Set(
        "day days week weeks month months year years hour hours business calendar working percent tage tagen jours días"
            .words)

    /// `isBeforeUnit` says whether a word such as "days" follows, or a currency's sign stands before.
    static func isBlank(_ inner: String, isMeasure: Bool) -> Bool {
        let text = inner.trimmed.lowercased()
        if text.allSatisfy({ "●•_■◦·? ".contains($0) }), !text.isEmpty { return text != "?" }
        if text.count > 1, text.allSatisfy({ $0 == "x" }) { return true }
        if let sign = text.first, "$£€".contains(sign), text.count > 1,
            text.dropFirst().allSatisfy({ $0.isNumber || " .,x_●•".contains($0) })
        {
            return true
        }
        if text.utf8.count <= 40, tasks.contains(where: text.hasSuffix), !text.includes("click"), !text.includes("here")
        {
            return true
        }
        if isMeasure {
            return text.count <= 24
                && (text.isEmpty || text.contains { $0.isNumber || "x#*.…n".contains($0) }
                    || NumberWords.value(of: text.plainWords, in: "en") != nil)
        }
        return asksForField(text)
    }

    /// Whether lower-case words are an instruction, or name what is to be filled in.
    static func asksForField(_ text: String) -> Bool {
        if instructions.contains(where: { text.hasPrefix($0) && text.dropFirst($0.count).first?.isLetter != true }) {
            return true
        }
        guard text.utf8.count <= 150 else { return false }
        let words = text.split { !$0.isLetter && !"-'’".contains($0) }.map(String.init)
        guard (1...5).contains(words.count), !text.contains(where: { $0.isNumber || "@:=".contains($0) }),
            let last = words.last
        else { return false }
        let isProse = words.contains {
            ["the", "a", "an", "see", "opens", "external", "this", "as", "for", "to", "on", "in", "by", "at", "of"]
                .contains($0)
        }
        return !isProse && (fields.contains(last) || ["nom", "nombre", "fecha"].contains(words[0]))
    }

    /// Whether brackets hold a choice that nobody made, as in `[monthly/annually]`.
    static func isChoice(_ inner: String) -> Bool {
        guard inner.includes("/") || inner.includes(" OR ") else { return false }
        let parts = inner.replacing(" OR ", with: "/").split(separator: "/").map { String($0).trimmed }
        return (2...4).contains(parts.count) && !["and/or", "his/her", "he/she"].contains(inner.lowercased())
            && parts.allSatisfy {
                $0.count > 1 && $0.count <= 40 && $0.allSatisfy { $0.isLetter || $0 == " " || $0 == "-" }
                    && $0.contains(where: \.isLowercase)
            }
    }
}
