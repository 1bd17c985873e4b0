title: Fernwhistle legal
languages: [en, de, ar]
base_url: https://example.com/legal/
theme:
  links:
    color: "#1b54b8"
variables:
  company: Fernwhistle Ltd
  privacy_email: privacy@example.com
words:
  de: {title: Rechtliches bei Fernwhistle}
  ar: {title: إشعارات Fernwhistle القانونية}
links:
  required: ["privacy.html#your-rights", terms.html]
files:
  # Only the Cookie Notice is translated.
  "*.md":
    diagnostics: {missing-translation: ignore}
