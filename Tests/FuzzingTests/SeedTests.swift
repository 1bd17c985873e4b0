import Foundation
import Fuzzing
import TestSupport
import Testing

@Suite struct SeedTests {
    /// A seed that its parser refuses would start the fuzzer at the door.
    @Test(arguments: FuzzTarget.allCases)
    func everySeedIsAcceptedAndBreaksNoPromise(target: FuzzTarget) throws {
        let folder = SharedData.packageRoot.appendingPathComponent("Tests/Fuzzing/Seeds/\(target)")
        let seeds = try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)
        #expect(!seeds.isEmpty)
        for seed in seeds {
            #expect(try target.run(Array(Data(contentsOf: seed))), "\(seed.lastPathComponent)")
        }
    }
}
