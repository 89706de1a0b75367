"""What My card, the party page and the fight share for characters: the form, and sending and receiving them."""
