import CCMark

/// The memory of one libcmark parse, handed out in order and freed all at once.
///
/// libcmark makes several small allocations for each node. With `malloc` they cost as much as the parsing.
struct CMarkArena {
    private static let chunkSize = 64 << 10
    /// Each allocation follows its size, which `realloc` needs, and keeps `malloc`'s alignment.
    private static let headerSize = 16

    /// libcmark's allocator takes no context, so the arena in use is noted for each thread.
    private static let key: pthread_key_t = {
        var key = pthread_key_t()
        pthread_key_create(&key, nil)
        return key
    }()

    private var chunks: [UnsafeMutableRawPointer] = []
    private var next: UnsafeMutableRawPointer?
    private var room = 0

    /// Runs `body` with an allocator that draws on this arena. Nothing may use the allocator afterwards.
    mutating func lend<Result>(to body: (UnsafeMutablePointer<cmark_mem>) -> Result) -> Result {
        var allocator = cmark_mem(
            calloc: { count, size in
                let memory = CMarkArena.current?.pointee.allocate(count * size)
                memory?.initializeMemory(as: UInt8.self, repeating: 0, count: count * size)
                return memory
            },
            realloc: { old, size in
                guard let old else { return CMarkArena.current?.pointee.allocate(size) }
                let oldSize = (old - CMarkArena.headerSize).load(as: Int.self)
                guard size > oldSize else { return old }
                let memory = CMarkArena.current?.pointee.allocate(size)
                memory?.copyMemory(from: old, byteCount: oldSize)
                return memory
            },
            free: { _ in })
        return withUnsafeMutablePointer(to: &self) { arena in
            pthread_setspecific(Self.key, arena)
            defer { pthread_setspecific(Self.key, nil) }
            return withUnsafeMutablePointer(to: &allocator, body)
        }
    }

    func free() {
        for chunk in chunks { chunk.deallocate() }
    }

    private static var current: UnsafeMutablePointer<CMarkArena>? {
        pthread_getspecific(key)?.assumingMemoryBound(to: CMarkArena.self)
    }

    private mutating func allocate(_ size: Int) -> UnsafeMutableRawPointer? {
        let needed = Self.headerSize + (size + 15) & ~15
        if needed > room {
            room = max(needed, Self.chunkSize)
            chunks.append(.allocate(byteCount: room, alignment: 16))
            next = chunks.last
        }
        guard let start = next else { return nil }
        start.storeBytes(of: size, as: Int.self)
        next = start + needed
        room -= needed
        return start + Self.headerSize
    }
}
