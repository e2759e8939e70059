"""Which plural form a count takes in any language, from Unicode's CLDR."""

from functools import cache

import msgspec

from resources import FOLDER

FILE = FOLDER / "translations" / "plurals.json"
COUNTS = 200
"""The file gives the form of each count below this. Larger ones go by their last two digits."""


@cache
def _forms(code: str) -> str:
    """A digit for each count. A language that CLDR lacks counts as English does."""
    families = msgspec.json.decode(FILE.read_bytes(), type=dict[str, str])
    by_code = {each: forms for forms, codes in families.items() for each in codes.split()}
    return by_code.get(code) or by_code.get(code.partition("_")[0]) or by_code["en"]


def plural_form(code: str, count: int) -> int:
    return int(_forms(code)[count if count < COUNTS else 100 + count % 100])


def example_counts(code: str) -> list[int]:
    """A count for each of the language's forms, in their order."""
    forms = _forms(code)
    zero_last = [*range(1, COUNTS), 0]
    return [next(n for n in zero_last if forms[n] == form) for form in sorted(set(forms))]
