import Foundation

/// A program that ran to its end.
struct Subprocess {
    private final class BundleMarker {}

    /// The `smallprint` that was built beside the tests.
    static var smallprint: String {
        let bundle = Bundle(for: BundleMarker.self).bundleURL
        let folder = bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle
        return folder.appendingPathComponent("smallprint").path
    }

    let status: Int32
    /// Standard error, with standard output unless that went elsewhere.
    let output: String

    init(_ program: String, _ arguments: [String], standardOutput: FileHandle? = nil) throws {
        let (process, pipe) = (Process(), Pipe())
        process.executableURL = URL(fileURLWithPath: program)
        process.arguments = arguments
        process.standardError = pipe
        if let standardOutput { process.standardOutput = standardOutput } else { process.standardOutput = pipe }
        try process.run()
        output = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
        process.waitUntilExit()
        status = process.terminationStatus
    }
}
