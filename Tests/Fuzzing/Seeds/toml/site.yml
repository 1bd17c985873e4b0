title: Example
languages: [en, pt-BR]
base_url: https://example.com/legal/
outputs: [html, text]
app_schemes: myapp
theme:
  font: {family: "Georgia, serif", size: 17, color: "#1a1a1a", line_height: 1.5, file: {regular: a.woff2}}
  links: {<<: {bold: true}, color: purple, active: {color: "#80008099"}}
  dark: {background: black}
  source_styles: preserve
files:
  "**/t?rms.*": {select: "#terms > p", hidden: keep, encoding: shift_jis, diagnostics: {hidden-text: ignore}}
variables: {company: {name: Example}}
words: {de: {contents: Inhalt}}
links: {ignore: ["https://example.com/*"], deny_hosts: [example.org], external: {timeout: 5}}
