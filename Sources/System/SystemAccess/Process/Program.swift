#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Runs another program, with no shell between.
package enum Program {
    package enum Ending: Sendable, Equatable {
        case missing, timedOut
        /// The status is not 0 for one that a signal ended.
        case ended(status: Int32)
    }

    /// Looks for `words[0]` on the PATH. It reads nothing, writes all that it says to the file `log`, and sees only the
    /// variables that are named.
    package static func run(_ words: [String], log: String, passing variables: [String], seconds: Int) -> Ending {
        #if canImport(Glibc)
            var actions = posix_spawn_file_actions_t()
        #else
            var actions: posix_spawn_file_actions_t?
        #endif
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC, 0o600)
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO)
        let settings = variables.compactMap { name in CurrentProcess.environment(name).map { "\(name)=\($0)" } }
        let (arguments, environment) = (words.map { strdup($0) } + [nil], settings.map { strdup($0) } + [nil])
        defer { for text in arguments + environment { free(text) } }
        var process = pid_t()
        guard posix_spawnp(&process, words[0], &actions, nil, arguments, environment) == 0 else { return .missing }

        var status: Int32 = -1
        for _ in 0..<seconds * 200 {
            if waitpid(process, &status, WNOHANG) != 0 { return .ended(status: status) }
            usleep(5000)
        }
        kill(process, SIGKILL)
        waitpid(process, &status, 0)
        return .timedOut
    }
}
