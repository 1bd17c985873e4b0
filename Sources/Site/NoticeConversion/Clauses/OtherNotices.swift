import NoticeText
import SiteContent
import SiteSettings
import SystemAccess

/// What one notice offers to those that cite it.
package struct CitableNotice: Sendable {
    package let page: String
    let title: String
    let language: LanguageTag?
    package let clauses: [Clause]
    /// The citation of the clause that each anchor stands in, for the anchors that are not a clause's own.
    let innerAnchors: [String: String]
    /// The terms that it defines.
    let terms: [String]
    /// The permanent page of the version that has these clauses, if `page` shows another.
    package var versionPage: String?

    package var citations: [String: String] {
        innerAnchors.merging(clauses.map { ($0.anchor, $0.citation) }) { $1 }
    }
}

/// The notices of a site, by their pages and by their titles.
package struct CitableNotices: Sendable {
    /// A notice whose title is known, and whose clauses are read only if another cites it.
    package struct Unread: Sendable {
        let index: Int
        let page: String
        let title: String
        let language: LanguageTag?

        package init(index: Int, page: String, title: String, language: LanguageTag?) {
            self.index = index
            self.page = page
            self.title = title
            self.language = language
        }
    }

    fileprivate struct Named: Sendable {
        let page: String
        let language: LanguageTag?
        let isWholeTitle: Bool
    }

    private var known: [String: CitableNotice] = [:]
    private var unread: [String: Int] = [:]
    private let read: @Sendable (Int) -> CitableNotice?
    private let lateReadings = Locked<[String: CitableNotice?]>([:])
    /// "Example Ltd Privacy Policy" is also listed as "Ltd Privacy Policy" and "Privacy Policy".
    fileprivate var byName: [String: [Named]] = [:]

    package init(
        _ notices: [CitableNotice], unread others: [Unread] = [],
        read: @escaping @Sendable (Int) -> CitableNotice? = { _ in nil }
    ) {
        self.read = read
        for notice in notices {
            known[notice.page] = notice
            add(notice.title, of: notice.page, in: notice.language)
        }
        for notice in others {
            unread[notice.page] = notice.index
            add(notice.title, of: notice.page, in: notice.language)
        }
    }

    fileprivate subscript(page: String) -> CitableNotice? {
        guard let index = unread[page] else { return known[page] }
        if let notice = lateReadings.withValue({ $0[page] }) { return notice }
        let notice = read(index)
        lateReadings.withValue { $0[page] = .some(notice) }
        return notice
    }

    private mutating func add(_ title: String, of page: String, in language: LanguageTag?) {
        let words = title.folded.words
        var name = ""
        for start in words.indices.suffix(12).reversed() {
            name = name.isEmpty ? words[start] : words[start] + " " + name
            guard start == 0 || start < words.count - 1 else { continue }
            byName[name, default: []].append(Named(page: page, language: language, isWholeTitle: start == 0))
        }
    }
}

/// The other notices of a site, as one of them sees them.
package struct OtherNotices {
    let all: CitableNotices
    let links: LinkRewriter
    let page: String
    let language: LanguageTag?
    /// Gives the notice at a page, where it is to be cited as it reads on another day than that of the build.
    let dated: (String) -> CitableNotice?

    package init(
        _ all: CitableNotices, seenFrom route: Route, language: LanguageTag?, in plan: SitePlan,
        dated: @escaping (String) -> CitableNotice? = { _ in nil }
    ) {
        self.all = all
        self.dated = dated
        links = plan.rewriter(for: route)
        page = route.output
        self.language = language
    }

    /// The reference, checked against the notice that it cites. It is `nil` if it cites none of these.
    package func checked(_ reference: CrossReference) -> CrossReference? {
        guard let shown = reference.elsewhere.flatMap({ notice(named: $0.name, at: $0.destination) }) else {
            return nil
        }
        let other = dated(shown.page) ?? shown
        var checked = reference
        checked.check(against: other.clauses, ofNotice: other.title, at: other.page)
        // Once the notice's page has another clause at that anchor, the link leads to the version that was meant.
        guard let permanent = other.versionPage,
            let meant = other.clauses.first(where: { $0.anchor == checked.anchor }),
            !shown.clauses.contains(meant)
        else { return checked }
        checked = reference
        checked.check(against: other.clauses, ofNotice: other.title, at: permanent)
        return checked
    }

    /// The notice at a path, which is written as in a link.
    func notice(at path: String, inPartial partial: String?) -> CitableNotice? {
        guard let written = Destination(path) else { return nil }
        let address = partial.map { links.rewrite(written, inPartial: $0) } ?? links.rewrite(written)
        return links.onPage.target(of: address.address).flatMap { dated($0.output) ?? all[$0.output] }
    }

    /// The notice that a reference links to or names, unless several could be meant.
    func notice(named name: String?, at link: Destination?) -> CitableNotice? {
        if let link {
            return links.onPage.target(of: link.address).flatMap { all[$0.output] }
        }
        // "the Terms of Use and Customer agrees" names the Terms of Use.
        let words = name?.folded.words ?? []
        let ends = [words.count] + words.indices.reversed().filter { words[$0] == "and" }
        guard var found = ends.lazy.compactMap({ all.byName[words[..<$0].joined(separator: " ")] }).first else {
            return nil
        }
        let preferences: [(CitableNotices.Named) -> Bool] = [
            { $0.language == language }, { [folder = page.parentPath] in $0.page.parentPath == folder },
            { $0.isWholeTitle },
        ]
        for isPreferred in preferences where found.count > 1 && found.contains(where: isPreferred) {
            found = found.filter(isPreferred)
        }
        return found.count == 1 && found[0].page != page ? all[found[0].page] : nil
    }
}
