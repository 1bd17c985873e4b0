extension Command {
    static let build = Command(
        name: "build", summary: "Build a site from a folder of notices", options: BuildCommand.options,
        examples: ["smallprint build", "smallprint build --content notices --output public/legal --strict"],
        run: BuildCommand.run)
}

enum BuildCommand {
    static let content = Option(name: "content", value: .folder, defaultValue: "content", help: "The notices")
    static let output = Option(name: "output", value: .folder, defaultValue: "site", help: "Where the site goes")
    static let templates = Option(
        name: "templates", value: .folder, defaultValue: "Templates", help: "Templates that replace the built-in ones")
    static let config = Option(name: "config", value: .file, help: "The configuration, in place of _site.yml")
    static let baseURL = Option(name: "base-url", value: .text("URL"), help: "The address the site is published at")
    static let strict = Option(name: "strict", help: "Fail on warnings")
    static let check = Option(name: "check", help: "Write nothing, and fail if the site is stale")
    static let options = [content, output, templates, config, baseURL, strict, check]

    static func run(_ arguments: Arguments, _ terminal: Terminal) throws -> ExitStatus {
        throw UsageError("this version cannot build a site")
    }
}
