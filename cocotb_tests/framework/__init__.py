"""What a bench is made from. docs/testing.md describes it."""

from flexpuzzles.testing import Bench, Dut

__all__ = ["Bench", "Dut"]
