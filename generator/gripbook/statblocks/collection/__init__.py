"""A folder or a zip of stat blocks, read as one."""
