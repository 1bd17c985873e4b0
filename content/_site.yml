title: Fernwhistle legal
language: en
base_url: https://example.com/legal/
theme:
  links:
    color: "#1b54b8"
