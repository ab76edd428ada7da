"""The circuit board and its case. Start at design.py."""
