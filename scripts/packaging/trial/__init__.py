"""Tries the packages from outside, as a technician would: install, use, upgrade, remove."""
