import SmallprintCLI

@main
enum Main {
    static func main() {
        Smallprint.main(commandLine: CommandLine.arguments)
    }
}
