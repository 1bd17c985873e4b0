import CMinizip

/// Bytes that minizip reads or writes in place of a file on disk.
final class MemoryFile {
    private(set) var bytes: [UInt8]
    private var position = 0

    init(_ bytes: [UInt8] = []) {
        self.bytes = bytes
    }

    /// Copies the sizes and the offset of a ZIP64 entry into its header, since Debian 12's minizip does not read them.
    /// None needs more than 32 bits in a file of the size that is allowed.
    func narrowEntry(at header: Int) {
        func number(at index: Int) -> Int { bytes.withBytes { Int($0.at(index)) | Int($0.at(index + 1)) << 8 } }
        var field = header + 46 + number(at: header + 28)
        let end = min(bytes.count, field + number(at: header + 30))
        while field + 4 <= end, number(at: field) != 1 { field += 4 + number(at: field + 2) }
        var value = field + 4
        for place in [24, 20, 42].map({ header + $0 })
        where number(at: place) & number(at: place + 2) == 0xFFFF && value + 8 <= end {
            if number(at: value + 4) | number(at: value + 6) == 0 {
                bytes.replaceSubrange(place..<place + 4, with: Array(bytes[value..<value + 4]))
            }
            value += 8
        }
    }

    /// The callbacks for `unzOpen2_64` or `zipOpen2_64`. This object must outlive the handle that those return.
    var callbacks: zlib_filefunc64_def {
        var callbacks = zlib_filefunc64_def()
        callbacks.opaque = Unmanaged.passUnretained(self).toOpaque()
        callbacks.zopen64_file = { file, _, _ in file }
        callbacks.zclose_file = { _, _ in 0 }
        callbacks.zerror_file = { _, _ in 0 }
        callbacks.ztell64_file = { file, _ in ZPOS64_T(MemoryFile.at(file)?.position ?? 0) }
        callbacks.zseek64_file = { file, _, offset, origin in MemoryFile.at(file)?.seek(offset, from: origin) ?? -1 }
        callbacks.zread_file = { file, _, buffer, count in
            uLong(MemoryFile.at(file)?.read(into: UnsafeMutableRawBufferPointer(start: buffer, count: Int(count))) ?? 0)
        }
        callbacks.zwrite_file = { file, _, buffer, count in
            MemoryFile.at(file)?.write(UnsafeRawBufferPointer(start: buffer, count: Int(count)))
            return count
        }
        return callbacks
    }

    private static func at(_ pointer: UnsafeMutableRawPointer?) -> MemoryFile? {
        pointer.map { Unmanaged<MemoryFile>.fromOpaque($0).takeUnretainedValue() }
    }

    private func seek(_ offset: ZPOS64_T, from origin: Int32) -> Int {
        let start = origin == ZLIB_FILEFUNC_SEEK_END ? bytes.count : origin == ZLIB_FILEFUNC_SEEK_CUR ? position : 0
        guard offset <= bytes.count - start else { return -1 }
        position = start + Int(offset)
        return 0
    }

    private func read(into buffer: UnsafeMutableRawBufferPointer) -> Int {
        let count = min(buffer.count, bytes.count - position)
        bytes[position..<position + count].withUnsafeBytes { buffer.copyMemory(from: $0) }
        position += count
        return count
    }

    private func write(_ buffer: UnsafeRawBufferPointer) {
        bytes.replaceSubrange(position..<min(bytes.count, position + buffer.count), with: buffer)
        position += buffer.count
    }
}
