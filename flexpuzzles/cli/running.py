"""How every command ends: with a message and a status, and never with a traceback."""

import io
import logging
import os
import signal
import sys
from contextlib import suppress
from typing import Any, NoReturn, TextIO

import click

from flexpuzzles.errors import UserError

BAD_INPUT = 2
INTERRUPTED = 130
ENDING_SIGNALS = "SIGINT SIGTERM SIGHUP SIGQUIT SIGXCPU SIGALRM SIGUSR1 SIGUSR2 SIGBREAK".split()


def complain(message: object) -> None:
    click.echo(f"error: {message}", file=sys.stderr)


def run(command: click.Command, name: str) -> NoReturn:
    """Run `command` on this process's arguments, and exit."""
    if sys.stdout is None or sys.stderr is None:  # closed before the start
        sys.stdout, sys.stderr = (s or open(os.devnull, "w") for s in (sys.stdout, sys.stderr))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.stderr = _Optional(sys.stderr)
    notices = logging.getLogger("flexpuzzles")
    notices.setLevel(logging.INFO)
    notices.addHandler(_Notices())
    stop = _Stop()
    try:
        stop.listen()
        status = _invoke(command, name, stop)
    except BaseException:
        if not stop.status:
            raise
    finally:
        stop.is_over = True
    _Optional(sys.stdout).flush()
    sys.exit(stop.status or status)


def _invoke(command: click.Command, name: str, stop: "_Stop") -> int:
    try:
        try:
            with command.make_context(name, sys.argv[1:]) as context:
                command.invoke(context)
        finally:
            sys.stdout.flush()
        return 0
    except click.exceptions.Exit as end:
        return end.exit_code
    except (KeyboardInterrupt, click.Abort):
        return INTERRUPTED
    except BrokenPipeError:  # the reader has all that it wants
        return 0
    except click.ClickException as error:
        error.show(sys.stderr)
        return error.exit_code
    except UserError as error:
        cause = str(error)
    except OSError as error:
        cause = error.strerror or str(error)
        cause = f"{error.filename}: {cause}" if error.filename else cause
    except MemoryError:
        cause = "out of memory"
    except ImportError as error:  # a library that is missing, or does not fit in memory
        cause = f"cannot load a library: {error.__cause__ or error}"
    if not stop.status:
        complain(cause)
    return BAD_INPUT


class _Stop:
    """Turns Ctrl-C, `kill`, a closed terminal and the like into an exception, which clears up.

    A library may hand that on as another exception, so the status is kept here.
    """

    def __init__(self) -> None:
        self.status = 0
        self.is_over = False

    def listen(self) -> None:
        for name in ENDING_SIGNALS:
            number = getattr(signal, name, None)  # Windows has few of them
            if number and signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, self._heard)

    def _heard(self, number: int, _frame: object) -> None:
        # A terminal and its shell each send a hang-up, and the second must not cut the clearing.
        if self.is_over or (self.status and number != signal.SIGINT):
            return
        self.status = 128 + number
        raise KeyboardInterrupt


class _Optional:
    """A stream that may be closed or full. What it cannot take is dropped, and the work goes on."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with suppress(OSError):
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError:  # Python would try again on its way out, and report that
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())


class _Notices(logging.Handler):
    """Tells someone at a terminal why there is a wait."""

    def emit(self, record: logging.LogRecord) -> None:
        if sys.stderr.isatty():
            click.echo(record.getMessage(), file=sys.stderr)
