"""One reader for each form of input. They find fields; `games` says what the fields mean."""
