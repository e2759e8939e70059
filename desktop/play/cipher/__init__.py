"""The cipher wheel, for the endings and the workshop."""
