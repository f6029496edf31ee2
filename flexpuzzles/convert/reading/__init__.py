"""Reads a process by running its Python on symbols, and so learns what the simulator would do.

The reader is one object, built in layers. Each file adds a kind of Python to the one before:
bindings, operators, collections, comparisons, expressions, branches, stores, statements, loops,
builtins, calls and processes.
"""
