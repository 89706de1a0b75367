"""The thrash and toss calculator's form and wording."""
