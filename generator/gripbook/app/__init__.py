"""The tools that people use: calculators and the fight screen. Runs in the browser."""
