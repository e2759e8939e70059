"""Treasure Run: two doors and a way home."""
