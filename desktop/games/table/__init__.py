"""The dice table: dice, trays, racks and the number line."""
