import CMinizip

/// Packs parts into a ZIP archive in memory, with minizip.
enum ZipWriter {
    /// minizip could not write, which in memory means that there was too little of it.
    struct Failure: Error, CustomStringConvertible {
        var description: String { "cannot pack the Word document; free some memory, or split the notice" }
    }

    static func archive(of parts: [DocxWriter.Part]) throws(Failure) -> [UInt8] {
        let file = MemoryFile()
        defer { withExtendedLifetime(file) {} }
        var callbacks = file.callbacks
        guard let archive = zipOpen2_64("", APPEND_STATUS_CREATE, nil, &callbacks) else { throw Failure() }
        // Every entry has the earliest date that ZIP can hold, 1 January 1980.
        var entry = zip_fileinfo()
        entry.dosDate = 0x21 << 16
        let isWritten = parts.allSatisfy { part in
            zipOpenNewFileInZip(archive, part.name, &entry, nil, 0, nil, 0, nil, Z_DEFLATED, Z_DEFAULT_COMPRESSION)
                == ZIP_OK
                && zipWriteInFileInZip(archive, part.bytes, UInt32(clamping: part.bytes.count)) == ZIP_OK
                && zipCloseFileInZip(archive) == ZIP_OK
        }
        guard zipClose(archive, nil) == ZIP_OK, isWritten else { throw Failure() }
        return file.bytes
    }
}
