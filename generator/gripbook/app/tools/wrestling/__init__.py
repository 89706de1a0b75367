"""The wrestling calculator's form, chart and wording."""
