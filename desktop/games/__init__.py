"""One folder for each game, and the table and temple that two games each share."""
