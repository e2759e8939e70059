"""The cipher workshop."""
