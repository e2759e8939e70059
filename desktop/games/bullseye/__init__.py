"""Bullseye: throw as near to the target as you can."""
