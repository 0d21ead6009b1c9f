"""Finds the translatable sources, extracts their messages and reads catalogues."""

import ast
import os
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PO_DIR = ROOT / "po"
COLOR_KEY_CONTEXT = "color key"

# For each kind of source, what shows that it has something to translate.
MARKS = {
    "src/**/*.[ch]": r"\b(_|N_|C_|NC_|ngettext|g_dngettext) ?\(",
    "data/**/*.ui": r"translatable=",
    "data/levels/*.xml": r"<title>",
    "data/*.desktop.in.in": r"Name=",
    "data/*-mime-types.xml": r"<comment>",
    "data/*.xml.in*": r"<summary>",
}


@dataclass
class Message:
    context: str = ""
    # The singular, and the plural if there is one.
    originals: list[str] = field(default_factory=list)
    translations: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)

    @property
    def translated(self) -> bool:
        return "fuzzy" not in self.flags and all(self.translations)

    @property
    def shown(self) -> str:
        return self.translations[0] if self.translated else self.originals[0]

    @property
    def is_format(self) -> bool:
        return "c-format" in self.flags


def find_sources() -> list[str]:
    return sorted(
        str(path.relative_to(ROOT))
        for pattern, mark in MARKS.items()
        for path in ROOT.glob(pattern)
        if re.search(mark, path.read_text(encoding="utf-8"))
    )


def run(*command: str | Path, text: str | None = None) -> str:
    """Runs one of gettext's tools, and raises ValueError with its complaint if it fails."""
    # po/its tells xgettext how to read the level files.
    environment = os.environ | {"GETTEXTDATADIRS": str(PO_DIR)}
    result = subprocess.run(command, cwd=ROOT, env=environment, input=text, capture_output=True,
                            encoding="utf-8")
    if result.returncode != 0:
        raise ValueError(result.stderr.strip())
    return result.stdout


def extract_template() -> str:
    options = (PO_DIR / "xgettext-options").read_text(encoding="utf-8").split()
    template = run("xgettext", "--output=-", *options, *find_sources())
    return template.replace("charset=CHARSET", "charset=UTF-8")


def parse(catalogue: str) -> list[Message]:
    """Reads a catalogue as gettext's tools write it. The first message is the header."""
    messages = []
    for entry in catalogue.replace('"\n"', "").split("\n\n"):
        flag_line = re.search(r"^#, (.*)", entry, re.MULTILINE)
        message = Message(flags=flag_line[1].split(", ") if flag_line else [])
        for keyword, literal in re.findall(r'^(msg\S+) (".*")$', entry, re.MULTILINE):
            text = ast.literal_eval(literal)
            if keyword == "msgctxt":
                message.context = text
            elif keyword.startswith("msgid"):
                message.originals.append(text)
            else:
                message.translations.append(text)
        if message.originals:
            messages.append(message)
    return messages
