"""The page of all classes, for whoever is at the computer: make, open, rename, archive, back up and restore them."""

import asyncio
import tempfile
from datetime import date
from http import HTTPStatus
from pathlib import Path
from typing import Any

from tornado.web import HTTPError, stream_request_body

from cards.errors import Refusal
from cards.reasons import Reason, because
from cardschool.backups import class_backup
from cardschool.backups.restore_preview import Preview
from cardschool.backups.restoring import Restore
from cardschool.classes.register import Register, SchoolClass
from cardschool.progress.records import Unavailable
from cardschool.server import plain_pages
from cardschool.server.auth.join_pages import SignInPage
from cardschool.server.auth.visitors import Audience
from cardschool.server.services.school import School
from cardschool.server.teacher.base_page import fault_of
from cardschool.store.backup import open_copy, refusing_on_failure
from cardschool.words import say

LARGEST_BACKUP = 2_000_000_000
"""The most bytes in an uploaded backup. That is about three million answers."""


class _Page(SignInPage):
    """The base of the pages that are only for someone who may manage every class."""

    school: School

    async def prepare(self) -> None:
        self.school = self.sign_in.school
        if not await self.sign_in.may_manage(self):
            return plain_pages.tell(
                self, because("only-at-the-computer"), HTTPStatus.FORBIDDEN, visitor=await self.sign_in.who(self)
            )
        return super().prepare()  # type: ignore[no-any-return]

    async def chosen(self) -> SchoolClass:
        """Return the class that the request's `class` argument names."""
        for group in await self.school.classes(fresh=True):
            if group.id == self.get_argument("class"):
                return group
        raise HTTPError(HTTPStatus.NOT_FOUND)


class Classes(_Page):
    """Lists the classes, and creates, opens, renames, archives or reactivates one."""

    async def get(self, status: int = HTTPStatus.OK, **facts: Any) -> None:
        facts |= {
            "visitor": await self.sign_in.who(self, teaching=True),
            "lan_listener": self.settings.get("lan_listener"),
            "classes": await self.school.classes(fresh=True),
            "largest": LARGEST_BACKUP,
        }
        plain_pages.show(self, "classes.html", status, manages=True, public_url=self.settings["public_url"], **facts)

    async def post(self) -> None:
        action = self.get_argument("action")
        register, storage = self.school.register, self.school.storage
        try:
            if action == "create":
                return await self._enter(await self._create())
            if action == "open":
                return await self._enter(await self.chosen())
            if action == "rename":
                await storage.do(register.rename_class, await self.chosen(), self.get_argument("name"))
            else:
                await storage.do(register.archive, await self.chosen(), action == "archive")
        except Refusal as refusal:
            typed = self.get_argument("name", "") if action == "create" else ""
            return await self.get(HTTPStatus.BAD_REQUEST, fault=fault_of(refusal), typed=typed)
        await self.school.classes(fresh=True)
        return self.redirect("/classes", status=HTTPStatus.SEE_OTHER)

    async def _create(self) -> SchoolClass:
        """Create the class that the form names. If it exists and is empty, as after a second tap, return it."""
        name = self.get_argument("name")
        register, storage = self.school.register, self.school.storage
        try:
            return await storage.do(register.create, name)
        except Refusal as refusal:
            if refusal.reason.kind != "class-exists":
                raise
            group = await storage.do(register.find, name)
            if group.learners or group.archived:
                raise
            return group

    async def _enter(self, group: SchoolClass) -> None:
        """Sign in as a class's teacher, and go to its overview, or to its list of students if that is empty."""
        await self.school.classes(fresh=True)
        await self.sign_in.let_in(self, group, group.id)
        self.redirect("/teacher" if group.learners else "/teacher/learners", status=HTTPStatus.SEE_OTHER)


class Network(_Page):
    """Opens the server to the local network or closes it, and has kernels ready for the largest class."""

    async def post(self) -> None:
        if listener := self.settings.get("lan_listener"):
            if self.get_argument("action") == "open":
                await listener.open(Audience.CLASSES)
            else:
                await listener.close(Audience.CLASSES)
            classes = await self.school.served()
            sizes = (len(group.learners) for group in classes if listener.urls and not group.archived)
            self.settings["kernel_manager"].expect(max(sizes, default=0))
        back = self.get_argument("back", "")
        self.redirect(back if back in ("/teacher", "/teacher/cards") else "/classes", status=HTTPStatus.SEE_OTHER)


