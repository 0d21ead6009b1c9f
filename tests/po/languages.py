"""What the checks know of each language."""

from dataclasses import dataclass
from string import ascii_lowercase

ONE_FORM = "0"
ONE_IS_SINGULAR = "n != 1"
ZERO_IS_SINGULAR_TOO = "n > 1"
ENDS_IN_2_TO_4 = "n%10 >= 2 && n%10 <= 4 && (n%100 < 12 || n%100 > 14)"
EAST_SLAVIC = f"n%10 == 1 && n%100 != 11 ? 0 : {ENDS_IN_2_TO_4} ? 1 : 2"
POLISH = f"n == 1 ? 0 : {ENDS_IN_2_TO_4} ? 1 : 2"
ARABIC = "n < 3 ? n : n%100 >= 3 && n%100 <= 10 ? 3 : n%100 >= 11 ? 4 : 5"
WITH_A_DUAL = "n == 1 ? 0 : n == 2 ? 1 : 2"


@dataclass
class Language:
    # Some languages have more than one rule in common use.
    plural_rules: list[str]
    # The letters that the usual layout types with one key, outside the number row.
    keys: str = ascii_lowercase
    direction: str = "ltr"
    # Set this to False once a person answers for the catalogue.
    machine_translated: bool = True


LANGUAGES = {
    "ar": Language([ARABIC], "ابتثجحخدذرزسشصضطظعغفقكلمنهويءؤئةى", direction="rtl"),
    "de": Language([ONE_IS_SINGULAR], ascii_lowercase + "äöü"),
    "es": Language([ONE_IS_SINGULAR], ascii_lowercase + "ñ"),
    "fr": Language([ZERO_IS_SINGULAR_TOO]),
    "he": Language([ONE_IS_SINGULAR, WITH_A_DUAL], "אבגדהוזחטיכךלמםנןסעפףצץקרשת", direction="rtl"),
    "hi": Language([ZERO_IS_SINGULAR_TOO, ONE_IS_SINGULAR]),
    "it": Language([ONE_IS_SINGULAR]),
    "ja": Language([ONE_FORM]),
    "ko": Language([ONE_FORM]),
    "nl": Language([ONE_IS_SINGULAR]),
    "pl": Language([POLISH]),
    "pt": Language([ONE_IS_SINGULAR], ascii_lowercase + "ç"),
    "pt_BR": Language([ZERO_IS_SINGULAR_TOO], ascii_lowercase + "ç"),
    "ru": Language([EAST_SLAVIC], "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
    # Not the dotted or dotless i, whose capitals differ from those of every other language.
    "tr": Language([ONE_IS_SINGULAR, ZERO_IS_SINGULAR_TOO], "abcçdefgğhjklmnoöpqrsştuüvwxyz"),
    "uk": Language([EAST_SLAVIC], "абвгдеєжзиіїйклмнопрстуфхцчшщьюя"),
    "zh_CN": Language([ONE_FORM]),
    "zh_TW": Language([ONE_FORM]),
}
