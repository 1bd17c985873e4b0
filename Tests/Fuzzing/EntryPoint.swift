import Foundation

private let target = ProcessInfo.processInfo.environment["SMALLPRINT_FUZZ"].flatMap(FuzzTarget.init)

/// What libFuzzer calls with each input. It keeps an input after which the process ends.
@_cdecl("LLVMFuzzerTestOneInput")
package func testOneInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
    guard let target else { fatalError("set SMALLPRINT_FUZZ to one of \(FuzzTarget.allCases.map(\.rawValue))") }
    do {
        try target.run(Array(UnsafeBufferPointer(start: start, count: count)))
    } catch {
        fatalError("\(error)")
    }
    return 0
}
