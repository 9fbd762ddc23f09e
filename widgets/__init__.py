"""What a learner sees and touches. Lessons use `from widgets import euchre`."""

from cardschool.runtime import request
from cardschool.words import language

language.follow(lambda: request.current().language)
