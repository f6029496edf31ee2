"""The C for a design's state, and for one clock of it, whatever it is doing."""

import json
from collections.abc import Iterator, Mapping, Sequence

from flexpuzzles.emulator.translate.c_code import Function
from flexpuzzles.emulator.translate.graph import WORD, Graph, Signal
from flexpuzzles.emulator.translate.logic import Logic, Run
from flexpuzzles.emulator.translate.modes import Mode
from flexpuzzles.emulator.translate.schedule import Effect, schedule

_BRANCH = 40  # operations that are worth a branch


def header(logic: Logic) -> str:
    """design.h: where the ports are, and the memories."""
    lines = [f"#define SLOTS {len(logic.slots) + len(logic.memories)}"]
    lines += [f"#define PIN_{name.lower()} {port.slot}" for name, port in logic.ports.items()]
    lines.append(f"#define PORT_SLOTS {sum(-(-p.width // WORD) for p in logic.ports.values())}")
    lines.append(f"#define WRITE_PORTS {len(logic.writes)}")
    lines += [f"extern {memory};" for memory in _memories(logic)]
    return "".join(f"{line}\n" for line in lines)


def step_code(logic: Logic, modes: Sequence[Mode]) -> str:
    """`settle` lets the outputs follow the inputs, and `step` is a rising edge."""
    lines = ['#include "core.h"']
    lines.append(f"u32 state[SLOTS] = {{{', '.join(f'{slot.first}u' for slot in logic.slots)}}};")
    for declaration, memory in zip(_memories(logic), logic.memories, strict=True):
        words = memory.words if any(memory.words) else (0,)
        lines.append(f"{declaration} = {{{', '.join(f'{word}u' for word in words)}}};")
    lines.append(f"const char port_list[] = {json.dumps(json.dumps(logic.ports))};")
    lines.append("const int port_list_length = sizeof port_list - 1;")
    run = Run(logic)
    run.settle(run.start)
    lines += _function("void settle", run, _outputs(run))
    lines += _function("APART static void any_step", run, _clock(run, run.start))
    for index, mode in enumerate(modes):
        lines += _function(f"APART static void step{index}", run, _clock(run, mode.start(run)))
    lines += ["void step(void) {", "static int last = -1;  // the mode of the step before"]
    for index, (causes, followers) in enumerate(modes):
        suits = f"{_equals(causes)} && (last == {index} || ({_equals(followers)}))"
        lines.append(f"if ({suits}) {{ last = {index}; step{index}(); return; }}")
    lines += ["last = -1;", "any_step();", "}"]
    return "".join(f"{line}\n" for line in lines)


def _equals(values: Mapping[int, int]) -> str:
    differences = " | ".join(f"(state[{slot}] ^ {value}u)" for slot, value in values.items())
    return f"!({differences or 0})"


def _clock(run: Run, start: list[Signal]) -> list[Effect]:
    run.forget_writes()
    run.settle(start)
    nexts = {slot: run.value(signal) for slot, signal in run.logic.nexts.items()}
    effects = [
        Effect(f"state[{slot}] = pick({{when}}, {{}}, state[{slot}]);", value, when, slot)
        for slot, signal in nexts.items()
        for when, value in changes(run.graph, start[slot], signal)
    ]
    for write in run.logic.writes:
        run.write(write)
    effects += [Effect("", done) for done in run.last_writes.values()]
    run.settle([nexts.get(slot, signal) for slot, signal in enumerate(start)])
    return effects + _outputs(run)


def changes(
    graph: Graph, old: Signal, new: Signal, when: Signal = ()
) -> list[tuple[Signal, Signal]]:
    """The values that a register may take in place of `old`, each with its conditions."""

    def may_hold(signal: Signal, when: Signal, depth: int) -> bool:
        signal = graph.given(signal, when)
        if signal == old or not depth or not (choice := graph.as_mux(signal)):
            return signal == old
        select, high, low = choice
        return may_hold(low, (*when, select ^ 1), depth - 1) or may_hold(
            high, (*when, select), depth - 1
        )

    new = graph.given(new, when)
    if new == old:
        return []
    if len(when) < 3 and may_hold(new, when, 4) and (choice := graph.as_mux(new)):
        select, high, low = choice
        taken = changes(graph, old, high, (*when, select))
        return taken + changes(graph, old, low, (*when, select ^ 1))
    return [(when, new)]


def _outputs(run: Run) -> list[Effect]:
    outputs = run.logic.outputs.items()
    return [Effect(f"state[{slot}] = {{}};", run.value(signal)) for slot, signal in outputs]


def _function(name: str, run: Run, effects: list[Effect]) -> list[str]:
    entries = schedule(run.graph, effects, (), _BRANCH)
    body = Function(run.logic, run.graph, {}, "WRITE").body(entries)
    return [f"{name}(void) {{", *body, "}"]


def _memories(logic: Logic) -> Iterator[str]:
    for index, (width, words, writable) in enumerate(logic.memories):
        kind = "u32" if writable or width > 8 else "u8"
        yield f"{'' if writable else 'const '}{kind} memory{index}[{len(words)}]"
