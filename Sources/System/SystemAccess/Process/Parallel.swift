#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Spreads work over the processors, on threads with a known stack size. Dispatch's have 512 KiB on macOS.
package enum Parallel {
    private static let stackSize = 16 << 20

    /// Calls `body` for each index below `count`, and returns the results in that order.
    package static func map<Result: Sendable>(
        count: Int, workers: Int = CurrentProcess.processorCount, _ body: @escaping @Sendable (Int) -> Result
    ) -> [Result] {
        map(count: count, workers: workers, state: { _ in }, { _, index in body(index) })
    }

    /// Like `map(count:workers:_:)`, with buffers or caches that each worker keeps to itself.
    ///
    /// - Parameters:
    ///   - count: How many pieces of work there are. They are handed out in ascending order.
    ///   - workers: The most threads to use.
    ///   - state: Makes a worker's state, on its own thread, given the worker's number from 0.
    ///   - body: Does one piece of work.
    /// - Returns: A result for each index.
    package static func map<State, Result: Sendable>(
        count: Int, workers: Int = CurrentProcess.processorCount, state: @escaping @Sendable (Int) -> State,
        _ body: @escaping @Sendable (inout State, Int) -> Result
    ) -> [Result] {
        guard count > 0 else { return [] }
        let next = Locked(0)
        return [Result](unsafeUninitializedCapacity: count) { buffer, initialized in
            // Each index is handed out once, so no two threads write the same slot.
            nonisolated(unsafe) let slots = buffer
            run(threads: max(1, min(workers, count))) { worker in
                var own = state(worker)
                while true {
                    let batch = next.withValue { next in
                        // Files of one folder go to one thread, since the kernel makes writers in a folder take turns.
                        // Batches shrink toward the end, so that the threads finish together.
                        let start = next
                        next = min(count, start + max(1, min(32, (count - start) / (max(1, workers) * 8))))
                        return start..<next
                    }
                    guard !batch.isEmpty else { break }
                    for index in batch { slots.initializeElement(at: index, to: body(&own, index)) }
                }
            }
            initialized = count
        }
    }

    /// Runs `other` on a thread of its own while this one runs `own`.
    package static func both<Own, Other: Sendable>(_ own: () -> Own, and other: @escaping @Sendable () -> Other) -> (
        Own, Other
    ) {
        let done = Locked<Other?>(nil)
        let thread = start(
            Job {
                let result = other()
                done.withValue { $0 = result }
            })
        let result = own()
        if let thread { pthread_join(thread, nil) }
        return (result, done.withValue { $0 } ?? other())
    }

    /// Frees a large value on another thread, for which a program that is about to end need not wait.
    /// That saves about 8% of a build of 2,000 notices.
    package static func discard<Value: Sendable>(_ value: inout Value?) {
        let held = Locked(value)
        value = nil
        if let thread = start(Job { held.withValue { $0 = nil } }) { pthread_detach(thread) }
    }

    private final class Job {
        let run: @Sendable () -> Void

        init(_ run: @escaping @Sendable () -> Void) { self.run = run }
    }

    private static func run(threads count: Int, _ work: @escaping @Sendable (Int) -> Void) {
        var threads: [pthread_t] = []
        while threads.count < count, let thread = start(Job { [number = threads.count] in work(number) }) {
            threads.append(thread)
        }
        // The system can refuse threads, and the work must be done all the same.
        if threads.isEmpty { work(0) }
        for thread in threads { pthread_join(thread, nil) }
    }

    private static func start(_ job: Job) -> pthread_t? {
        var attributes = pthread_attr_t()
        pthread_attr_init(&attributes)
        defer { pthread_attr_destroy(&attributes) }
        pthread_attr_setstacksize(&attributes, stackSize)
        #if canImport(Glibc)
            var thread = pthread_t()
        #else
            var thread: pthread_t?
        #endif
        let retained = Unmanaged.passRetained(job)
        let status = pthread_create(
            &thread, &attributes,
            { argument in
                let pointer: UnsafeMutableRawPointer? = argument
                if let pointer { Unmanaged<Job>.fromOpaque(pointer).takeRetainedValue().run() }
                return nil
            }, retained.toOpaque())
        guard status == 0 else {
            retained.release()
            return nil
        }
        return thread
    }
}
