"""The scan codes, in set 2, of every key that a game may ask for by name."""

EXTENDED = 0x100  # stands for the prefix E0

# Eight codes to a line, from 00.
_PLAIN = """
.         f9         .          f5         f3           f1          f2          f12
.         f10        f8         f6         f4           tab         grave       .
.         lalt       lshift     .          lctrl        q           1           .
.         .          z          s          a            w           2           .
.         c          x          d          e            4           3           .
.         space      v          f          t            r           5           .
.         n          b          h          g            y           6           .
.         .          m          j          u            7           8           .
.         comma      k          i          o            0           9           .
.         period     slash      l          semicolon    p           minus       .
.         .          apostrophe .          leftbracket  equals      .           .
capslock  rshift     enter      rightbracket .          backslash   .           .
.         .          .          .          .            .           backspace   .
.         kp1        .          kp4        kp7          .           .           .
kp0       kppoint    kp2        kp5        kp6          kp8         escape      numlock
f11       kpplus     kp3        kpminus    kpstar       kp9         scrolllock  .
.         .          .          f7
"""
_AFTER_E0 = {
    "ralt": 0x11,
    "rctrl": 0x14,
    "kpslash": 0x4A,
    "kpenter": 0x5A,
    "end": 0x69,
    "left": 0x6B,
    "home": 0x6C,
    "insert": 0x70,
    "delete": 0x71,
    "down": 0x72,
    "right": 0x74,
    "up": 0x75,
    "pagedown": 0x7A,
    "pageup": 0x7D,
}

SCAN_CODES = {
    **{key: code for code, key in enumerate(_PLAIN.split()) if key != "."},
    **{key: EXTENDED | code for key, code in _AFTER_E0.items()},
}
