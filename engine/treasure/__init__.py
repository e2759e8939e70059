"""Treasure Run."""
