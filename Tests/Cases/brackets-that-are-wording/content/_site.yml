files:
  terms.md:
    allow:
      unfinished-text: ["[Your Name]"]
