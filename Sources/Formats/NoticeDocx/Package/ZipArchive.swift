import CMinizip
import NoticeText
import TextScanning

/// The parts of a ZIP archive in memory. Only those that are asked for are inflated.
final class ZipArchive {
    private struct Entry {
        var position = unz64_file_pos()
        var size: UInt64
        var isEncrypted: Bool
    }

    private let file: MemoryFile
    private let handle: unzFile?
    /// By name in lower case, since the names of parts ignore letter case.
    private var entries: [String: Entry] = [:]
    private var inflatedBytes = 0

    init(_ bytes: [UInt8]) throws(Diagnostic) {
        file = MemoryFile(bytes)
        var callbacks = file.callbacks
        handle = unzOpen2_64("", &callbacks)
        guard handle != nil else { throw .notAnArchive(bytes) }
        var name = [UInt8](repeating: 0, count: 1024)
        var status = unzGoToFirstFile(handle)
        var count = 0
        while status == UNZ_OK {
            count += 1
            guard count <= Limits.docxParts else { throw .limit(Limits.docxParts, "parts") }
            var info = unz_file_info64()
            file.narrowEntry(at: Int(clamping: min(unzGetOffset64(handle), ZPOS64_T(bytes.count))))
            status = name.withUnsafeMutableBytes { name in
                let start = name.baseAddress?.assumingMemoryBound(to: CChar.self)
                return unzGetCurrentFileInfo64(handle, &info, start, uLong(name.count), nil, 0, nil, 0)
            }
            guard status == UNZ_OK else { break }
            var entry = Entry(size: UInt64(info.uncompressed_size), isEncrypted: info.flag & 1 != 0)
            unzGetFilePos64(handle, &entry.position)
            // Some Windows libraries part folders with backslashes.
            let path = name.prefix(Int(info.size_filename)).map { $0 == "\\" ? UInt8(ascii: "/") : $0.lowercased }
            // Two programs could each show another of two parts with one name.
            guard entries.updateValue(entry, forKey: String(utf8: path)) == nil || entry.size == 0 else {
                throw .damaged("it has two parts named \(String(utf8: path).quoted())")
            }
            status = unzGoToNextFile(handle)
        }
        guard status == UNZ_END_OF_LIST_OF_FILE else { throw .damaged("its list of parts cannot be read") }
    }

    deinit {
        if let handle { unzClose(handle) }
    }

    func has(_ name: String) -> Bool { entries[name.withBytes(\.keyword)] != nil }

    /// The bytes of a part, or `nil` if there is none of that name.
    func part(_ name: String) throws(Diagnostic) -> [UInt8]? {
        guard var entry = entries[name.withBytes(\.keyword)] else { return nil }
        guard !entry.isEncrypted else { throw .passwordProtected }
        // No more than the stated size is ever inflated, so a part that understates it fails its checksum.
        guard entry.size <= Limits.inflatedBytes - inflatedBytes else {
            throw .limit(Limits.inflatedBytes >> 20, "MiB of text and images once it is unpacked")
        }
        inflatedBytes += Int(entry.size)
        var bytes = [UInt8](repeating: 0, count: Int(entry.size))
        guard unzGoToFilePos64(handle, &entry.position) == UNZ_OK, unzOpenCurrentFile(handle) == UNZ_OK else {
            throw .damaged("its part \(name.quoted()) cannot be unpacked")
        }
        let count = bytes.withUnsafeMutableBytes { unzReadCurrentFile(handle, $0.baseAddress, UInt32($0.count)) }
        guard unzCloseCurrentFile(handle) == UNZ_OK, count == bytes.count else {
            throw .damaged("its part \(name.quoted()) cannot be unpacked")
        }
        return bytes
    }
}
