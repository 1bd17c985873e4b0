import NoticeText

extension LinkRules {
    /// Writes only what differs from the defaults.
    func writeMembers(to json: inout JSONWriter) {
        json.member("ignore", ifAny: ignore)
        json.member("allowHosts", ifAny: allowHosts)
        json.member("denyHosts", ifAny: denyHosts)
        json.member("sitePaths", ifAny: sitePaths)
        json.member("required", ifAny: required)
        let usual = External()
        if external != usual {
            json.key("external")
            json.object(.oneLine) { json in
                if external.timeout != usual.timeout { json.member("timeout", external.timeout) }
                if external.retries != usual.retries { json.member("retries", external.retries) }
                if external.perHost != usual.perHost { json.member("perHost", external.perHost) }
                if external.fragments { json.member("fragments", true) }
                if external.cacheHours != usual.cacheHours { json.member("cacheHours", external.cacheHours) }
            }
        }
        if !levels.isEmpty {
            json.key("levels")
            json.value(levels)
        }
        if !allowances.isEmpty {
            let entries = allowances.sortedByBytes(of: \.key).flatMap { file, own in own.map { (file, $0) } }
            json.objects("allow", entries) { json, entry in
                json.member("file", ifPresent: entry.0.isEmpty ? nil : entry.0)
                json.member("code", entry.1.code.rawValue)
                json.member("subject", entry.1.subject)
            }
        }
        if !fileLevels.isEmpty {
            json.key("fileLevels")
            json.object { json in
                for (file, levels) in fileLevels.sortedByBytes(of: \.key) {
                    json.key(text: file)
                    json.value(levels)
                }
            }
        }
    }

    init(from json: inout JSONReader) throws(JSONError) {
        self.init()
        var files: [(path: String, levels: Levels)] = []
        try json.beginObject()
        while let key = try json.nextKey() {
            switch key {
            case "ignore": ignore = try json.strings()
            case "allowHosts": allowHosts = try json.strings()
            case "denyHosts": denyHosts = try json.strings()
            case "sitePaths": sitePaths = try json.strings()
            case "required": required = try json.strings()
            case "external": external = try External(from: &json)
            case "levels": levels = try json.levels()
            case "allow":
                for entry in try json.array(of: JSONReader.texts) {
                    let code = Diagnostic.Code(rawValue: entry["code"] ?? "")
                    allowances[entry["file"] ?? "", default: []].append(
                        Allowance(code, subject: entry["subject"] ?? ""))
                }
            case "fileLevels":
                try json.beginObject()
                while let path = try json.nextKey()?.string { files.append((path, try json.levels())) }
            default: try json.skipValue()
            }
        }
        for file in files { setLevels(file.levels, for: file.path) }
    }
}

extension LinkRules.External {
    fileprivate init(from json: inout JSONReader) throws(JSONError) {
        self.init()
        try json.beginObject()
        while let key = try json.nextKey() {
            switch key {
            case "timeout": timeout = try json.integer(in: Self.timeoutRange)
            case "retries": retries = try json.integer(in: Self.retriesRange)
            case "perHost": perHost = try json.integer(in: Self.perHostRange)
            case "fragments": fragments = try json.bool()
            case "cacheHours": cacheHours = try json.integer(in: Self.cacheHoursRange)
            default: try json.skipValue()
            }
        }
    }
}

extension JSONWriter {
    fileprivate mutating func member(_ name: StaticString, ifAny texts: [String]) {
        if !texts.isEmpty { member(name, texts, layout: .lines) }
    }

    fileprivate mutating func value(_ levels: LinkRules.Levels) {
        object(.oneLine) { json in
            for (code, level) in levels.sortedByBytes(of: \.key.rawValue) {
                json.key(text: code.rawValue)
                json.value(level.rawValue)
            }
        }
    }
}

extension JSONReader {
    mutating func strings() throws(JSONError) -> [String] {
        try array { json throws(JSONError) in try json.string() }
    }

    /// An object whose values are all strings.
    fileprivate static func texts(from json: inout JSONReader) throws(JSONError) -> [String: String] {
        var texts: [String: String] = [:]
        try json.beginObject()
        while let key = try json.nextKey()?.string { texts[key] = try json.string() }
        return texts
    }

    fileprivate mutating func integer(in range: ClosedRange<Int>) throws(JSONError) -> Int {
        let value = try integer()
        guard range ~= value else { throw error("expected a number from \(range.lowerBound) to \(range.upperBound)") }
        return value
    }

    fileprivate mutating func levels() throws(JSONError) -> LinkRules.Levels {
        var levels: LinkRules.Levels = [:]
        try beginObject()
        while let code = try nextKey()?.string {
            guard let level = LinkRules.Level(rawValue: try string()) else {
                throw error("expected 'ignore', 'warning' or 'error'")
            }
            levels[Diagnostic.Code(rawValue: code)] = level
        }
        return levels
    }
}
