import NoticeDiff
import NoticeHTML
import NoticeSite
import NoticeText
import SiteContent
import SiteSettings
import TextScanning

/// The message that tells customers of a version: when it applies, its summary, and what it changes.
package struct Announcement {
    private let subject: String
    private var document = Document()

    /// `id` names the version. Without it, it is the newest.
    package static func of(_ notice: String, id: String?, site: BuildOptions) -> (
        report: BuildReport, announcement: Announcement?
    ) {
        var announcement: Announcement?
        let report = ArchiveSession.run(site, writes: false) { session throws(Diagnostic) in
            let archive = try session.archive(named: notice)
            guard let index = archive.versions.lastIndex(where: { id == nil || $0.id == id }) else {
                let ids = archive.versions.suffix(5).reversed().map(\.id).joined(separator: ", ")
                let message =
                    ids.isEmpty
                    ? "every version was withdrawn; release one"
                    : "no version \((id ?? "").quoted()) stands; the newest ids are \(ids)"
                throw session.refusal(message, about: archive.source)
            }
            guard session.plan.configuration.baseURL != nil else {
                throw session.refusal(
                    "a message needs full addresses; set 'base_url' in _site.yml, or give --base-url",
                    about: archive.source)
            }
            do throws(Diagnostic) {
                announcement = try Announcement(of: index, in: archive, inputs: session.inputs)
            } catch {
                session.log.add(inContent: [error])
            }
        }
        return (report, announcement)
    }

    private init(of index: Int, in archive: NoticeArchive, inputs: SiteInputs) throws(Diagnostic) {
        let (version, plan) = (archive.all[index], inputs.plan)
        let vocabulary = Vocabulary(version.language, configuration: plan.configuration)
        let colon = version.language?.primary == "fr" ? "\u{A0}: " : ": "
        let dated = vocabulary[.effective] + colon + version.effective.written(in: vocabulary.dateLanguage)
        func paragraph(_ text: String) -> Block { Block(.paragraph([Run(text.printable)])) }
        func link(_ text: String, _ file: String) -> Block {
            let address = plan.addresses.fullest(file)
            return Block(
                .paragraph([
                    Run(text + colon.dropLast()), Run(.lineBreak),
                    Run(address, link: Link(destination: Destination(address))),
                ]))
        }
        subject = "\(version.title) – \(dated)".printable
        document.language = version.language
        document.direction = version.direction
        document.blocks = [Block(.heading(Heading(level: 1, runs: [Run(version.title)])))]
        document.blocks.append(
            paragraph(version.effective > plan.day ? vocabulary.sentence(.announced, date: version.effective) : dated))
        document.blocks += archive.releases(in: index).flatMap { $0.summary?.split(whereSeparator: \.isNewline) ?? [] }
            .map { paragraph(String($0)) }
        document.blocks.append(link(vocabulary[.readUpcoming], archive.route(ofVersion: index).output))
        if let earlier = archive.predecessor(of: index), let page = archive.changesRoute(of: index) {
            let previous = archive.all[earlier]
            document.blocks.append(Block(.heading(Heading(level: 2, runs: [Run(vocabulary[.changes])]))))
            if previous.title != version.title {
                document.blocks.append(paragraph("\(previous.title) → \(version.title)"))
            }
            document.blocks += try Self.changes(from: previous, to: version, inputs: inputs, vocabulary: vocabulary)
            for (path, hash) in version.files.sortedByBytes(of: \.key) where previous.files[path, default: hash] != hash
            {
                document.blocks.append(link(vocabulary[.updated], archive.address(ofFile: path, in: index)))
            }
            document.blocks += [Block(.rule), link(vocabulary[.changes], page.output)]
        }
        document.blocks.append(link(vocabulary[.history], archive.historyRoute.output))
    }

    /// What the page of changes shows. Its marks are spelt out too, since mail programs drop styles.
    private static func changes(
        from previous: FrozenVersion, to version: FrozenVersion, inputs: SiteInputs, vocabulary: Vocabulary
    ) throws(Diagnostic) -> [Block] {
        var reader = VersionReader(inputs)
        let redline = Redline(
            from: try reader.document(of: previous, seenFrom: version.page),
            to: try reader.document(of: version, seenFrom: version.page), checksReferences: false)
        var surroundings = Surroundings()
        surroundings.isOwnOutput = true
        let marked = try CustomerChanges.html(of: redline, words: CustomerChanges.Words(vocabulary)).withBytes {
            html throws(Diagnostic) in
            try HTMLReader(options: ReadingOptions(appSchemes: Set(version.schemes))).read(html, in: surroundings)
                .document
        }
        // A redline keeps only the links that have full addresses.
        let blocks = marked.blocks.mapRuns { runs in
            runs.map {
                $0.format.link?.destination == nil ? Run($0.content, format: Format(traits: $0.format.traits)) : $0
            }
        }
        return blocks.map { block in
            guard case .heading(let heading) = block.kind else { return block }
            return Block(.heading(Heading(level: 3, label: heading.label, runs: heading.runs)))
        }
    }

    package var text: [UInt8] {
        var plain = document
        plain.blocks = document.blocks.mapRuns { runs in
            runs.map {
                Run(
                    $0.content,
                    format: Format(traits: $0.format.traits.subtracting([.inserted, .deleted]), link: $0.format.link))
            }
        }
        var output: [UInt8] = []
        PlainTextWriter.write(plain, into: &output)
        return output
    }

    /// A whole page with inline styles alone, and nothing to load. Its title is a subject for the message.
    package var html: [UInt8] {
        var body: [UInt8] = []
        HTMLWriter.writeFragment(document, into: &body)
        let styles = [
            "<ins>": "<ins style=\"background:#d9f2e0\">", "<del>": "<del style=\"background:#fbe0de\">",
            "<table>": "<table border=\"1\" cellpadding=\"6\" style=\"border-collapse:collapse\">",
        ]
        var page = Array("<!DOCTYPE html>\n<html".utf8)
        page.putAttribute("lang", document.language?.description ?? "en")
        page.put(
            ">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>"
        )
        page.putEscaped(subject)
        page.put(
            "</title>\n</head>\n<body>\n<div style=\"max-width:640px;font:16px/1.5 Helvetica,Arial,sans-serif;overflow-wrap:break-word\">\n"
        )
        page.put(text: styles.reduce(String(utf8: body)) { $0.replacing($1.key, with: $1.value) })
        page.put("</div>\n</body>\n</html>\n")
        return page
    }
}
