base_url: https://example.com/legal/
urls: directories
outputs: [html, text, json]
text_bom: true
folders: {rules: use}
exclude: [README.md]
references: {link: true}
numbering: ["1.1", "(a)"]
app_schemes: [example]
look: {navigation: true, footer: Example Ltd, footer_links: {Privacy: rules/privacy.md}}
