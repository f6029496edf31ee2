"""How entities are connected. Designs import all of it from `rtl_py.common.entity`."""
