"""The Django app: rules, computer players, storage and pages for every game."""
