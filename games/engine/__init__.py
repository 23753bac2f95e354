"""The rules of every game, as pure functions over immutable hands. Nothing here knows Django."""
