languages: [en, de, fr]
look:
  footer_links: {Terms: terms.md}
