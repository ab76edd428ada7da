"""Turns hardware/circuit.py into the drawings, tables, circuit board and case beside it."""

from pathlib import Path

HARDWARE = Path(__file__).parents[2] / "hardware"
