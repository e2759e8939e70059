"""What games share: a match, its playback, the game screen, the stage, wheel and charts."""
