diagnostics:
  missing-translation: ignore
