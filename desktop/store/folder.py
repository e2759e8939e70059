from pathlib import Path

from platformdirs import user_cache_path, user_data_path


def default_folder() -> Path:
    return user_data_path("icumulus", appauthor=False)


def cache_folder() -> Path:
    """For what can be made again."""
    return user_cache_path("icumulus", appauthor=False)
