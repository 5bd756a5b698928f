import Eviction
import SystemRuntime
import TestSupport

@testable import CacheSimulator

extension FuzzTarget {
    static let traces = FuzzTarget(description: "traces") {
        let request = #"a.example:80 ::1 - - [01/Jun/2024:14:30:05 +0100] "GET /a?\"b HTTP/1.1" "#
        let texts = [
            "\u{FEFF}Key,Size (bytes)\r\n\"é, b\",10\r\na-longer-key,20\r\n# note\r\n\"é, b\",10", "a;5\nb\t7\nc 5",
            "# britmap accesses 1\n7\n#store 7 28\n#resize 7 41\n#touch 7\n7 41\n8\n#remove 7\n#clear\n7\n",
            "time_ms;op;url\n1700000000000;r;/a\n2024-06-01 14:30:05.5+01:00;r;/a\n1717252299.25;w;/b\n",
            "\(request)304 -\n\(request)200 50 \"-\" \"x\"\n\(request)404 0\n",
        ].bytes
        let record: [UInt8] = [9, 0, 0, 0, 7, 0, 0, 0, 0, 0, 0, 0, 20, 0, 0, 0] + repeatElement(0xFF, count: 8)
        let packed = try ["gzip", "xz", "zstd"].map {
            try Encoders.run("\($0) < in > out", on: texts[4], named: "in", reading: "out")
        }
        return texts + [record + record] + packed
    } check: { bytes in
        for needsTimes in [false, true] {
            var options = TraceOptions()
            options.needsTimes = needsTimes
            var rest = bytes
            let file = try? TraceFile(name: "trace", options: options) { exchange(&rest, with: []) }
            guard let trace = file?.trace, trace.length < 10_000 else { continue }
            try requirePrintable(file?.remarks ?? [])
            var rules = PlayRules()
            if needsTimes { rules.maxAge = .seconds(1) }
            let simulator = Simulator(trace, rules: rules)
            let budgets = [Budget(1, .entries), Budget(3, .entries), Budget(30, .bytes), Budget(1 << 40, .bytes)]
            for policy in SimulatedPolicy.allCases {
                for score in simulator.scores(of: policy, at: budgets) {
                    try require(score.requests == trace.requests, "\(policy.name) counts every request")
                    try require(score.hits <= simulator.ceiling.hits, "no budget beats room for everything")
                    try require(
                        (0...score.bytes).contains(score.bytesHit) && score.bytesAdded >= 0,
                        "it saves only what was sent")
                }
            }
        }
    }

    static let config = FuzzTarget(description: "config") {
        let text = "\u{FEFF}# Mine\r\nversion = 1\r\n--offline\r\nNear = \"Café\" # home\ncache-dir = ~/c#1 # big\n"
        return [Array(text.utf8), text.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }]
    } check: { bytes in
        guard let file = try? ConfigFile(bytes, path: "config", home: "/h") else { return }
        for setting in file.settings {
            try require(!setting.name.contains { $0.isWhitespace || $0 == "=" }, "a name is one word")
            try require(setting.value?.utf8.contains(0) != true, "a value can be handed to C")
        }
        try require(Set(file.settings.map(\.place)).count == file.settings.count, "a line sets one option")
    }
}
