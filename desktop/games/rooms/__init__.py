"""Monster Battle on screen."""
