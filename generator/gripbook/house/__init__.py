"""What a house rule is written with. The files of house rules are loaded as modules of this package."""
