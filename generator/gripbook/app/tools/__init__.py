"""One module or folder a tool. Tools use the kit, and never each other.

A calculator is a module with a `CALCULATOR`, or a folder whose `calculator.py` has one. Any other tool is a folder
whose `requests.py` answers its page.
"""