class Backup(_Page):
    """Downloads a backup of one class."""

    async def get(self) -> None:
        group = await self.chosen()
        await self.school.storage.catch_up()
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "class.sqlite3")
            await asyncio.to_thread(class_backup.back_up, self.school.storage.store, group, file)
            await self.send_file(file, f"{group.name} {date.today()}.sqlite3", "application/vnd.sqlite3")


@stream_request_body
class Restoring(_Page):
    """Previews a backup, or restores it if `confirmed` is the fingerprint of its preview.

    The body is the file, which may be too large to hold in memory. The answer is JSON, for `site.js` to show.
    """

    _folder: tempfile.TemporaryDirectory[str] | None = None
    _upload_error: OSError | None = None

    async def prepare(self) -> None:
        await super().prepare()
        if self.get_status() == HTTPStatus.OK:
            self.request.connection.set_max_body_size(LARGEST_BACKUP)  # type: ignore[union-attr]
            try:
                self._folder = tempfile.TemporaryDirectory()
                self._file = Path(self._folder.name, "backup")
                self._file.touch()
            except OSError as error:
                self._upload_error = error

    def data_received(self, chunk: bytes) -> None:
        if self._folder and not self._upload_error:
            try:
                with self._file.open("ab") as file:
                    file.write(chunk)
            except OSError as error:
                self._upload_error = error

    async def post(self) -> None:
        try:
            with refusing_on_failure():
                self.write(await self._answer(self.get_argument("name", "")[:100]))
        except Refusal as refusal:
            self.set_status(HTTPStatus.BAD_REQUEST)
            self.write({"fault": say(refusal.reason)})

    async def _answer(self, name: str) -> dict[str, Any]:
        if self._upload_error:
            raise self._upload_error
        backup = await asyncio.to_thread(open_copy, self._file, name)
        if not await asyncio.to_thread(Register(backup).names):
            raise Refusal(because("backup-has-no-class", name=name))
        await self.school.storage.catch_up()
        restore = Restore(self.school.storage.store, backup, everything=False)
        preview = await asyncio.to_thread(restore.preview)
        if not preview.changes_anything:
            left_alone = [line for section in preview.sections for line in section.lines]
            return {"done": " ".join(map(say, [because("nothing-to-restore"), *left_alone]))}
        confirmed = self.get_argument("confirmed", "")
        if confirmed == preview.fingerprint:
            return {"done": " ".join(map(say, await self._carry_out(restore, preview)))}
        return {
            "sections": [
                {"heading": say(section.heading), "lines": list(map(say, section.lines))}
                for section in preview.sections
            ],
            "fingerprint": preview.fingerprint,
            "fault": say(because("changed-since-preview")) if confirmed else "",
        }

    async def _carry_out(self, restore: Restore, preview: Preview) -> list[Reason]:
        """Restore the classes while they are closed, and return what to tell the teacher."""
        messages: list[Reason] = []
        failure = safety_copy = None
        try:
            async with self.school.closed({group.id for group in preview.classes}):
                try:
                    safety_copy = await self.school.storage.do(restore.carry_out, preview.fingerprint)
                    messages = [because("class-restored", name=group.name) for group in preview.classes]
                except Refusal as refusal:
                    failure = refusal  # It is raised below, so that the classes open again first.
        except Unavailable:
            if not messages:  # Otherwise the restore is complete, and each class opens at its next visit.
                raise
        if failure:
            raise failure
        if safety_copy:
            messages.append(because("replaced-is-kept", name=str(safety_copy)))
        return messages

    def on_finish(self) -> None:
        if self._folder:
            self._folder.cleanup()


ROUTES = [
    ("/classes", Classes),
    ("/classes/network", Network),
    ("/classes/backup", Backup),
    ("/classes/restore", Restoring),
]
