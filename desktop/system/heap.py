import ctypes
import sys

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Before any thread starts. glibc would give each worker a heap, and never shrink it."""
    if sys.platform == "linux":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
