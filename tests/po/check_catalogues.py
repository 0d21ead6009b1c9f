#!/usr/bin/env python3
"""Checks catalogues against today's sources. Missing translations are reported, and pass."""

import argparse
import gettext
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from catalogue import COLOR_KEY_CONTEXT, PO_DIR, Message, extract_template, parse, run
from languages import LANGUAGES, Language

MARKUP_TAG = re.compile(r"</?(?:b|i|u|tt|big|small|span|a)\b[^>]*>")
NAMED_PLACEHOLDER = re.compile(r"\{\w+\}")
ADDRESS = re.compile(r"\w@\w|https?://")
MAIN_MENU = PO_DIR.parent / "data/ui/shell/hunch-window.ui"
# Every rule repeats itself after a hundred.
COUNTS = range(200)


def check_plural_forms(header: str, language: Language) -> Iterator[str]:
    def forms(rule: str) -> list[int]:
        return list(map(gettext.c2py(rule), COUNTS))

    found = re.search(r"^Plural-Forms: nplurals=(\d+); *plural=([^;\n]+)", header, re.MULTILINE)
    if not (found and forms(found[2]) in map(forms, language.plural_rules)
            and int(found[1]) == max(forms(found[2])) + 1):
        rule = language.plural_rules[0]
        yield f"Plural-Forms should be: nplurals={max(forms(rule)) + 1}; plural=({rule});"


def check_credit(header: str, messages: list[Message]) -> Iterator[str]:
    credits = [m.translations[0] for m in messages if m.originals == ["translator-credits"]]
    if "Last-Translator: Machine translation\n" not in header:
        yield "the header should say: Last-Translator: Machine translation"
    if any(ADDRESS.search(text) for text in [header, *credits]):
        yield "a machine translation names no translator, team or address"


def check_color_keys(messages: list[Message], language: Language) -> Iterator[str]:
    owners: dict[str, str] = {}
    for message in messages:
        if message.context != COLOR_KEY_CONTEXT:
            continue
        original = message.originals[0]
        key = message.shown.lower()
        if message.translated and not (len(key) == 1 and key in language.keys):
            yield f"colour key {original} is “{key}”, and should be one of: {language.keys}"
        if owners.setdefault(key, original) != original:
            yield f"colour keys {owners[key]} and {original} clash: both are “{key}”"


def check_mnemonics(messages: list[Message]) -> Iterator[str]:
    items = ElementTree.parse(MAIN_MENU).iterfind(".//menu//attribute[@name='label']")
    labels = {item.text for item in items}
    owners: dict[str, str] = {}
    for message in messages:
        if message.translated and message.originals[0] in labels:
            key = message.shown.partition("_")[2][:1].lower()
            if key and owners.setdefault(key, message.shown) != message.shown:
                yield f"“{owners[key]}” and “{message.shown}” share a mnemonic in the main menu"


def is_well_formed(markup: str) -> bool:
    try:
        ElementTree.fromstring(f"<markup>{markup}</markup>")
    except ElementTree.ParseError:
        return False
    return True


def check_placeholders(message: Message) -> Iterator[str]:
    """Those that msgfmt does not know."""
    original = message.originals[-1]
    for translation in message.translations:
        for pattern in MARKUP_TAG, NAMED_PLACEHOLDER:
            if sorted(pattern.findall(original)) != sorted(pattern.findall(translation)):
                yield f"“{translation}” should have the tags and placeholders of “{original}”"
        if MARKUP_TAG.search(original) and not is_well_formed(translation):
            yield f"“{translation}” is not well-formed markup"
        if re.fullmatch(r"(\w+;)+", original) and not translation.endswith(";"):
            yield f"“{translation}” is a list of keywords, and should end in “;”"


def check_format_flags(path: Path, template: Path) -> Iterator[str]:
    """msgfmt compares printf placeholders only where a message is flagged as having them."""
    flagged = [m.originals for m in parse(template.read_text(encoding="utf-8")) if m.is_format]
    for message in parse(run("msgcat", path)):
        if message.originals in flagged and not message.is_format:
            yield f"“{message.originals[0]}” should keep its “#, c-format” line"


def check(path: Path, template: Path) -> tuple[list[str], list[Message]]:
    """Returns the catalogue's faults, and the messages that it leaves untranslated."""
    language = LANGUAGES.get(path.stem)
    if language is None:
        return [f"tests/po/languages.py does not know {path.stem}"], []

    try:
        run("msgfmt", "--check", "--output-file", os.devnull, path)
        merged = run("msgmerge", "--quiet", "--no-fuzzy-matching", path, template)
        header, *messages = parse(merged)
        faults = list(check_plural_forms(header.translations[0], language))
    except ValueError as error:
        return [str(error)], []

    faults += check_format_flags(path, template)
    if f"Language: {path.stem}\n" not in header.translations[0]:
        faults.append(f"the header should say: Language: {path.stem}")
    if language.machine_translated:
        faults += check_credit(header.translations[0], messages)
    faults += check_color_keys(messages, language)
    faults += check_mnemonics(messages)
    for message in messages:
        if message.translated:
            faults += check_placeholders(message)
        if message.context == "text direction" and message.shown != language.direction:
            faults.append(f"the text direction should be “{language.direction}”")

    return faults, [message for message in messages if not message.translated]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("catalogues", nargs="*", type=Path, help="all of po/ if none is given")
    paths = parser.parse_args().catalogues or sorted(PO_DIR.glob("*.po"))
    failed = False

    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "hunch.pot")
        template.write_text(extract_template(), encoding="utf-8")
        for path in paths:
            faults, missing = check(path.resolve(), template)
            failed |= bool(faults)
            for fault in faults:
                print(f"{path.name}: error: {fault}")
            for message in missing:
                print(f"{path.name}: not translated: {message.originals[0]!r}")

    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
