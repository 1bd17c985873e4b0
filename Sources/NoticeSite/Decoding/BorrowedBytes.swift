import NoticeText

extension [UInt8] {
    /// Lends the bytes and keeps the type of error, which older standard libraries erase.
    func withBytes<Value, Failure>(_ body: (Bytes) throws(Failure) -> Value) throws(Failure) -> Value {
        try withUnsafeBufferPointer { bytes in Result { () throws(Failure) in try body(bytes) } }.get()
    }
}
