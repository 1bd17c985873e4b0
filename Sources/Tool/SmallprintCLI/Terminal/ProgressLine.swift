import SystemAccess

/// A line such as `Building [=====     ] 120/240` that redraws itself. Any thread can advance it.
///
/// Call `finish()` before printing anything else.
struct ProgressLine: Sendable {
    private struct State {
        var done = 0
        var isShown = false
        var nextDraw: ContinuousClock.Instant
    }

    private static let width = 20
    private static let clear = "\r\u{1B}[K"

    private let label: String
    private let console: Console?
    private let state: Locked<State>

    /// Without a console it does nothing.
    init(_ label: String, console: Console?, delay: Duration = .milliseconds(400)) {
        self.label = label
        self.console = console
        state = Locked(State(nextDraw: .now + delay))
    }

    /// Counts one more piece of work as done.
    func advance(of total: Int) {
        guard let console else { return }
        state.withValue { state in
            state.done += 1
            guard .now >= state.nextDraw else { return }
            state.isShown = true
            state.nextDraw = .now + .milliseconds(100)
            let filled = min(Self.width, state.done * Self.width / max(total, 1))
            let bar = String(repeating: "=", count: filled) + String(repeating: " ", count: Self.width - filled)
            try? console.write(Array("\(Self.clear)\(label) [\(bar)] \(state.done)/\(total)".utf8), .error)
        }
    }

    /// Erases the line.
    func finish() {
        state.withValue { state in
            if state.isShown { try? console?.write(Array(Self.clear.utf8), .error) }
            state.isShown = false
        }
    }
}
