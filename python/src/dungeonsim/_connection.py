"""The process of `dungeonsim serve`, and the exchange of messages with it."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from dungeonsim._files import FilePath

Json = dict[str, Any]
Listener = Callable[[str, Json], None]

PROTOCOL = 1
_ILLEGAL_MOVE = 1
_PIPE_BYTES = 1 << 20
_SECONDS_TO_EXIT = 5


class DungeonsimError(Exception):
    """The base of this package's errors."""


class NotInstalledError(DungeonsimError):
    """The `dungeonsim` program was not found."""


class RequestError(DungeonsimError):
    """The server refused a request. `code` is the JSON-RPC error code."""

    def __init__(self, message: str, code: int = 0) -> None:
        super().__init__(message)
        self.code = code


class IllegalMoveError(RequestError):
    """A move was not legal. The match is as it was."""


def find_program() -> str:
    """Return the program that DUNGEONSIM names, or else the `dungeonsim` on the path."""
    name = os.environ.get("DUNGEONSIM") or "dungeonsim"
    program = shutil.which(name)
    if program is None:
        raise NotInstalledError(
            f"cannot find the program {name!r}. Add your clone of dungeonsim to PATH (it builds itself with a JDK and"
            " Maven), or the bin folder of a release's archive (it needs Java 17). Or set DUNGEONSIM to the launcher."
        )
    return program


class Connection:
    """One server. It sends one request at a time, so threads that share it take turns."""

    def __init__(self, plugins: Sequence[FilePath], allow: Sequence[str]) -> None:
        command = [find_program(), "serve"]
        command += [f"--plugin={os.fspath(plugin)}" for plugin in plugins]
        command += [f"--strategy={strategy}" for strategy in allow]
        # In a session of its own, the server survives a Ctrl-C that the caller handles.
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
        assert process.stdin is not None
        assert process.stdout is not None
        self._process = process
        self._requests = process.stdin
        self._answers = process.stdout
        self._stop = weakref.finalize(self, _stop, process, os.getpid())
        self._lock = threading.Lock()
        self._last_id = 0
        self._unread = 0
        _widen(process.stdout.fileno())
        protocol = self.call("hello")["protocol"]
        if protocol != PROTOCOL:
            self.close()
            raise DungeonsimError(f"{command[0]} speaks protocol {protocol}, and this package speaks {PROTOCOL}")

    @property
    def closed(self) -> bool:
        return not self._stop.alive

    def call(self, method: str, params: Json | None = None, listener: Listener | None = None) -> Json:
        """Return a request's result. A binary answer's bytes are under "payload".

        The listener hears the request's notifications. If it raises, or on Ctrl-C, the request is cancelled.
        """
        with self._lock:
            if self.closed:
                raise DungeonsimError("the connection to dungeonsim is closed")
            self._last_id += 1
            request = self._last_id
            self._send({"id": request, "method": method, "params": params or {}})
            try:
                answer = self._await(request, listener)
            except BaseException:
                self._abandon(request)
                raise
        if "error" in answer:
            code = answer["error"]["code"]
            raise (IllegalMoveError if code == _ILLEGAL_MOVE else RequestError)(answer["error"]["message"], code)
        result: Json = answer["result"]
        return result

    def close(self) -> None:
        self._stop()

    def _await(self, request: int, listener: Listener | None) -> Json:
        while True:
            message = self._receive()
            if "method" not in message:
                # An error has no id if the server could not read the request. Other ids are of abandoned requests.
                if message["id"] in (request, None):
                    return message
            elif listener is not None and message["params"]["id"] == request:
                listener(message["method"], message["params"])

    def _receive(self) -> Json:
        line = self._answers.readline()
        if not line.endswith(b"\n"):
            raise self._ended()
        try:
            message: Json = json.loads(line)
        except ValueError:
            self.close()
            raise DungeonsimError(f"dungeonsim serve wrote {line[:80]!r}, which is no message") from None
        self._unread = message.get("result", {}).get("bytes", 0)
        if self._unread:
            payload = np.empty(self._unread, np.uint8)
            if self._answers.readinto(payload) != len(payload):  # type: ignore[attr-defined]
                raise self._ended()
            message["result"]["payload"] = payload
            self._unread = 0
        return message

    def _send(self, message: Json) -> None:
        line = _ENCODER.encode({"jsonrpc": "2.0", **message})
        try:
            self._requests.write(line.encode() + b"\n")
            self._requests.flush()
        except OSError:
            raise self._ended() from None

    def _abandon(self, request: int) -> None:
        if self._unread:
            # Nothing tells how much of the payload is left, so the next message cannot be found.
            self.close()
        elif not self.closed:
            self._send({"method": "cancel", "params": {"id": request}})

    def _ended(self) -> DungeonsimError:
        self.close()
        return DungeonsimError(f"dungeonsim serve ended with exit code {self._process.returncode}; see standard error")


def _plain(value: object) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"{type(value).__name__} cannot be sent as JSON")


_ENCODER = json.JSONEncoder(separators=(",", ":"), default=_plain)


def _widen(pipe: int) -> None:
    """Let a whole frame fit in the pipe, so that the server need not wait for the reader."""
    if sys.platform == "linux":
        import fcntl

        with contextlib.suppress(OSError):
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)


def _stop(process: "subprocess.Popen[bytes]", owner: int) -> None:
    if os.getpid() != owner:
        return
    for pipe in (process.stdin, process.stdout):
        if pipe is not None:
            with contextlib.suppress(OSError):
                pipe.close()
    # A forked copy of this process may hold the pipes open. SIGTERM still lets the server stop its bots.
    for end in (process.terminate, process.kill):
        try:
            process.wait(_SECONDS_TO_EXIT)
            return
        except subprocess.TimeoutExpired:
            end()
    process.wait()
