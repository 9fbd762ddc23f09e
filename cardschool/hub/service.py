"""The Hub service: it keeps every learner's progress, and serves the teacher's page."""

import asyncio
import os
import sys
from typing import Any
from urllib.parse import urlsplit

from jupyterhub.services.auth import HubOAuth, HubOAuthCallbackHandler
from tornado.web import Application, RedirectHandler, RequestHandler, StaticFileHandler

from cardschool.classes.names import LONGEST_NAME
from cardschool.classes.register import Register
from cardschool.hub import TEACHERS
from cardschool.server import media_types, plain_pages
from cardschool.server.app import TEACHERS_ROUTES, stop_signal
from cardschool.server.auth.visitors import SignIn, Visitor
from cardschool.server.services.call_router import LARGEST_CALL, CallRoute
from cardschool.server.services.school import School
from cardschool.server.services.storage import Storage


class SignInByHub(SignIn):
    """Signs in whoever the Hub vouches for. They join the class under their user name, which the teacher may change."""

    def __init__(self, school: School) -> None:
        self._school, self._hub = school, HubOAuth.instance()

    async def who(self, handler: RequestHandler, teaching: bool = False) -> Visitor | None:
        return await self._visitor(await self._hub.get_user(handler, sync=False))

    async def with_token(self, token: str) -> Visitor | None:
        """Return the visitor that a Hub API token belongs to, or None if it gives no access to the course."""
        return await self._visitor(await self._hub.user_for_token(token, sync=False) if token else None)

    async def admit(self, handler: RequestHandler, teaching: bool = False) -> Visitor | None:
        if (visitor := await self.who(handler)) is None:
            state = self._hub.set_state_cookie(handler, next_url=handler.request.uri)
            handler.redirect(f"{self._hub.login_url}&state={state}")
        return visitor

    async def _visitor(self, user: dict[str, Any] | None) -> Visitor | None:
        """Turn one of the Hub's users into a visitor, and enroll them if they are a new student."""
        if not user or user.get("kind") != "user" or not self._hub.check_scopes(self._hub.access_scopes, user):
            return None
        name = user["name"]
        who = f"hub:{name}"
        if not (served := await self._school.served()):
            return Visitor(who, name)  # The class has been deleted.
        room = await self._school.room(served[0])
        teacher = bool(user.get("admin") or TEACHERS in user.get("groups", ()))
        if teacher:
            room.teachers.add(who)
        elif who not in room.labels:
            await room.change(lambda register, group: register.enrol(group, {who: name[:LONGEST_NAME]}))
        return Visitor(who, name, teacher, group=room.group.id)


class _HubCalls(CallRoute):
    """The route for kernels' calls on a Hub, where the caller is known by their Hub token."""

    async def caller(self, secret: str) -> Visitor | None:
        sign_in: SignInByHub = self.settings["sign_in"]
        return await sign_in.with_token(self.request.headers.get("Authorization", "").partition(" ")[2])


async def _run(class_name: str, listen_on: str) -> None:
    storage = Storage()
    prefix = os.environ["JUPYTERHUB_SERVICE_PREFIX"]
    stopping = stop_signal()
    media_types.register()
    if class_name not in Register(storage.store).names():
        Register(storage.store).create(class_name)
    routes: list[Any] = [
        (prefix, RedirectHandler, {"url": f"{prefix}teacher", "permanent": False}),
        (f"{prefix}course", plain_pages.Home),
        (f"{prefix}desk", _HubCalls),
        (f"{prefix}oauth_callback", HubOAuthCallbackHandler),
        (f"{prefix}static/(.*)", StaticFileHandler, {"path": plain_pages.STATIC}),
        *((prefix + pattern, handler) for pattern, handler in TEACHERS_ROUTES),
    ]
    address = urlsplit(os.environ["JUPYTERHUB_SERVICE_URL"])
    async with School(storage, class_name).running() as school:
        settings: dict[str, Any] = {
            "school": school,
            "cookie_secret": await school.secret(),
            "course_url": f"{os.environ.get('JUPYTERHUB_BASE_URL', '/')}hub/user-redirect/voila/render/",
            "default_handler_class": plain_pages.NotFound,
            "sign_in": SignInByHub(school),
            "prefix": prefix,
            "public_url": "",
        }
        application = Application(routes, **settings)
        application.listen(address.port or 80, listen_on or address.hostname, max_body_size=LARGEST_CALL)
        await stopping.wait()


if __name__ == "__main__":
    asyncio.run(_run(*sys.argv[1:]))
