import LinkCheck
import NoticeText

extension Command {
    static let links = Command(
        name: "links", summary: "List or export the links of a built site",
        details: "Prints each link with its place, kind, address, text and section.",
        operands: [CheckCommand.site], options: [LinksCommand.format],
        examples: ["smallprint links", "smallprint links public/legal --format csv"], run: LinksCommand.run)
}

private enum LinksCommand {
    private enum Format: String, CaseIterable {
        case text, csv, json
    }

    static let format = Option(
        name: "format", value: .choice(Format.allCases.map(\.rawValue)), defaultValue: "text", help: "The kind of list")

    static func run(_ arguments: Arguments, _ terminal: Terminal) throws -> ExitStatus {
        let manifest = try BuiltSite(at: arguments.value(of: CheckCommand.site), terminal: terminal).manifest
        let inventory = LinkInventory(manifest)
        switch Format(rawValue: arguments.value(of: format)) ?? .text {
        case .csv: try terminal.write(inventory.csv())
        case .json: try terminal.write(inventory.json())
        case .text:
            try terminal.write(inventory.text())
            // Not on standard output, where each line is a link.
            terminal.explain("\(inventory.count.counting("link")) in \(manifest.pages.count.counting("notice")).")
        }
        return .fine
    }
}
