def sides_to_text(sides: str) -> str:
    return sides
