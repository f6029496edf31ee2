"""From VHDL to gates, by open tools: a netlist, its size against a budget, and a bitstream."""
