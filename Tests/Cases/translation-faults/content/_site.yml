languages: [en, de, fr, it]
