"""For cocotb benches: a keyboard and a monitor that work at the design's pins."""
