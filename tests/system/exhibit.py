"""A stand-in for the program: `FOLDER supervise ACT...` runs a child that plays an act a run.

The display is there unless the folder holds a file named in NO_DISPLAY.
"""

import os
import sys
import time
from contextlib import nullcontext
from pathlib import Path

from desktop.system import supervisor
from desktop.system.heartbeat import Heartbeat, State

folder, role, *acts = sys.argv[1:]
no_display = Path(folder, os.environ.get("NO_DISPLAY", "no-display"))
if role == "supervise":
    if acts[0] == "chatter":
        sys.stdout = sys.stderr = None  # as in a Windows program with no console
    supervisor.own_command = lambda: [sys.executable, __file__, folder, "child", *acts]
    supervisor.may_get_a_display = lambda: True
    supervisor.display = lambda: nullcontext(None if no_display.exists() else "")
    timings = supervisor.Timings(
        tick=0.02, next_beat=1, healthy=1, back_off=(0, 0.04, 0.1), look_again=0.1, rival=0.4
    )
    sys.exit(supervisor.supervise(Path(folder, "data"), timings))

heartbeat = Heartbeat.from_environment()
run = len(list(Path(folder).glob("run-*")))
Path(folder, f"run-{run}").write_text(str(heartbeat.was_locked))
heartbeat.beat(State.LOCKED)
match acts[run]:
    case "crash":
        os._exit(3)
    case "exit":
        pass
    case "hang":
        time.sleep(60)
    case "work":
        heartbeat.report_fault()
        for _ in range(150):
            heartbeat.beat(State.LOCKED)
            time.sleep(0.02)
        os._exit(3)
    case "stay":
        while heartbeat.beat(State.LOCKED):
            if no_display.exists():
                os._exit(1)
            time.sleep(0.02)
        Path(folder, "orphaned").touch()
    case "chatter":
        print("warning\n" * 100_000, file=sys.stderr, flush=True)
        heartbeat.beat(State.LEAVING)
    case "leave":
        heartbeat.beat(State.LEAVING)
    case "leave badly":
        heartbeat.beat(State.LEAVING)
        os._exit(3)
