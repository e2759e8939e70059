"""The exhibit: its window, its command line and what it stores."""

__version__ = "2.0.0"
