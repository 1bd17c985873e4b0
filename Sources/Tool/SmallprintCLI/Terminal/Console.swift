import SystemAccess

/// The process's streams and environment. Tests pass their own, and run commands in process.
package struct Console: Sendable {
    package var write: @Sendable ([UInt8], StandardStream) throws -> Void
    package var isTerminal: @Sendable (StandardStream) -> Bool
    package var environment: @Sendable (String) -> String?

    static let system = Console(
        write: { bytes, stream in try stream.write(bytes) }, isTerminal: { $0.isTerminal },
        environment: { CurrentProcess.environment($0) })

    /// Whether escape sequences mean something on this stream.
    func isInteractive(_ stream: StandardStream) -> Bool {
        isTerminal(stream) && environment("TERM") != "dumb"
    }

    /// Follows no-color.org: any value but the empty one turns colour off.
    func usesColor(on stream: StandardStream) -> Bool {
        isInteractive(stream) && (environment("NO_COLOR") ?? "").isEmpty
    }
}
