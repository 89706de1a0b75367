"""One module a calculator, each with a `CALCULATOR`. Helpers' names start with an underscore."""
