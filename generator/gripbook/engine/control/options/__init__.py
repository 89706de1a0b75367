"""Every optional rule and switchable ruling, one to a module. `option.table_options` finds them."""
