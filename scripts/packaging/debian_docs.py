"""What Debian expects in a package's folder under /usr/share/doc."""

import gzip
from email.utils import formatdate
from pathlib import Path

from desktop import __version__
from scripts.packaging import NAME, ROOT, TITLE

MAINTAINER = f"{TITLE} <{NAME}@example.invalid>"  # the field needs an address, and there is none

_COPYRIGHT = f"""\
{TITLE}
Copyright the authors of {TITLE}.

The package also contains the parts below, each under its own licence.
"""
_CHANGELOG = f"""\
{NAME} ({__version__}) stable; urgency=medium

  * {TITLE} {__version__}. NEWS.gz lists the changes of every release.

 -- {MAINTAINER}  {{date}}
"""


def write_docs(folder: Path, notices: Path) -> None:
    """`notices` is the built app's folder of them."""
    folder.mkdir(parents=True)
    files = sorted(notices.iterdir(), key=lambda file: file.name.casefold())
    parts = (f"{file.stem}\n{'=' * 72}\n\n{file.read_text(encoding='utf-8')}" for file in files)
    (folder / "copyright").write_text("\n\n".join((_COPYRIGHT, *parts)), encoding="utf-8")
    changelog = _CHANGELOG.format(date=formatdate(localtime=True))
    (folder / "changelog.gz").write_bytes(gzip.compress(changelog.encode()))
    (folder / "NEWS.gz").write_bytes(gzip.compress((ROOT / "CHANGELOG.md").read_bytes()))
