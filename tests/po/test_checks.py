"""Shows that each check of the catalogues can fail, by damaging a sound one."""

import gettext
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from check_catalogues import check

SOUND = r"""msgid ""
msgstr ""
"Last-Translator: Machine translation\n"
"Language: de\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgctxt "color key"
msgid "G"
msgstr "N"

msgctxt "color key"
msgid "Y"
msgstr "E"

msgctxt "text direction"
msgid "ltr"
msgstr "ltr"

#, c-format
msgid "%u mine"
msgid_plural "%u mines"
msgstr[0] "%u Mine"
msgstr[1] "%u Minen"

msgid "Press <b>F</b>"
msgstr "Drücke <b>F</b>"

msgid "_Calendar"
msgstr "Kalen_der"

msgid "_Statistics"
msgstr "_Statistik"

msgid "code;logic;"
msgstr "Code;Logik;"
"""


class CatalogueChecks(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def check_with(self, *replacements):
        text = SOUND
        for old, new in replacements:
            self.assertIn(old, text)
            text = text.replace(old, new)
        (self.folder / "hunch.pot").write_text(SOUND, encoding="utf-8")
        (self.folder / "de.po").write_text(text, encoding="utf-8")
        return check(self.folder / "de.po", self.folder / "hunch.pot")

    def test_a_sound_catalogue_passes(self):
        self.assertEqual(self.check_with(), ([], []))

    def test_a_missing_translation_is_only_reported(self):
        faults, missing = self.check_with(('"Code;Logik;"', '""'))
        self.assertEqual(faults, [])
        self.assertEqual([message.originals for message in missing], [["code;logic;"]])

    def test_each_kind_of_damage_is_named(self):
        for complaint, *replacements in [
            ("clash", ('"E"', '"n"')),
            ("share a mnemonic", ("Kalen_der", "_Spieltage")),
            ("clash", ('"N"', '""'), ('"E"', '"G"')),
            *[("should be one of", ('"E"', f'"{key}"')) for key in ["ab", "1", " ", "-", "é"]],
            ("de.po:", ("%u Minen", "%s Minen")),
            ("de.po:", ('msgstr[1] "%u Minen"\n', "")),
            ("c-format", ("#, c-format\n", ""), ("%u Minen", "%s Minen")),
            ("Plural-Forms", ("n != 1", "n > 1")),
            ("text direction", ('msgstr "ltr"', 'msgstr "rtl"')),
            ("tags", ("Drücke <b>F</b>", "Drücke F")),
            ("well-formed", ("Drücke <b>F</b>", "Drücke </b>F<b>")),
            ("keywords", ("Logik;", "Logik")),
            ("Language: de", ("Language: de", "Language: nl")),
            ("Machine translation", ("Machine translation", "Somebody")),
            ("address", ('"Language:', '"Language-Team: de@example.org\\n"\n"Language:')),
        ]:
            with self.subTest(replacements):
                self.assertIn(complaint, "\n".join(self.check_with(*replacements)[0]))

    def test_the_pseudo_locale_brackets_messages(self):
        script = Path(__file__).with_name("make_pseudo_locale.py")
        subprocess.run([sys.executable, script, self.folder], check=True)
        catalogue = gettext.translation("hunch", self.folder, ["en_XA"])
        self.assertEqual(catalogue.pgettext("peg", "Red"), "⟦Red⟧")
        self.assertEqual(catalogue.ngettext("%u black", "%u black", 2), "⟦%u black⟧")
        self.assertEqual(catalogue.pgettext("color key", "R"), "R")


if __name__ == "__main__":
    unittest.main()
