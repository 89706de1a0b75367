"""Every technique, one to a module. `technique.techniques` finds them."""
