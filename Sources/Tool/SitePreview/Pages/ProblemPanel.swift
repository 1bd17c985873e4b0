import NoticeText

/// The build's errors or warnings, at the foot of the window. Errors are unfolded.
enum ProblemPanel {
    private static let mostShown = 100

    static let style: StaticString = """
        <style>
        #smallprint-problems, #smallprint-problems * { all: revert; }
        #smallprint-problems { position: fixed; z-index: 2147483647; inset: auto 0 0; max-height: 60vh; overflow: auto;
          padding: 10px 16px; border-top: 4px solid #f2c46b; color: #f4f4f5; background: #1f2125; text-align: left;
          font: 15px/1.5 system-ui, sans-serif; }
        #smallprint-problems[role=alert] { border-color: #ff6b5e; }
        #smallprint-problems summary { font-weight: 600; cursor: pointer; }
        #smallprint-problems p { margin: 10px 0; font: 14px/1.5 ui-monospace, monospace; overflow-wrap: anywhere; }
        @media print { #smallprint-problems { display: none; } }
        </style>
        """

    static func html(for state: PreviewState) -> [UInt8] {
        let stale = state.site == nil ? "" : " This page is from the last one that succeeded."
        var html: [UInt8] = []
        html.put("<div id=\"smallprint-problems\" lang=\"en\" dir=\"ltr\" tabindex=\"0\" aria-label=\"Build problems\"")
        html.put(state.hasFailed ? " role=\"alert\"><details open>" : " role=\"region\"><details>")
        html.put(
            text: "<summary>\(state.hasFailed ? "The build failed." + stale : "The build has warnings.")</summary>\n")
        for problem in state.problems.prefix(mostShown) {
            html.put("<p>")
            html.putEscaped(problem.description)
            html.put("</p>\n")
        }
        if state.problems.count > mostShown {
            html.put(text: "<p>The terminal shows \(state.problems.count - mostShown) more.</p>\n")
        }
        html.put("</details></div>\n")
        return html
    }
}
