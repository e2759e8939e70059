"""HorseDiceCipher on screen."""
