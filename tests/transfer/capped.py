"""Parses files of 60 MB in a process whose memory is capped, and prints what came of each."""

import re
import resource
import tempfile
from pathlib import Path

import django

MB = 2**20
OPENING = (
    '{"format": "cardsite-save", "version": 2, "settings": {}, "first_sittings": [], '
    '"matches": [], "name": "Ann 🂡", "note": '
)


def outcome(before, after, spare_megabytes):
    """For a file with 60 MB of spaces between those two, and only so much more memory to use."""
    from games.transfer.save_file.parsing import parse
    from games.transfer.save_file.text import SaveError

    with tempfile.TemporaryFile() as file:
        file.writelines([(OPENING + before).encode(), *[b" " * MB] * 60, after.encode()])
        used = int(re.search(r"VmSize:\s+(\d+)", Path("/proc/self/status").read_text())[1]) * 1024
        hard_limit = resource.getrlimit(resource.RLIMIT_AS)[1]
        resource.setrlimit(resource.RLIMIT_AS, (used + spare_megabytes * MB, hard_limit))
        try:
            return f"Read, with the name {parse(file).name}."
        except SaveError as error:
            return str(error)


if __name__ == "__main__":
    django.setup()
    print(outcome("", "0}", 95))
    print(outcome('"🂡', '"}', 95))
    print(outcome('"', '"}', 95))
