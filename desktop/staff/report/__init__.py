"""The visitor report: its figures, its files, its screens and its command."""
