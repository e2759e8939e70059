"""Brings resources/translations up to date with the code: scripts/translate"""

import ast
import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import desktop
import resources
from desktop.ui.phrases import CONTEXT
from desktop.words import plurals, texts
from desktop.words.languages import ENGLISH, built_in_codes

FOLDER = resources.FOLDER / "translations"
_CLDR_FORMS = "zero", "one", "two", "few", "many", "other"


def sources() -> list[texts.Source]:
    """Every text that `tr` is called with, screen by screen, with where it first appears."""
    found: dict[str, texts.Source] = {}
    root = Path(desktop.__file__).parent
    shown = (file for file in root.rglob("*.py") if file.parent.name != "selftest")
    for file in sorted(shown, key=lambda file: file.relative_to(root).parts):
        tree = ast.parse(file.read_bytes())
        calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            match call:
                case ast.Call(ast.Name("tr"), [ast.Constant(str(text))], keywords):
                    has_plural = any(keyword.arg == "n" for keyword in keywords)
                    if text not in found:
                        found[text] = texts.Source(text, has_plural, _where(file, tree))
                case ast.Call(ast.Name("tr")):
                    raise ValueError(f"{file}:{call.lineno}: tr needs one literal text")
    return list(found.values())


def _where(file: Path, tree: ast.Module) -> str:
    """What a folder and a file say of themselves in their first lines."""
    folder = ast.parse(file.with_name("__init__.py").read_bytes())
    lines = ((ast.get_docstring(each) or "").partition("\n")[0] for each in (folder, tree))
    return " › ".join(line.partition(". ")[0].removesuffix(".") for line in lines)


def update() -> None:
    """lupdate would file each text under its class, so it is given a list of them instead."""
    found = sources()
    _write_lines(texts.FILE, "[]", [json.dumps(source, ensure_ascii=False) for source in found])
    _write_plurals()
    root = ElementTree.Element("TS", version="2.1", sourcelanguage=ENGLISH)
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text, has_plural, _ in sorted(found):
        message = ElementTree.SubElement(context, "message", numerus="yes" if has_plural else "no")
        ElementTree.SubElement(message, "source").text = text
    with TemporaryDirectory() as scratch:
        ElementTree.ElementTree(root).write(template := Path(scratch, "all.ts"), "utf-8")
        for code in built_in_codes():
            options = ["-no-obsolete", "-locations", "none", "-target-language", code]
            options += ["-disable-heuristic", "similartext"] + ["-pluralonly"] * (code == ENGLISH)
            _linguist("lupdate", template, *options, "-ts", FOLDER / f"{code}.ts")
            _linguist("lrelease", "-nounfinished", FOLDER / f"{code}.ts")


def _write_plurals() -> None:
    """Babel knows them, but is too large to ship for this alone."""
    from babel import Locale, localedata

    families = defaultdict[str, list[str]](list)
    for code in sorted(c for c in localedata.locale_identifiers() if "_" not in c):
        names = [Locale(code).plural_form(count) for count in range(plurals.COUNTS)]
        used = [name for name in _CLDR_FORMS if name in names]
        families["".join(str(used.index(name)) for name in names)].append(code)
    _write_lines(
        plurals.FILE, "{}", [f'"{forms}": "{" ".join(codes)}"' for forms, codes in families.items()]
    )


def _write_lines(file: Path, brackets: str, lines: list[str]) -> None:
    body = ",\n".join(lines)
    file.write_text(f"{brackets[0]}\n{body}\n{brackets[1]}\n", "utf-8", newline="\n")


def _linguist(tool: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sys.executable).with_name(f"pyside6-{tool}"), *arguments], check=True)


if __name__ == "__main__":
    update()
