import SmallprintCLI

@main
enum Main {
    static func main() {
        Smallprint.main(Array(CommandLine.arguments.dropFirst()))
    }
}
