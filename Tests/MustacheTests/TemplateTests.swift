import Foundation
import Mustache
import NoticeText
import TestSupport
import Testing

private func render(_ source: String, _ data: TemplateValue = .nothing, partials: [String: String] = [:]) throws
    -> String
{
    var output: [UInt8] = []
    let parsed = try partials.mapValues { try Template(Array($0.utf8)) }
    try Template(Array(source.utf8)).render([data], partials: parsed, into: &output)
    return String(utf8: output)
}

private struct Specification: Decodable {
    struct Example: Decodable {
        var name: String
        var data: JSONValue
        var template: String
        var partials: [String: String]?
        var expected: String
    }

    var tests: [Example]
}

private struct JSONValue: Decodable {
    var value: TemplateValue

    init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        if container.decodeNil() {
            value = .nothing
        } else if let flag = try? container.decode(Bool.self) {
            value = .flag(flag)
        } else if let number = try? container.decode(Double.self) {
            value = .string(String(compact: number))
        } else if let text = try? container.decode(String.self) {
            value = .string(text)
        } else if let items = try? container.decode([JSONValue].self) {
            value = .list(items.map(\.value))
        } else {
            value = .object(try container.decode([String: JSONValue].self).mapValues(\.value))
        }
    }
}

@Suite struct TemplateTests {
    @Test(.enabled(if: SharedData.has("specs/mustache")))
    func followsTheSpecification() throws {
        var count = 0
        for module in ["comments", "delimiters", "interpolation", "inverted", "partials", "sections"] {
            let data = try Data(contentsOf: SharedData.url("specs/mustache/\(module).json"))
            for example in try JSONDecoder().decode(Specification.self, from: data).tests {
                let result = try render(example.template, example.data.value, partials: example.partials ?? [:])
                #expect(result == example.expected, "\(module): \(example.name)")
                count += 1
            }
        }
        #expect(count == 136)
    }

    @Test func textIsEscapedByEveryTagAndMarkupByNone() throws {
        let data = TemplateValue.object(["t": .text("<'\"\u{301}"), "m": .markup(Array("<b>".utf8))])
        let escaped = "&lt;&#39;&quot;\u{301}"
        #expect(try render("{{t}} {{{t}}} {{&t}} {{m}}", data) == "\(escaped) \(escaped) \(escaped) <b>")
    }

    @Test func listsRepeatAndPartialsAreIndented() throws {
        let data = TemplateValue.object(["items": .list([.text("a"), .text("b")])])
        let result = try render("{{#items}}\n  {{> row}}\n{{/items}}\n", data, partials: ["row": "{{.}}\n-\n"])
        #expect(result == "  a\n  -\n  b\n  -\n")
    }

    @Test(arguments: [
        ("a\n {{#x}}", "2:2: error: the section 'x' never ends"), ("{{x", "1:1: error: this tag never ends"),
        ("{{#a}}{{/b}}", "1:7: error: expected {{/a}}"), ("{{/a}}", "1:1: error: {{/a}} ends a section"),
        ("{{#if a}}", "1:1: error: a Mustache tag holds one name"), ("{{}}", "1:1: error: a Mustache tag holds"),
        ("{{=a=}}", "1:1: error: give two"), (String(repeating: "{{#a}}", count: 99), "1:301: error: sections nest"),
    ])
    func errorsHavePositions(source: String, start: String) {
        let error = #expect(throws: Diagnostic.self) { try render(source) }
        #expect(error?.description.hasPrefix(start) == true)
    }

    @Test func aPartialThatIncludesItselfIsAnError() {
        let error = #expect(throws: Diagnostic.self) { try render("{{>a}}", partials: ["a": "x{{>a}}"]) }
        #expect(error?.message.contains("include itself") == true)
    }
}
