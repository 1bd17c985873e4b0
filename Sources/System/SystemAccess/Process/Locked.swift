#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A value that threads take turns with. The standard library's `Mutex` needs macOS 15.
package final class Locked<Value: Sendable>: Sendable {
    // The mutex never moves, and `value` is touched only while it is held. The compiler cannot see either fact.
    private nonisolated(unsafe) let mutex = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
    private nonisolated(unsafe) var value: Value

    package init(_ value: Value) {
        self.value = value
        pthread_mutex_init(mutex, nil)
    }

    deinit {
        pthread_mutex_destroy(mutex)
        mutex.deallocate()
    }

    package func withValue<Result>(_ body: (inout Value) -> Result) -> Result {
        pthread_mutex_lock(mutex)
        defer { pthread_mutex_unlock(mutex) }
        return body(&value)
    }
}
