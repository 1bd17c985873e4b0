#!/usr/bin/python3
"""Write Figures/NumeralTable.swift from Unicode's CLDR, as ICU has it. It needs Debian's python3-icu."""
import re
import textwrap
import unicodedata
from pathlib import Path

import icu

LANGUAGES = "ar bg ca cs da de el en es et fa fi fr he hr hu id it ja ko lt lv ms nb nl pl pt ro ru sk sl sr sv th tr uk vi zh".split()
ONLY_MONTHS = "bn eu fy ga gl hi is mi mt sq".split()
# Forms that a period of time takes, and that CLDR lacks.
INFLECTED = {
    "ar": {2: "اثن", 8: "ثمان"}, "cs": {2: "dvou", 3: "tří třech", 9: "devít"}, "sk": {2: "dvoch", 3: "troch", 5: "piat", 6: "šiest"},
    "uk": {2: "двох", 3: "трьох", 6: "шест", 7: "сем", 8: "восьм"}, "ru": {2: "двух", 3: "трёх"}, "zh": {2: "双 雙"},
    "lt": {2: "dviej", 3: "trij"},
}  # fmt: skip
NUMBERS = [*range(1, 20), *range(20, 100, 10), *range(100, 1001, 100), 10**6]


def stems(forms: set[str]) -> list[str]:
    """The shortest starts that all forms have. A long word loses its last vowel, which inflection changes."""
    words = {unicodedata.normalize("NFC", form.lower().replace("\u00ad", "").replace("\u200b", "")) for form in forms}
    words = {word for word in words if not any(letter.isdigit() for letter in word)}
    # Arabic has an article in front, and the case at the end.
    words = {re.sub("^ال|(ة|ون|ان)(?= |$)", "", word) if len(word) > 4 else word for word in words}
    cut = {word[:-1] if len(word) >= 5 and word[-1] in "aeiouаеиоыяьαοη" else word.rstrip(".") for word in words}
    return sorted(word.replace(" ", "_") for word in cut if not any(word != other and word.startswith(other) for other in cut))


def numbers(language: str) -> list[str]:
    forms: dict[int, set[str]] = {number: set(INFLECTED.get(language, {}).get(number, "").split()) for number in NUMBERS}
    for locale in [language, "zh_Hant"] if language == "zh" else [language, "pt_PT"] if language == "pt" else [language]:
        rules = icu.RuleBasedNumberFormat(icu.URBNFRuleSetTag.SPELLOUT, icu.Locale(locale))
        for index in range(rules.getNumberOfRuleSetNames()):
            name = rules.getRuleSetName(index)
            if "year" in name or "verbose" in name:
                continue
            rules.setDefaultRuleSet(name)
            for number in NUMBERS:
                word = rules.format(number).removeprefix("第").removesuffix(" 번째")
                # "One hundred" stands for "a hundred" and "two hundred" too.
                forms[number].add(word.split()[-1] if number in (100, 1000, 10**6) else word)
    return [f"{number}={','.join(stems(found))}" for number, found in forms.items()]


def months(language: str) -> list[str]:
    symbols = icu.DateFormatSymbols(icu.Locale(language + "@calendar=gregorian"))
    lists = [symbols.getMonths(context, symbols.WIDE) for context in (symbols.FORMAT, symbols.STANDALONE)]
    found = [stems({names[month] for names in lists}) for month in range(12)]
    return [f"m{month + 1}={','.join(names)}" for month, names in enumerate(found) if names]


lines = [
    f"// Written by .scripts/generate-numerals.py from Unicode's CLDR, as ICU {icu.ICU_VERSION} has it.",
    "// Copyright © 1991–2022 Unicode, Inc., under the Unicode License, https://www.unicode.org/license.txt",
    "",
    "/// For each language, how the words for a number start. `m3` is March, and `_` a space.",
    "enum NumeralTable {",
    "    static let languages: [String: String] = [",
]
for language in sorted(LANGUAGES + ONLY_MONTHS):
    entries = (numbers(language) if language in LANGUAGES else []) + months(language)
    wrapped = textwrap.wrap(" ".join(entries), 200, break_long_words=False, break_on_hyphens=False)
    lines += [f'        "{language}": """', " \\\n".join("        " + line for line in wrapped), '        """,']
lines += ["    ]", "}"]
(Path(__file__).parent.parent / "Figures/NumeralTable.swift").write_text("\n".join(lines) + "\n")
