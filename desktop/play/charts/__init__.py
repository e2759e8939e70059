"""Figures, and how they are drawn and exported."""
