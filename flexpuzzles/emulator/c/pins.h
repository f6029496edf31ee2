// What Python needs to reach the ports of any entity.
#pragma once

#include "core.h"

static i64 clocks;  // rising edges since power-on

EXPORT(clocks) double get_clocks(void) { return clocks; }
EXPORT(state) u32* get_state(void) { return state; }
EXPORT(ports) const char* get_ports(void) { return port_list; }
EXPORT(ports_length) int get_ports_length(void) { return port_list_length; }
