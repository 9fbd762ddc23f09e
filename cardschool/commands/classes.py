"""Implements `cardschool class`, which creates and manages classes."""

import argparse
import json
import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cards.errors import Refusal
from cards.reasons import because
from cardschool.commands import export_results, rosters

if TYPE_CHECKING:
    from cardschool.classes.register import Register, SchoolClass

_WHO = "the student's code, or their name as `class show` prints it"


def define(classes: argparse.ArgumentParser) -> None:
    actions = classes.add_subparsers(required=True, metavar="COMMAND")

    def action(name: str, run: Callable[["Register", argparse.Namespace], None], help: str) -> Callable[..., object]:
        """Add a subcommand, and return the function that adds arguments to it."""
        parser = actions.add_parser(name, help=help)
        parser.set_defaults(run=partial(_with_register, run))
        if run is not _list:
            parser.add_argument("name", metavar="NAME", help="the name of the class")
        return parser.add_argument

    rosters.add_options(action("create", _create, "create a class, with or without a class list"), merges=False)
    action("list", _list, "list your classes")
    add = action("show", _show, "list the students and their codes")
    add("--json", action="store_true", help="print JSON")
    export_results.add_options(action("export", export_results.export, "save the results as .xlsx or .csv"))
    add = action("add", _add, "add students, or update the class from a new class list")
    add("learners", nargs="*", metavar="STUDENT", help='a name, such as "Maria Rossi"')
    rosters.add_options(add, merges=True)
    add = action("rename", _rename, "rename a student")
    add("learner", metavar="STUDENT", help=_WHO)
    add("new_name", metavar="NEW_NAME")
    add = action("remove", _remove, "remove a student and delete all their work")
    add("learner", metavar="STUDENT", help=_WHO)
    add = action("reissue", _reissue, "give a student a new code, or the teacher a new link")
    add("learner", metavar="STUDENT", help=f"{_WHO}, or the word teacher")
    add = action("delete", _delete, "delete a class and all its data")
    add("--yes", action="store_true", help="do not ask for confirmation")


def _with_register(run: Callable[["Register", argparse.Namespace], None], options: argparse.Namespace) -> None:
    from cardschool.classes.register import Register
    from cardschool.store import Store

    run(Register(Store()), options)


def _print(group: "SchoolClass") -> None:
    noun = "student" if len(group.learners) == 1 else "students"
    print(f"{group.name}: {len(group.learners)} {noun}")
    for learner in group.learners:
        print(f"  {learner.spaced_code}  {learner.label}")


def _create(register: "Register", options: argparse.Namespace) -> None:
    rosters.refuse_stray_options(options)
    names = rosters.read(options).names if options.roster else []
    if not options.dry_run:
        group = register.create(options.name, names)
        _print(group)
        print(f'Start it with: python3 start.py serve --class "{group.name}"')


def _list(register: "Register", options: argparse.Namespace) -> None:
    for name in register.names():
        print(name)


def _show(register: "Register", options: argparse.Namespace) -> None:
    group = register.find(options.name)
    if options.json:
        learners = [{"name": learner.name, "code": learner.code} for learner in group.learners]
        print(json.dumps({"name": group.name, "learners": learners}, indent=2, ensure_ascii=False))
    else:
        _print(group)


def _add(register: "Register", options: argparse.Namespace) -> None:
    rosters.refuse_stray_options(options)
    if options.roster:
        rosters.merge(register, register.find(options.name), options)
    elif options.learners:
        register.add(register.find(options.name), options.learners)
    else:
        raise Refusal(because("roster-is-empty"))
    if not options.dry_run:
        _print(register.find(options.name))


def _rename(register: "Register", options: argparse.Namespace) -> None:
    register.rename(register.find(options.name).learner(options.learner), options.new_name)


def _remove(register: "Register", options: argparse.Namespace) -> None:
    register.remove(register.find(options.name).learner(options.learner))


def _reissue(register: "Register", options: argparse.Namespace) -> None:
    group = register.find(options.name)
    if options.learner == "teacher":
        register.reissue_teacher_key(group)
        print(f"The teacher's link now ends in /teach/{register.find(options.name).teacher_key}")
    else:
        print(register.reissue(group.learner(options.learner)))


def _delete(register: "Register", options: argparse.Namespace) -> None:
    group = register.find(options.name)
    question = "This deletes the class, its students and all their work. To confirm, type the name of the class: "
    if not options.yes and not (sys.stdin.isatty() and input(question).strip() == group.name):
        raise Refusal(because("not-deleted", name=group.name))
    register.delete(group)
