"""Every ability, one to a module. `ability.abilities` finds them."""
