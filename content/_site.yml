title: Fernwhistle legal
languages: [en, de, ar]
base_url: https://example.com/legal/
theme:
  links:
    color: "#1b54b8"
look:
  home: https://example.com/
  navigation: true
  footer: Fernwhistle is an imaginary product.
  footer_links: {Contact: "mailto:legal@example.com"}
variables:
  company: Fernwhistle Ltd
  privacy_email: privacy@example.com
words:
  de: {title: Rechtliches bei Fernwhistle, footer: Fernwhistle ist ein erfundenes Produkt.}
  ar: {title: إشعارات Fernwhistle القانونية, footer: Fernwhistle منتج خيالي.}
references: {link: true}
links:
  required: ["privacy.html#your-rights", terms.html]
files:
  terms.md:
    numbering: ["1.1", "(a)", "(i)"]
