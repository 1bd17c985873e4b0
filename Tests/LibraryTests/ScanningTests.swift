import NoticeText
import Testing
import TextScanning

@Suite struct ScanningTests {
    @Test func theLettersAreThoseOfUnicode() {
        let wrong = (0..<UInt32(0x10000)).compactMap(Unicode.Scalar.init).filter {
            $0.isLetter != $0.properties.isAlphabetic
        }
        #expect(wrong == [])
    }

    @Test(arguments: [
        ("https://example.com/terms", true), ("ftp://example.com", true), ("/login?next=https://example.com", false),
        ("example.com:8080/terms", false), ("mailto:legal@example.com", false),
    ])
    func onlyASchemeAtTheStartMakesAFullAddress(address: String, isFull: Bool) {
        #expect(address.isFullAddress == isFull)
    }

    @Test(arguments: [("janvier", true), ("augusta", true), ("okt", true), ("may", false), ("set", false)])
    func aWordThatCouldOpenASentenceIsNoMonthByItself(word: String, isMonth: Bool) {
        #expect(MonthNames.isOnlyMonth(word) == isMonth)
    }
}
