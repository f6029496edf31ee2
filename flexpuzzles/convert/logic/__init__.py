"""What a process does, in a form that is neither Python nor VHDL.

Every expression is an exact integer with a known range. Nothing is ever cut but by a `Field`.
"""
