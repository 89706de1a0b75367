"""A whole fight, as a log. Deciding an action gives an entry of facts; applying a fact needs no rule."""
