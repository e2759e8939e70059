import argparse
import importlib
import inspect
import pkgutil
from pathlib import Path

modules = {
    found.name: importlib.import_module(f"scripts.benchmarks.{found.name}")
    for found in pkgutil.iter_modules([str(Path(__file__).parent)])
    if found.name != "__main__"
}
benchmarks = {name: module.run for name, module in modules.items() if hasattr(module, "run")}
parser = argparse.ArgumentParser(prog="scripts/bench", description="Measure the exhibit.")
parser.add_argument("names", nargs="*", choices=benchmarks, help="which to run (default: all)")
parser.add_argument("--count", type=int, help="the monkey's inputs, or the soak's visits")
asked = parser.parse_args()
for name in asked.names or benchmarks:
    print(f"\n{name}", flush=True)
    run = benchmarks[name]
    run(asked.count) if asked.count and "count" in inspect.signature(run).parameters else run()
