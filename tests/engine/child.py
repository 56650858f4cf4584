"""What the pool's tests run in a child."""

import ctypes
import os
import resource
import signal
import sys
import time


def modules():
    return set(sys.modules)


def echo(value):
    return value, os.getpid()


def hang():
    time.sleep(600)


def sleep():
    """Kill the parent, which the test started for this, and stay busy."""
    os.kill(os.getppid(), signal.SIGKILL)
    time.sleep(600)


def hang_in_native_code():
    """PyDLL keeps the interpreter's lock, so no other thread of the child can run."""
    libc = ctypes.PyDLL(None)
    libc.kill(os.getppid(), signal.SIGKILL)
    libc.sleep(600)


def illegal_instruction():
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.raise_signal(signal.SIGILL)
