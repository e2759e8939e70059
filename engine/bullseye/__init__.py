"""Bullseye."""
