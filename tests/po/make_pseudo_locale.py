#!/usr/bin/env python3
"""Makes a catalogue that puts each message in ⟦brackets⟧, so that text without them stands out.

To use it, set HUNCH_LOCALEDIR to the folder and LANGUAGE to en_XA. Colour keys stay as they are.
"""

import argparse
import json
from pathlib import Path

from catalogue import COLOR_KEY_CONTEXT, Message, extract_template, parse, run

HEADER = r"""msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=n != 1;\n"
"""


def quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def bracket(text: str) -> str:
    """Line by line, as messages are sometimes shown or spoken a line at a time."""
    return "\n".join(line and f"⟦{line}⟧" for line in text.split("\n"))


def write_entry(message: Message) -> str:
    plural = len(message.originals) > 1
    lines = [f"msgctxt {quote(message.context)}"] if message.context else []
    for keyword, text in zip(["msgid", "msgid_plural"], message.originals):
        lines.append(f"{keyword} {quote(text)}")
    for form, text in enumerate(message.originals):
        lines.append(f"{f'msgstr[{form}]' if plural else 'msgstr'} {quote(bracket(text))}")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder.resolve() / "en_XA" / "LC_MESSAGES"
    messages = parse(extract_template())[1:]
    entries = [write_entry(message) for message in messages if message.context != COLOR_KEY_CONTEXT]

    folder.mkdir(parents=True, exist_ok=True)
    run("msgfmt", "--output-file", folder / "hunch.mo", "-", text="\n\n".join([HEADER, *entries]))


if __name__ == "__main__":
    main()
