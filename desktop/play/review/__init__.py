"""What both games of choice share: teaching by pointing, and looking back on a game."""
