import os
import sys
from pathlib import Path

# On Windows, Qt's offscreen plugin has no fonts unless it is told where they are, and warns of it.
if sys.platform == "win32":
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))
