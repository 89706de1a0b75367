"""The import page: reading, correcting and showing a GM's own creatures."""
