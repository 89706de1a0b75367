"""The hint that names the best move. A tool asks for one with `app/hint.py`."""
