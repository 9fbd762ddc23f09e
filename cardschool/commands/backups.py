"""Implements `cardschool backup` and `cardschool restore`."""

import argparse
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from cards.errors import Refusal
from cards.reasons import because
from cardschool.words import say

if TYPE_CHECKING:
    from cardschool.store import Store


def define_backup(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.set_defaults(run=_back_up)


def define_restore(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--yes", action="store_true", help="do not ask for confirmation")
    parser.add_argument("--dry-run", action="store_true", help="only show what would change")
    parser.set_defaults(run=_restore)


def _back_up(options: argparse.Namespace) -> None:
    from cardschool.store import Store
    from cardschool.store.backup import back_up

    back_up(Store(), options.file)


def _restore(options: argparse.Namespace) -> None:
    on_ctrl_c = signal.getsignal(signal.SIGINT)
    try:
        _preview_and_restore(options)
    except (KeyboardInterrupt, EOFError):
        raise Refusal(because("restore-canceled")) from None
    finally:
        signal.signal(signal.SIGINT, on_ctrl_c)


def _preview_and_restore(options: argparse.Namespace) -> None:
    from cardschool.backups.restoring import Restore
    from cardschool.store import Store
    from cardschool.store.backup import opened

    store = Store()
    if not options.dry_run:
        _refuse_while_served(store)
    with opened(options.file, str(options.file)) as backup:
        restore = Restore(store, backup, everything=True)
        preview = restore.preview()
        for section in preview.sections:
            print(say(section.heading), *map(say, section.lines), sep="\n  ", flush=True)
        if not preview.changes_anything:
            print(say(because("nothing-to-restore")))
            return
        if options.dry_run:
            print(say(because("restore-dry-run")))
            return
        if not options.yes and sys.stdin.isatty():
            if input("Restore this backup? [y/N] ").strip().lower() not in ("y", "yes"):
                raise Refusal(because("restore-canceled"))
            _refuse_while_served(store)
        safety_copy = restore.carry_out(preview.fingerprint, before_commit=_ignore_ctrl_c)
    print(say(because("backup-restored")))
    if safety_copy:
        print(say(because("replaced-is-kept", name=str(safety_copy))))


def _refuse_while_served(store: "Store") -> None:
    if (store.is_a_file or store.exists()) and store.is_being_served():
        raise Refusal(because("server-is-running"))


def _ignore_ctrl_c() -> None:
    """Let the last step of a restore finish, because it is too late to say that nothing was changed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
