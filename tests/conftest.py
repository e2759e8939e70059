import os
import sys
from pathlib import Path

from hypothesis import HealthCheck, settings

# On Windows, Qt's offscreen plugin has no fonts unless it is told where they are, and warns of it.
if sys.platform == "win32":
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))

# No test may fail because its machine is slow, as one under Wine is.
settings.register_profile("untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("untimed")
