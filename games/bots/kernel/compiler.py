"""How the kernel is compiled and cached.

A `compiled` function is plain Python when Python calls it, and machine code inside an `entry`.
So Careful runs its rules directly, and Expert's playouts run the very same rules compiled.
"""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

from games.folders import cache_dir

Function = TypeVar("Function", bound=Callable[..., Any])


def _sources_digest() -> str:
    """Numba's cache misses edits to a callee in another file, so the folder is keyed by all."""
    package = Path(__file__).parents[2]
    digest = hashlib.sha256(numba.__version__.encode())
    for source in sorted((*package.glob("bots/**/*.py"), *package.glob("engine/*.py"))):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


CACHE = cache_dir() / "compiled" / _sources_digest()
# Bit twiddling gains nothing from LLVM's higher levels, which take half as long again to compile.
os.environ.update(NUMBA_CACHE_DIR=str(CACHE), NUMBA_OPT="1", NUMBA_LOOP_VECTORIZE="0")
numba.config.reload_config()


def compiled(function: Function) -> Function:
    """Always inlined, since passing a Position in a call costs more than most rules do.

    Every call is a copy to compile, so call a large function from one place.
    """
    return cast(Function, register_jitable(error_model="numpy", forceinline=True)(function))


def entry(function: Function) -> Function:
    """A way into machine code from Python. It lets other threads run, and is cached on disk."""
    return cast(Function, numba.njit(cache=True, nogil=True, error_model="numpy")(function))


def spliced(function: Function) -> Function:
    """For a loop around a game's policy: pasted into its caller, it is not compiled by itself."""
    return cast(Function, numba.njit(inline="always")(function))
